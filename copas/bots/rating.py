"""A player's level, from the share of the points at stake that their choices gave away.

A card picked at random gives away all of them on average, and the coach's card none. Unlike the
points themselves, that share is alike for easy and hard hands, and at tables of any size.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Final, Literal, NamedTuple

from copas.bots.report import Decision

Grade = Literal["newcomer", "beginner", "steady", "strong", "expert"]
Trend = Literal["better", "worse"] | None

# The share that each gives away: random play, and the three bots with "strong" between the best
# two. `python -m scripts.calibrate` measures these, and the two figures below.
SHARES: Final[dict[Grade, float]] = {
    "newcomer": 1.0,
    "beginner": 0.68,
    "steady": 0.36,
    "strong": 0.2,
    "expert": 0.03,
}
USUAL_STAKE: Final = 2.2  # the points at stake in a round
_USUAL_SPREAD: Final = 0.45  # of one usual round's share
_ROUNDS_OF_DOUBT: Final = 3  # a few rounds that happen to agree must not look certain
RECENT: Final = 30  # the rounds that a level rests on
_FEWEST_FOR_A_TREND: Final = 10  # rounds on each side
_SURE: Final = 1.96
_SURE_OF_A_TREND: Final = 3.5  # stricter, since the reader looks again after every round


class Performance(NamedTuple):
    """One round's choices, in points."""

    given_away: float
    at_stake: float

    @classmethod
    def of(cls, decisions: Iterable[Decision]) -> "Performance":
        """Leave out hinted cards, which then earn neither credit nor blame."""
        counted = list(decisions)
        costs, stakes = [each.cost for each in counted], [each.at_stake for each in counted]
        return cls(math.fsum(costs), math.fsum(stakes))


class Rating(NamedTuple):
    share: float
    error: float  # the share's standard error
    rounds: int

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return _SURE * self.error

    @property
    def grade(self) -> Grade:
        return grade_of(self.share)

    @property
    def span(self) -> tuple[Grade, Grade]:
        """The lowest and the highest grade within the interval."""
        return grade_of(self.share + self.margin), grade_of(self.share - self.margin)


def grade_of(share: float) -> Grade:
    return min(SHARES, key=lambda grade: abs(SHARES[grade] - share))


def rate(rounds: Sequence[Performance]) -> Rating | None:
    """Of all these rounds. None if nothing was at stake in them."""
    counted = [each for each in rounds if each.at_stake > 0]
    if not counted:
        return None
    stake = math.fsum(each.at_stake for each in counted)
    share = math.fsum(each.given_away for each in counted) / stake
    residues = [each.given_away - share * each.at_stake for each in counted]
    usual = _USUAL_SPREAD * _USUAL_SPREAD * USUAL_STAKE * stake / len(counted)
    squares = math.fsum(each * each for each in residues) + _ROUNDS_OF_DOUBT * usual
    variance = squares / (len(counted) - 1 + _ROUNDS_OF_DOUBT)
    return Rating(share, math.sqrt(variance * len(counted)) / stake, len(counted))


def trend(rounds: Sequence[Performance]) -> Trend:
    """The recent rounds against as many before them, if chance cannot explain the change."""
    counted = [each for each in rounds if each.at_stake > 0]
    size = min(RECENT, len(counted) // 2)
    if size < _FEWEST_FOR_A_TREND:
        return None
    then, now = rate(counted[-2 * size : -size]), rate(counted[-size:])
    assert then and now
    error = math.sqrt(then.error * then.error + now.error * now.error)
    if abs(now.share - then.share) < _SURE_OF_A_TREND * error:
        return None
    return "better" if now.share < then.share else "worse"
