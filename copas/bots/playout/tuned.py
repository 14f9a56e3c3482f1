"""The expert's own style in playouts: each option is scored by tuned weights on plain facts.

The facts are ones that the seat could know, so a playout never profits from the hidden cards.
"""

from collections.abc import Mapping, Sequence
from typing import Final

from copas.bots.playout.lanes import (
    Lanes,
    Number,
    Row,
    at_least,
    both,
    least,
    running,
    select,
    total,
    union,
    without,
)
from copas.bots.playout.rounds import COPAS_ROW, ParallelRounds
from copas.bots.playout.styles import Choice, is_last, others_hold

Weights = Mapping[str, Sequence[int]]  # by fact, then by option
Facts = dict[str, Lanes]

MAX_WEIGHT: Final = 15
_SIGN_DIGIT: Final = 10  # scores are raised by 2 ** this, so that none is negative
_LEAD_LOW, _LEAD_HIGH, _DISCARD = 0, 2, 4  # columns; the next one along is for copas


class Tuned:
    def __init__(self, suit_weights: Weights, follow_weights: Weights) -> None:
        self._suit = [_Scorer(suit_weights, column) for column in range(6)]
        self._follow = [_Scorer(follow_weights, column) for column in range(2)]

    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        facts = _facts_by_suit(rounds, seat, suits)
        risks = self._risks(facts, _LEAD_LOW) + self._risks(facts, _LEAD_HIGH)
        chosen = least(suits + suits, risks)
        low, high = chosen[: len(suits)], chosen[len(suits) :]
        return list(map(int.__or__, low, high)), union(high)

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        risks = self._risks(_facts_by_suit(rounds, seat, suits), _DISCARD)
        return least(suits, risks), rounds.everywhere

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        others = list(map(int.__xor__, select(rounds.led, rounds.held), ranks))
        behind = [0 if other == seat else waits for other, waits in enumerate(rounds.waiting)]
        voids = [union(both(shown, rounds.led)) for shown in rounds.voids]
        facts = _round_facts(rounds, seat) | _shape(ranks, others)
        facts |= _levels("exits", _exits(rounds, seat), 2) | _levels("behind", behind, 2)
        facts |= {
            "void seen": union(both(voids, behind)),
            "copas led": rounds.led[COPAS_ROW],
            "copas on the table": union(rounds.pot),
            "last and clean": without(is_last(rounds, seat), union(rounds.pot)),
        }
        can_duck = union(both(ranks, rounds.under))
        rather_duck, rather_low = (scorer(facts)[_SIGN_DIGIT] for scorer in self._follow)
        return rounds.everywhere ^ ((can_duck & rather_duck) | without(rather_low, can_duck))

    def _risks(self, facts: list[Facts], column: int) -> list[Number]:
        return [
            self._suit[column + (suit == COPAS_ROW)](known) if known else []
            for suit, known in enumerate(facts)
        ]


class _Scorer:
    """One column of weights, laid out for `total`. A negative weight rewards the fact's absence."""

    def __init__(self, weights: Weights, column: int) -> None:
        terms = {fact: row[column] for fact, row in weights.items()}
        terms["always"] += (1 << _SIGN_DIGIT) + sum(
            weight for fact, weight in terms.items() if weight < 0 and fact != "always"
        )
        self._absent = [fact for fact, weight in terms.items() if weight < 0]
        self._columns = [
            [fact for fact, weight in terms.items() if abs(weight) >> place & 1]
            for place in range(_SIGN_DIGIT + 1)
        ]

    def __call__(self, facts: Facts) -> Number:
        everywhere = facts["always"]
        facts = facts | {fact: everywhere ^ facts[fact] for fact in self._absent}
        return total([map(facts.__getitem__, column) for column in self._columns])


def _facts_by_suit(rounds: ParallelRounds, seat: int, suits: Row) -> list[Facts]:
    common = _round_facts(rounds, seat)
    others = [shown for other, shown in enumerate(rounds.voids) if other != seat]
    return [
        common
        | _shape(ranks, others_hold(rounds, seat, suit))
        | {"void seen": union(shown[suit] for shown in others)}
        if suits[suit]
        else {}
        for suit, ranks in enumerate(rounds.hands[seat])
    ]


def _round_facts(rounds: ParallelRounds, seat: int) -> Facts:
    copas_out = at_least(others_hold(rounds, seat, COPAS_ROW), 4)
    return {
        "always": rounds.everywhere,
        "early": rounds.everywhere * (rounds.tricks_left >= 7),
        "late": rounds.everywhere * (rounds.tricks_left <= 3),
        "copas out 1": copas_out[0],
        "copas out 4": copas_out[3],
    }


def _exits(rounds: ParallelRounds, seat: int) -> Row:
    """By suit, other than the one led: whether leading its lowest card would likely lose."""
    exits = []
    for suit, own in enumerate(rounds.hands[seat]):
        others = others_hold(rounds, seat, suit)
        over = both(others, running(own))
        _, two_under = at_least(map(int.__xor__, others, over), 2)
        exits.append(without(union(over), two_under | rounds.led[suit]))
    return exits


def _shape(own: Row, others: Row) -> Facts:
    """How the seat's cards in one suit lie among the others' cards."""
    from_lowest = running(own)
    from_second = running(both(own, [0, *from_lowest]))
    over_low = both(others, from_lowest)
    under_high = both(others, running(own[::-1])[::-1])
    return {
        **_levels("own", own, 4, start=2),
        **_levels("out", others, 7),
        **_levels("under lowest", list(map(int.__xor__, others, over_low)), 4),
        **_levels("under second", list(map(without, others, from_second)), 4, start=2),
        **_levels("over lowest", over_low, 3),
        **_levels("under highest", under_high, 3),
        **_levels("over highest", list(map(int.__xor__, others, under_high)), 2),
    }


def _levels(name: str, row: Row, depth: int, start: int = 1) -> Facts:
    """The fact "out 3" is that at least three are out."""
    levels = at_least(row, depth)
    return {f"{name} {level}": levels[level - 1] for level in range(start, depth + 1)}
