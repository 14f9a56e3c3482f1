"""What each way of ending a round is worth to one seat, given the score sheet."""

import math
from functools import lru_cache
from typing import Final, NamedTuple

from copas.bots.playout.rounds import Outcome
from copas.engine.cards import ALL_COPAS
from copas.engine.rules import Rules
from copas.engine.scoresheet import Scoresheet
from copas.engine.scoring import score_round

# What owing a bonus round costs, by the number of players: ten times the chance of a copa in it.
BONUS_DEBT: Final = {3: 7.0, 4: 5.5, 5: 5.0}
_RIVALS_WEIGHT: Final = 0.5  # a point for each of the others is worth half a point saved
_GAME_WEIGHT: Final = 8.0  # a win, or escaping the loss, is worth this many points
_ROUND_SPREAD: Final = 5.0  # how far one round tends to move the gap between two players


class Standings(NamedTuple):
    """All that matters of a score sheet."""

    totals: tuple[int, ...]
    pending: int | None
    rules: Rules

    @classmethod
    def of(cls, sheet: Scoresheet) -> "Standings":
        return cls(sheet.totals, sheet.pending, sheet.rules)

    @classmethod
    def opening(cls, players: int, rules: Rules) -> "Standings":
        return cls((0,) * players, None, rules)


class Cost(NamedTuple):
    points: float  # the seat's own, with a bonus round at what it tends to cost
    overall: float  # also counting the others' points, and the chances of winning and losing


@lru_cache(maxsize=2048)
def cost(outcome: Outcome, score: Standings, seat: int) -> Cost:
    line = score_round(*outcome, totals=score.totals, pending=score.pending, rules=score.rules)
    players = len(line.points)
    debts = [BONUS_DEBT[players] * (other == line.pending) for other in range(players)]
    points = [charged + debt for charged, debt in zip(line.points, debts, strict=True)]
    rivals = (math.fsum(points) - points[seat]) / (players - 1)
    room = score.rules.burst_at - max(line.totals)
    totals = [total + debt for total, debt in zip(line.totals, debts, strict=True)]
    standing = _prospects(totals, seat, room) if room > 0 else _result(line.totals, seat)
    return Cost(points[seat], points[seat] - _RIVALS_WEIGHT * rivals - _GAME_WEIGHT * standing)


def _result(totals: tuple[int, ...], seat: int) -> float:
    return (totals[seat] == min(totals)) - (totals[seat] == max(totals))


def _prospects(totals: list[float], seat: int, room: int) -> float:
    """Roughly, the chance of winning less that of losing, with `room` left before a burst."""
    # No exp or pow: they may round differently in the browser, and a seed must replay.
    spread = _ROUND_SPREAD * math.sqrt(1 + room * len(totals) / ALL_COPAS)
    win = lose = 1.0
    for other, total in enumerate(totals):
        if other != seat:
            lead = total - totals[seat]
            ahead = 0.5 + 0.5 * lead / math.sqrt(lead * lead + spread * spread)
            win, lose = win * ahead, lose * (1 - ahead)
    return win - lose
