"""The expert's own style in playouts: each option is scored by tuned weights on plain facts.

The facts are ones that the seat could know, so a playout never profits from the hidden cards.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Final, NamedTuple

from copas.bots.playout.lanes import (
    Lanes,
    Number,
    Row,
    at_least,
    both,
    either,
    least,
    less,
    running,
    select,
    total,
    union,
    without,
)
from copas.bots.playout.rounds import COPAS_ROW, ParallelRounds
from copas.bots.playout.styles import Choice, is_last, others_hold

Weights = Mapping[str, Sequence[int]]  # by fact, then by column
Facts = dict[str, Lanes]

MAX_WEIGHT: Final = 31
PHASES: Final = (3, 5, 7)  # each has its own weights, and begins with so many tricks left
_OFFSET_DIGIT: Final = 10  # scores are raised by 2 ** this, so that none is negative
_LEAD_LOW, _LEAD_HIGH, _DISCARD = 0, 2, 4  # columns; the next one along is for copas
_RATHER_THAN_DUCK, _RATHER_THAN_LOW, _BASELINE = 6, 7, 8


class Option(NamedTuple):
    lanes: Lanes  # where it is open
    column: int
    facts: Facts


class Tuned:
    def __init__(self, weights: Sequence[Weights]) -> None:
        self._scorer = cache(lambda phase, column: _Scorer(weights[phase], column))

    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        facts = _facts_by_suit(rounds, seat, suits)
        options = [*_by_suit(suits, _LEAD_LOW, facts), *_by_suit(suits, _LEAD_HIGH, facts)]
        chosen = self.safest(rounds, options)
        low, high = chosen[: len(suits)], chosen[len(suits) :]
        return either(low, high), union(high)

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        options = _by_suit(suits, _DISCARD, _facts_by_suit(rounds, seat, suits))
        return self.safest(rounds, options), rounds.everywhere

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        others = less(select(rounds.led, rounds.held), ranks)
        behind = [0 if other == seat else waits for other, waits in enumerate(rounds.waiting)]
        voids = [union(both(shown, rounds.led)) for shown in rounds.voids]
        facts = _round_facts(rounds, seat) | _shape(ranks, others, both(voids, behind))
        facts |= _levels("behind", behind, 3) | {
            "copas led": rounds.led[COPAS_ROW],
            "copas on the table": union(rounds.pot),
            "copas on the table 2": union(rounds.pot[1:]),
            "last and clean": without(is_last(rounds, seat), union(rounds.pot)),
        }
        can_duck = union(both(ranks, rounds.under))
        can_top = union(map(without, ranks, rounds.under))
        usual, *_ = self.safest(
            rounds,
            [
                Option(rounds.everywhere, _BASELINE, {"always": rounds.everywhere}),
                Option(can_top & can_duck, _RATHER_THAN_DUCK, facts),
                Option(without(can_top, can_duck), _RATHER_THAN_LOW, facts),
            ],
        )
        return rounds.everywhere ^ usual

    def safest(self, rounds: ParallelRounds, options: Sequence[Option]) -> Row:
        return least([option.lanes for option in options], self.risks(rounds, options))

    def risks(self, rounds: ParallelRounds, options: Sequence[Option]) -> list[Number]:
        phase = phase_of(rounds)
        return [self._scorer(phase, column)(facts) if at else [] for at, column, facts in options]


def phase_of(rounds: ParallelRounds) -> int:
    return bisect_left(PHASES, rounds.tricks_left)


def _by_suit(suits: Row, column: int, facts: list[Facts]) -> list[Option]:
    return [Option(at, column + (suit == COPAS_ROW), facts[suit]) for suit, at in enumerate(suits)]


class _Scorer:
    """One column of weights, laid out for `total`. A negative weight rewards the fact's absence."""

    def __init__(self, weights: Weights, column: int) -> None:
        terms = {fact: row[column] if column < len(row) else 0 for fact, row in weights.items()}
        terms["always"] += (1 << _OFFSET_DIGIT) + sum(
            weight for fact, weight in terms.items() if weight < 0 and fact != "always"
        )
        self._absent = [fact for fact, weight in terms.items() if weight < 0]
        self._columns = [
            [fact for fact, weight in terms.items() if abs(weight) >> place & 1]
            for place in range(_OFFSET_DIGIT + 1)
        ]

    def __call__(self, facts: Facts) -> Number:
        everywhere = facts["always"]
        facts = facts | {fact: everywhere ^ facts[fact] for fact in self._absent}
        return total([map(facts.__getitem__, column) for column in self._columns])


def _facts_by_suit(rounds: ParallelRounds, seat: int, suits: Row) -> list[Facts]:
    common = _round_facts(rounds, seat)
    others = [shown for other, shown in enumerate(rounds.voids) if other != seat]
    return [
        common | _shape(ranks, others_hold(rounds, seat, suit), [shown[suit] for shown in others])
        if suits[suit]
        else {}
        for suit, ranks in enumerate(rounds.hands[seat])
    ]


def _round_facts(rounds: ParallelRounds, seat: int) -> Facts:
    copas_out = at_least(others_hold(rounds, seat, COPAS_ROW), 6)
    theirs = union(union(copas) for other, copas in enumerate(rounds.copas) if other != seat)
    return {
        "always": rounds.everywhere,
        "three players": rounds.everywhere * (rounds.players == 3),
        "five players": rounds.everywhere * (rounds.players == 5),
        "copas out 2": copas_out[1],
        "copas out 4": copas_out[3],
        "copas out 6": copas_out[5],
        "collecting": without(union(rounds.copas[seat][1:]), theirs),
        **_levels("exits", _exits(rounds, seat), 2),
    }


def _exits(rounds: ParallelRounds, seat: int) -> Row:
    """By suit, other than the one led: whether leading its lowest card would likely lose."""
    exits = []
    for suit, own in enumerate(rounds.hands[seat]):
        others = others_hold(rounds, seat, suit)
        over = both(others, running(own))
        _, two_under = at_least(less(others, over), 2)
        exits.append(without(union(over), two_under | rounds.led[suit]))
    return exits


def _shape(own: Row, others: Row, voids: Row) -> Facts:
    """How the seat's cards in one suit lie among the others' cards."""
    from_lowest = running(own)
    from_second = running(both(own, [0, *from_lowest]))
    from_third = running(both(own, [0, *from_second]))
    over_low = both(others, from_lowest)
    under_high = both(others, running(own[::-1])[::-1])
    return {
        **_levels("voids seen", voids, 2),
        **_levels("own", own, 4, start=2),
        **_levels("out", others, 7),
        **_levels("under lowest", less(others, over_low), 4),
        **_levels("under second", list(map(without, others, from_second)), 4),
        **_levels("under third", list(map(without, others, from_third)), 4, start=3),
        **_levels("over lowest", over_low, 3),
        **_levels("under highest", under_high, 5),
        **_levels("over highest", less(others, under_high), 3),
    }


def _levels(name: str, row: Row, depth: int, start: int = 1) -> Facts:
    """The fact "out 3" is that at least three are out."""
    levels = at_least(row, depth)
    return {f"{name} {level}": levels[level - 1] for level in range(start, depth + 1)}
