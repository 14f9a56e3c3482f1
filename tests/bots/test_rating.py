import random
from types import SimpleNamespace

import pytest

from copas import bots
from copas.bots.rating import RECENT, SHARES, Performance, grade_of, points_of, rate, trend
from scripts.calibrate import performance


def rounds(share, count, chance):
    """As a player's are: many give nothing away, and a few a great deal."""
    stakes = [chance.gammavariate(5, 0.22) for _ in range(count)]
    return [Performance(share * stake * chance.expovariate(1), stake) for stake in stakes]


def test_each_grade_is_its_own_shares():
    assert [grade_of(share) for share in SHARES.values()] == list(SHARES)
    assert list(SHARES.values()) == sorted(SHARES.values(), reverse=True)


def test_points_rise_with_the_share_from_nothing():
    points = [points_of(step / 20) for step in range(-2, 40)]
    assert points == sorted(points) and points[2] == 0 < points[3] and points[-1] > points[-2]


def test_one_huge_choice_does_not_outweigh_the_rest():
    usual, huge = SimpleNamespace(cost=0, at_stake=0.4), SimpleNamespace(cost=9, at_stake=9)
    assert rate([Performance.of([usual, usual, usual, huge])]).share == pytest.approx(1 / 4)


def test_rounds_with_nothing_at_stake_give_no_rating():
    assert rate([]) is rate([Performance(0, 0)]) is None
    assert rate([Performance(1, 2), Performance(0, 0)]).rounds == 1


def test_one_perfect_round_is_not_sure_of_an_expert():
    rating = rate([Performance(0, 1)])
    assert rating.grade == "expert" and rating.span[0] in ("beginner", "newcomer")


@pytest.mark.parametrize("count", [3, 10, RECENT])
def test_the_interval_holds_the_true_share(count):
    chance = random.Random(count)
    ratings = [rate(rounds(0.4, count, chance)) for _ in range(500)]
    assert sum(abs(each.share - 0.4) <= each.margin for each in ratings) >= 0.92 * 500


def test_a_player_who_looks_after_every_round_is_seldom_shown_a_trend_that_is_not_there():
    chance, misled = random.Random(1), 0
    for _ in range(100):
        played = rounds(0.5, 100, chance)
        misled += any(trend(played[:count]) for count in range(1, 101))
    assert misled <= 5


def test_a_real_change_shows_and_in_its_direction():
    chance = random.Random(1)
    poor, good = rounds(0.9, RECENT, chance), rounds(0.2, RECENT, chance)
    assert (trend(poor + good), trend(good + poor)) == ("better", "worse")


@pytest.mark.slow
def test_the_bots_are_rated_in_their_order():
    beginner, steady, expert = (
        rate([performance(level, number) for number in range(5000, 5008)]) for level in bots.LEVELS
    )
    assert beginner.share > steady.share > expert.share and expert.grade == "expert"
