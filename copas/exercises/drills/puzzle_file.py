"""Reads `puzzles.txt`, which `python -m scripts.mine_puzzles` writes.

A line is a theme, a difficulty and one number in base 36, whose mixed-radix digits hold the
position and then the coach's verdict: a phone would take too long to judge it on a tap.
"""

from functools import cache
from pathlib import Path
from typing import Final, NamedTuple, cast

from copas.bots.coach import Hint
from copas.bots.expert import distinct_cards, highest_equivalent
from copas.bots.reasons import Aim, Reason, reason_for
from copas.bots.stakes import Standings
from copas.bots.themes import Theme
from copas.engine.cards import DECK, Card
from copas.engine.round import Round
from copas.engine.rules import STANDARD
from copas.engine.seats import PLAYER_COUNTS

FILE: Final = Path(__file__).with_name("puzzles.txt")
RETIRED: Final = 0  # the difficulty of one that only a link opens, as its answer is not clear
SEEDS: Final = 2**17
COSTS: Final = 200  # in tenths of a point
AIMS: Final[tuple[Aim, ...]] = (None, "sweep", "all_ten", "tricks")  # the last has no reason

Costs = tuple[tuple[Card, float], ...]  # of each card that is clearly worse


class Position(NamedTuple):
    seed: int  # of its deal
    round_: Round  # the reader is the seat to play
    score: Standings


class Line(NamedTuple):
    theme: Theme
    difficulty: int
    packed: str

    @property
    def position(self) -> Position:
        return _position(_Digits(self.packed))

    @property
    def judged(self) -> tuple[Position, Hint, Costs]:
        digits = _Digits(self.packed)
        position = _position(digits)
        view = position.round_.view(position.round_.turn)
        choices = distinct_cards(view)
        best, aim = choices[digits.take(len(choices))], AIMS[digits.take(len(AIMS))]
        worse = {card: digits.take(COSTS) / 10 for card in choices if digits.take(2)}
        equals = ((card, highest_equivalent(view, card)) for card in view.legal_cards)
        costs = tuple((card, worse[equal]) for card, equal in equals if equal in worse)
        reason = reason_for(view, position.score, best, aim)
        rivals = {card: worse.get(card) for card in choices if card != best}
        return position, Hint(best, reason or _comparison(rivals)), costs


@cache
def lines() -> tuple[Line, ...]:
    """A puzzle's number is its place here. Links and records hold it, so no line ever moves."""
    rows = map(str.split, FILE.read_text(encoding="ascii").splitlines())
    return tuple(Line(cast(Theme, theme), int(level), packed) for theme, level, packed in rows)


class _Digits:
    def __init__(self, packed: str) -> None:
        self._rest = int(packed, 36)

    def take(self, radix: int) -> int:
        self._rest, digit = divmod(self._rest, radix)
        return digit


def _position(digits: _Digits) -> Position:
    players = PLAYER_COUNTS[digits.take(len(PLAYER_COUNTS))]
    seed = digits.take(SEEDS)
    round_ = Round.deal(seed, players=players, dealer=digits.take(players))
    for _ in range(digits.take(len(DECK))):
        round_ = round_.play(round_.legal_cards[digits.take(len(round_.legal_cards))])
    limit = digits.take(STANDARD.burst_at) + 1
    totals = tuple(digits.take(limit) for _ in range(players))
    pending = digits.take(players) if digits.take(2) else None
    return Position(seed, round_, Standings(totals, pending, STANDARD))


def _comparison(rivals: dict[Card, float | None]) -> Reason:
    worst = max(rivals, key=lambda card: (rivals[card] is not None, rivals[card] or 0))
    if points := rivals[worst]:
        return Reason("saves", other=worst, points=points)
    return Reason("close_call" if points is None else "better_placed", other=worst)
