"""The habits of `manners.py` over lanes: each lane has its own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Final

from copas.bots.manners import DISCARD_ORDERS, EARLY, Discard, Follow, Lead, Shed
from copas.bots.playout.lanes import (
    Lanes,
    Number,
    Row,
    at_least,
    both,
    count,
    either,
    least,
    only,
    running,
    select,
    union,
    without,
)
from copas.bots.playout.rounds import COPAS_ROW, ParallelRounds
from copas.bots.playout.styles import Choice, is_last, ordered, others_hold, suit_of_first

_DISCARD_ORDERS: Final = {habit: ordered(key) for habit, key in DISCARD_ORDERS.items()}


@dataclass(frozen=True)
class Habits:
    """Each mapping shares out all the lanes."""

    leads: Mapping[Lead, Lanes]
    discards: Mapping[Discard, Lanes]
    follows: Mapping[Follow, Lanes]

    @classmethod
    def steady(cls, lanes: Lanes) -> "Habits":
        """The same play as `steady_card`."""
        return cls({"safe": lanes}, {"dangerous": lanes}, {Follow("fresh", tops=False): lanes})

    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        short, long, high, plain = (
            self.leads.get(habit, 0) for habit in ("short", "long", "high", "plain")
        )
        fresh = only(high, both(suits, rounds.untouched))
        fresh[COPAS_ROW] = 0
        tops, shuns_copas = union(fresh), plain | short | long
        by_length = short | long | tops
        risks = []
        for suit, (size, ducks, is_unbeatable) in enumerate(_shapes(rounds, seat)):
            length = [by_length & (digit ^ long) for digit in size]
            is_shunned = shuns_copas * (suit == COPAS_ROW)
            is_stale, is_stuck = tops ^ fresh[suit], without(is_unbeatable, tops)
            risks.append([*size, *ducks, *length, is_shunned, is_stuck, is_stale])
        return least(suits, risks), tops

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        hand, chosen = rounds.hands[seat], [0] * len(suits)
        for habit, lanes in self.discards.items():
            if not any(options := only(lanes, suits)):
                continue
            if habit == "void":
                sizes = [[*count(row, 4), lanes * (n == COPAS_ROW)] for n, row in enumerate(hand)]
                chosen = either(chosen, least(options, sizes))
            else:
                chosen = either(chosen, suit_of_first(_DISCARD_ORDERS[habit], hand, options))
        return chosen, rounds.everywhere

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        last, pot = is_last(rounds, seat), union(rounds.pot)
        must_take = rounds.everywhere ^ union(both(ranks, rounds.under))
        occasions: dict[Shed, Lanes] = {
            "never": 0,
            "last": last,
            "fresh": last | union(both(rounds.led, rounds.untouched)),
            "early": last | at_least(select(rounds.led, rounds.held), EARLY)[-1],
        }
        high = union(
            lanes & (occasions[shed] | must_take if tops else occasions[shed])
            for (shed, tops), lanes in self.follows.items()
        )
        return without(high, pot) | (last & must_take)


def _shapes(rounds: ParallelRounds, seat: int) -> Iterator[tuple[Number, Number, Lanes]]:
    """By suit: its length, how many cards can duck its lowest, and whether none can beat that."""
    for suit, ranks in enumerate(rounds.hands[seat]):
        others = others_hold(rounds, seat, suit)
        above = both(others, running(ranks))
        below = list(map(int.__xor__, others, above))
        yield count(ranks, 4), count(below, 4), rounds.everywhere ^ union(above)
