"""The traits of `manners.py` over lanes: each lane has its own."""

from functools import cache, partial
from typing import Final

from copas.bots.playout.crowd import Crowd, lanes_where
from copas.bots.playout.lanes import (
    Lanes,
    Number,
    Row,
    at_least,
    blend,
    both,
    count_ranks,
    first,
    last,
    least,
    less,
    number_of,
    reaches,
    running,
    select,
    total,
    union,
    without,
)
from copas.bots.playout.rounds import COPAS_ROW, ParallelRounds
from copas.bots.playout.styles import STRONG_FIRST, Choice, is_last, others_hold, suit_of_first

Term = tuple[str, Number]  # a trait, and what its value is multiplied by

_DIGITS: Final = 11
_EARLY: Final = 3  # tricks


class Habits:
    def __init__(self, crowd: Crowd) -> None:
        self._traits = crowd.traits
        self._everywhere = 2**crowd.width - 1
        self._weights = cache(self._weight_digits)

    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        voids = [shown for other, shown in enumerate(rounds.voids) if other != seat]
        risks: list[Number] = []
        cashable, flushing = [0] * len(suits), 0
        for suit, ranks in enumerate(rounds.hands[seat]):
            if not suits[suit]:
                risks.append([])
                continue
            others = others_hold(rounds, seat, suit)
            above = both(others, running(ranks))
            ducks = count_ranks(less(others, above))
            length, is_beatable = count_ranks(ranks), union(above)
            is_void = union(shown[suit] for shown in voids)
            risks.append(
                self._sum(
                    ("lead rank", _strength(first(ranks))),
                    ("lead ducks", ducks),
                    ("lead beaters", count_ranks(above)),
                    ("lead length", length),
                    ("lead copa", [self._everywhere * (suit == COPAS_ROW)]),
                    ("lead unbeatable", [self._everywhere ^ is_beatable]),
                    ("lead dead suit", [self._everywhere ^ union(others)]),
                    ("lead into void", [is_void & union(ducks)]),
                )
            )
            if suit == COPAS_ROW:
                too_high = lanes_where(
                    self._traits["flushes"], partial(reaches, ducks, everywhere=suits[suit])
                )
                flushing = without(suits[suit] & is_beatable, too_high)
            else:
                safe = without(suits[suit], is_void)
                cashable[suit] = self._cashing(rounds, suit, ranks, others, length, safe)
        cashing = union(cashable)
        copas = [flushing * (suit == COPAS_ROW) for suit in range(len(suits))]
        chosen = least(blend(cashing, cashable, blend(flushing, copas, suits)), risks)
        if highest := cashing & self._traits["cashes highest"].get(1, 0):
            chosen = blend(
                highest, suit_of_first(STRONG_FIRST, rounds.hands[seat], cashable), chosen
            )
        return chosen, cashing

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        harmless: list[Number] = []
        for suit, ranks in enumerate(rounds.hands[seat]):
            if not suits[suit]:
                harmless.append([])
                continue
            others = others_hold(rounds, seat, suit)
            to_top = running(ranks[::-1])[::-1]
            below = both(others, to_top)
            is_copa = self._everywhere * (suit == COPAS_ROW)
            minded = self._sum(
                ("drop rank", _strength(last(ranks))),
                ("drop ducks", count_ranks(below)),
                ("drop beaters", count_ranks(less(others, below))),
                ("drop length", count_ranks(ranks)),
                ("drop copa", [is_copa]),
                ("drop safe card", [self._everywhere ^ union(below)]),
            )
            is_kept = is_copa and is_copa ^ lanes_where(
                self._traits["keeps copas under"], to_top.__getitem__
            )
            harmless.append([*(self._everywhere ^ digit for digit in minded), is_kept])
        return least(suits, harmless), rounds.everywhere

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        everywhere, is_final = rounds.everywhere, is_last(rounds, seat)
        others = less(select(rounds.led, rounds.held), ranks)
        out = count_ranks(others)
        behind = [0 if other == seat else waits for other, waits in enumerate(rounds.waiting)]
        is_void = union(both([union(both(shown, rounds.led)) for shown in rounds.voids], behind))
        crowded = (
            without(at, reaches(out, 2 * many + 1, everywhere))
            for many, at in enumerate(at_least(behind, 3), 1)
        )
        occasions = {
            "never": 0,
            "last": 0,
            "fresh": union(both(rounds.led, rounds.untouched)),
            "early": everywhere * _is_early(rounds),
            "spread": everywhere ^ union(crowded),
        }
        early = lanes_where(self._traits["sheds"], lambda n: reaches(out, n, everywhere), occasions)
        early = without(early, is_void & self._traits["sheds into void"].get(0, 0))
        sheds = early | without(is_final, self._traits["sheds"].get("never", 0))
        sheds &= lanes_where(self._traits["sheds from"], lambda strength: union(ranks[strength:]))
        sheds &= lanes_where(
            self._traits["sheds until"], lambda n: everywhere * (rounds.tricks_left > n)
        )
        clean = everywhere ^ union(rounds.pot)
        beaters = at_least(both(others, running(ranks)), 2)
        whenever = {"last": 0, "clean": without(clean, is_void)}
        tops = is_final | lanes_where(
            self._traits["tops"], lambda n: everywhere ^ beaters[n], whenever
        )
        return (sheds & clean) | without(tops, union(both(ranks, rounds.under)))

    def _cashing(
        self, rounds: ParallelRounds, suit: int, ranks: Row, others: Row, length: Number, at: Lanes
    ) -> Lanes:
        everywhere = self._everywhere
        if not (at := without(at, self._traits["cashes"].get("never", 0))):
            return 0
        out, early = count_ranks(others), everywhere * _is_early(rounds)
        occasions = {"never": 0, "fresh": rounds.untouched[suit], "early": early}
        at &= lanes_where(self._traits["cashes"], lambda n: reaches(out, n, everywhere), occasions)
        at &= lanes_where(self._traits["cashes from"], lambda strength: union(ranks[strength:]))
        return without(
            at,
            lanes_where(self._traits["cashes up to"], lambda n: reaches(length, n + 1, everywhere)),
        )

    def _sum(self, *terms: Term) -> Number:
        """In each lane it is out by a constant: a negative weight counts what is absent.

        A number of several digits is only shifted, so its weights must be powers of two.
        """
        columns: list[Row] = [[] for _ in range(_DIGITS)]
        for trait, number in terms:
            negative, size = self._weights(trait)
            scaled: dict[int, Lanes] = {}
            for place, digit in enumerate(number):
                if signed := digit ^ negative if negative else digit:
                    for shift, lanes in size:
                        at, part = place + shift, lanes & signed
                        scaled[at] = scaled[at] | part if at in scaled else part
            for place, digit in scaled.items():
                columns[place].append(digit)
        return total(columns)[:_DIGITS]

    def _weight_digits(self, trait: str) -> tuple[Lanes, list[tuple[int, Lanes]]]:
        """Where the trait is negative, and the binary digits of its size, with their places."""
        values = [(int(value), lanes) for value, lanes in self._traits[trait].items()]
        size = number_of([(abs(value), lanes) for value, lanes in values], _DIGITS)
        negative = union(lanes for value, lanes in values if value < 0)
        return negative, [(place, digit) for place, digit in enumerate(size) if digit]


def _strength(card: Row) -> Number:
    """Of the one rank that is marked in each lane."""
    _, one, two, three, four, five, six, seven, eight, nine = card
    return [
        one | three | five | seven | nine,
        two | three | six | seven,
        four | five | six | seven,
        eight | nine,
    ]


def _is_early(rounds: ParallelRounds) -> bool:
    return rounds.tricks_played < _EARLY
