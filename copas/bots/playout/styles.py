"""Ways to play over lanes. A style names a suit, and says whether to play high in it."""

from collections.abc import Callable, Mapping
from typing import Final, Protocol

from copas.bots.playout.crowd import Trait, lanes_where
from copas.bots.playout.lanes import (
    Lanes,
    Row,
    blend,
    both,
    either,
    first,
    less,
    only,
    reaches,
    running,
    union,
    without,
)
from copas.bots.playout.rounds import COPAS_ROW, ParallelRounds
from copas.engine.cards import DECK, SUITS, Card

# The suit in each lane, and the lanes in which to play its highest card. Elsewhere the play is
# the highest card that ducks or, when none does, the lowest.
Choice = tuple[Row, Lanes]
Order = list[tuple[int, int]]  # suits and ranks, in order of preference


class Style(Protocol):
    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice: ...

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice: ...

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        """`ranks` are the seat's cards of the suit led."""


def ordered(key: Callable[[Card], tuple[int, ...]]) -> Order:
    return [(SUITS.index(card.suit), card.strength) for card in sorted(DECK, key=key)]


STRONG_FIRST: Final = ordered(lambda card: (-card.strength, card.is_copa))
_WEAK_FIRST: Final = ordered(lambda card: (card.is_copa, card.strength))


def suit_of_first(order: Order, hand: list[Row], suits: Row) -> Row:
    chosen, undecided = [0] * len(suits), union(suits)
    for suit, rank in order:
        if found := hand[suit][rank] & undecided & suits[suit]:
            chosen[suit] |= found
            undecided ^= found
    return chosen


def others_hold(rounds: ParallelRounds, seat: int, suit: int) -> Row:
    return less(rounds.held[suit], rounds.hands[seat][suit])


def is_last(rounds: ParallelRounds, seat: int) -> Lanes:
    return rounds.everywhere ^ rounds.waiting[(seat + 1) % rounds.players]


class Greedy:
    """Goes for all ten and the sweep while nobody else has a copa; else as `usual`."""

    def __init__(self, usual: Style, starts: Trait) -> None:
        """`starts` has the lanes in which it begins with each number of copas."""
        self._usual, self._starts = usual, starts

    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        usual, high = self._usual.lead(rounds, seat, suits)
        if not (greedy := self._where(rounds, seat)):
            return usual, high
        # A card that nobody can beat keeps the lead; failing that, the strongest.
        masters = []
        for suit, ranks in enumerate(rounds.hands[seat]):
            topped = running(others_hold(rounds, seat, suit)[::-1])[::-1]
            masters.append(suits[suit] & union(map(without, ranks, topped)))
        strongest = suit_of_first(STRONG_FIRST, rounds.hands[seat], suits)
        return blend(greedy, blend(union(masters), first(masters), strongest), usual), high | greedy

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        usual, high = self._usual.discard(rounds, seat, suits)
        if not (greedy := self._where(rounds, seat)):
            return usual, high
        weakest = suit_of_first(_WEAK_FIRST, rounds.hands[seat], suits)
        return blend(greedy, weakest, usual), without(high, greedy)

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        return self._usual.follow_high(rounds, seat, ranks) | self._where(rounds, seat)

    def _where(self, rounds: ParallelRounds, seat: int) -> Lanes:
        return (rounds.collecting[seat] | rounds.copas_untaken) & _taken(rounds, self._starts)


class Guard:
    """Tries to stop another's all ten or sweep, as each lane's traits say; else as `usual`."""

    def __init__(self, usual: Style, traits: Mapping[str, Trait]) -> None:
        self._usual, self._traits = usual, traits

    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        return self._usual.lead(rounds, seat, suits)

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        """It gives copas to anybody but the collector, and keeps high cards against a sweeper."""
        collectors = self._collectors(rounds, seat)
        if alarmed := union(collectors):
            winning = union(both(collectors, rounds.taking))
            plain = union(suits[:COPAS_ROW] + suits[COPAS_ROW + 1 :])
            giving = suits[COPAS_ROW] & (alarmed ^ winning)
            withheld = winning & plain & self._traits["withholds"].get(1, 0)
            copas = without(suits[COPAS_ROW], withheld)
            suits = [without(lanes, giving) for lanes in suits]
            suits[COPAS_ROW] = copas
        usual, high = self._usual.discard(rounds, seat, suits)
        if not (saving := union(both(self._sweepers(rounds, seat), rounds.taking))):
            return usual, high
        weakest = suit_of_first(_WEAK_FIRST, rounds.hands[seat], suits)
        return blend(saving, weakest, usual), without(high, saving)

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        """It takes a few copas from the collector, or any trick from a sweeper, if it can."""
        pot, most = rounds.pot, self._traits["overtakes"]
        too_many = lanes_where(most, lambda n: reaches(pot, n + 1, rounds.everywhere))
        few = without(union(pot), too_many)
        rivals = either(only(few, self._collectors(rounds, seat)), self._sweepers(rounds, seat))
        return self._usual.follow_high(rounds, seat, ranks) | union(both(rivals, rounds.taking))

    def _sweepers(self, rounds: ParallelRounds, seat: int) -> Row:
        starts = self._traits["stops sweeps from"]
        alarmed = lanes_where(starts, lambda n: rounds.everywhere * (rounds.tricks_played >= n))
        return [
            alarmed & lanes if other != seat else 0 for other, lanes in enumerate(rounds.sweeping)
        ]

    def _collectors(self, rounds: ParallelRounds, seat: int) -> Row:
        alarmed = _taken(rounds, self._traits["guards from"])
        return only(without(alarmed, rounds.collecting[seat]), rounds.collecting)


def _taken(rounds: ParallelRounds, counts: Trait) -> Lanes:
    """The lanes in which as many copas have been taken as their own count."""
    return lanes_where(counts, lambda n: reaches(rounds.copas_taken, n, rounds.everywhere))
