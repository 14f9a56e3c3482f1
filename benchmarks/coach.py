"""Whether the coach's advice holds, and how soon its verdicts tell two players apart."""

import math
import random
import statistics
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import chain

from benchmarks.harness import Bench, Row
from copas import Round, Scoresheet, bots
from copas.bots import coach
from copas.bots.rating import rate
from copas.bots.report import AIMS
from copas.bots.stakes import Standings, cost
from copas.engine.cards import ALL_COPAS
from copas.engine.names import GUESTS
from scripts.audit_coach import audit_round
from scripts.calibrate import performance, played

_FIRST = 100_000  # no tuning or calibration used these deals
_URGED_ROUNDS, _AUDITED_ROUNDS, _RATED_ROUNDS, _SCORED_ROUNDS = 1200, 1500, 400, 12_000
_COME_OFF, _SOONER = 0.3, 0.2
_ONE_IN_TWENTY = 1.645  # standard errors, on one side


def rows(bench: Bench) -> Iterator[Row]:
    with ProcessPoolExecutor() as pool:
        yield from (_urged_row(pool, level) for level in bots.LEVELS)
        yield _audit_row(pool)
        yield _telling_row(pool)


def urged(level: str, number: int) -> list[tuple[str, bool]]:
    """Each aim that the hints name to a player who follows them all, and whether it came off."""
    round_ = Round.deal(number, players=(3, 4, 4, 5)[number % 4])
    sheet, rng, aims = Scoresheet(GUESTS[: round_.players]), random.Random(number), set()
    while not round_.is_over and sum(round_.copas) == round_.copas[0]:
        view = round_.view(round_.turn)
        if round_.turn:
            card = bots.choose(level, view, sheet, rng)
        else:
            hint = coach.hint(view, sheet, rng)
            card = hint.card
            aims.add(AIMS.get(hint.reason.kind))
        round_ = round_.play(card)
    came_off = {"sweep": round_.sweeper == 0, "all_ten": round_.copas[0] == ALL_COPAS}
    return [(aim, came_off[aim]) for aim in aims if aim]


def _urged_row(pool: Executor, level: str) -> Row:
    numbers = range(_FIRST, _FIRST + _URGED_ROUNDS)
    found = list(chain(*pool.map(partial(urged, level), numbers, chunksize=20)))
    share = statistics.fmean(won for _, won in found)
    margin = 1.96 * math.sqrt(share * (1 - share) / len(found))
    sweeps = [won for aim, won in found if aim == "sweep"]
    return Row(
        f"Sweeps and all tens that the coach urges and that come off, against `{level}`",
        f"{share:.2f} ± {margin:.2f} of {len(found)} (sweeps: {sum(sweeps)} of {len(sweeps)})",
        f"at least {_COME_OFF}",
        share >= _COME_OFF,
    )


def _audit_row(pool: Executor) -> Row:
    numbers = range(_FIRST, _FIRST + _AUDITED_ROUNDS)
    findings = list(chain(*pool.map(audit_round, numbers, chunksize=10)))
    false = sum(bool(each.fault) for each in findings)
    return Row("False reasons in the audit", f"{false} in {len(findings)} hints", "none", not false)


def _points(player: str, number: int) -> float:
    round_ = played(player, number)
    score = Standings.opening(round_.players, round_.rules)
    return cost((round_.copas, round_.sweeper), score, 0).points


def _telling_row(pool: Executor) -> Row:
    by_level, by_score = [], []
    for player in ("beginner", "steady"):
        rated = range(_FIRST, _FIRST + _RATED_ROUNDS)
        rating = rate(list(pool.map(partial(performance, player), rated, chunksize=10)))
        assert rating
        by_level.append((rating.share, rating.error * math.sqrt(_RATED_ROUNDS)))
        scored = range(_FIRST, _FIRST + _SCORED_ROUNDS)
        points = list(pool.map(partial(_points, player), scored, chunksize=200))
        by_score.append((statistics.fmean(points), statistics.stdev(points)))
    level, score = _rounds_needed(by_level), _rounds_needed(by_score)
    # A count of rounds goes by the inverse square of a gap, and so has twice its relative error.
    error = 2 * math.sqrt(level / _RATED_ROUNDS + score / _SCORED_ROUNDS) / _ONE_IN_TWENTY
    ratio = level / score
    return Row(
        "Rounds to tell `beginner` from `steady` 19 times in 20, by level against by score",
        f"{ratio:.2f} ± {1.96 * error * ratio:.2f} ({level:.0f} against {score:.0f})",
        f"at most {_SOONER}",
        ratio <= _SOONER,
    )


def _rounds_needed(measures: list[tuple[float, float]]) -> float:
    """Of each player, from their means and the spreads of one round."""
    (worse, spread), (better, other_spread) = measures
    return (_ONE_IN_TWENTY * math.hypot(spread, other_spread) / (worse - better)) ** 2
