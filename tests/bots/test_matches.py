import random
from collections import Counter

import pytest

from copas import BadCard, Card, IllegalPlay, Round, Rules, Scoresheet, bots
from copas.bots.matches import ratio_over_runs


def lowest(view, sheet, rng):
    return min(view.legal_cards, key=lambda card: card.strength)


def as_steady(view, sheet, rng):
    return str(bots.choose("steady", view, sheet, rng)).lower()


@pytest.mark.parametrize("players", [3, 4, 5])
def test_duplicate_deals_leave_equal_players_exactly_level(players):
    result = bots.match(as_steady, "steady", players=players, rounds=1)
    assert (result.ratio, result.margin) == pytest.approx((1, 0))


def test_the_challenger_holds_every_hand_of_each_deal():
    held = Counter()

    def watching(view, sheet, rng):
        if view.is_first_trick and not sheet.rounds:
            held.update(view.hand)
        return lowest(view, sheet, rng)

    bots.match(watching, "steady", rounds=40)
    assert len(held) == 40
    assert set(held.values()) == {10}


def test_a_match_is_played_under_the_whole_scoring_and_the_house_rules():
    rules, seen = Rules(burst_at=25, copas_lead="last_resort"), []

    def watching(view, sheet, rng):
        seen.append(sheet)
        assert view.rules == sheet.rules == rules
        return lowest(view, sheet, rng)

    bots.match(watching, "steady", rounds=300, rules=rules)
    assert any(sheet.pending is not None for sheet in seen)
    assert 20 < max(max(sheet.totals) for sheet in seen) < 25


@pytest.mark.parametrize("rounds", [1, 41, 150])
def test_a_match_plays_the_rounds_asked_for_and_not_many_more(rounds):
    shown = []
    result = bots.match(
        lowest, "steady", rounds=rounds, progress=lambda steps: map(shown.append, steps)
    )
    assert rounds <= result.rounds <= rounds + 60
    assert len(shown) == rounds


def test_the_seed_alone_decides_the_luck():
    def figures(player, seed):
        result = bots.match(player, "beginner", rounds=40, seed=seed)
        return result.ratio, result.margin

    assert figures(lowest, 0) == figures(lambda *given: lowest(*given), 0) != figures(lowest, 1)


def test_the_interval_is_students_over_runs():
    assert str(ratio_over_runs([10, 20] * 5, [30] * 10)) == "0.50 ± 0.13"


@pytest.mark.slow
def test_the_interval_holds_the_long_run_ratio_about_19_times_in_20():
    results = [bots.match(lowest, "steady", rounds=80, seed=seed) for seed in range(60)]
    truth = sum(each.points.value for each in results) / sum(
        each.field_points.value for each in results
    )
    assert 52 <= sum(abs(each.ratio - truth) <= each.margin for each in results) < 60


@pytest.mark.parametrize(
    ("choice", "error", "cause"),
    [
        ("AH", IllegalPlay, "must follow"),
        (Card("7D"), IllegalPlay, "does not hold"),
        (None, BadCard, "not a card"),
        (["2S"], BadCard, "not a card"),
    ],
)
def test_a_wrong_choice_is_named_with_its_position(choice, error, cause):
    def careless(view, sheet, rng):
        return choice

    view = Round.from_position(["5S 2D", "2S AH", "4C KH"]).play("5S").view(1)
    with pytest.raises(error, match=cause) as raised:
        bots.choose(careless, view, Scoresheet(["Ana", "Rui", "Eva"]), random.Random(0))
    for fact in ("careless", repr(choice), "trick 1", "seat 1", "hand 2S AH", "table 5S"):
        assert fact in str(raised.value)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"field": "master"}, "not 'master'"),
        ({"players": 6}, "3, 4 or 5 players"),
        ({"rounds": 0}, "rounds must be from 1 to"),
        ({"rounds": 10**9}, "rounds must be from 1 to"),
        ({"seed": "x"}, "seed must be a whole number"),
        ({"rules": "b31"}, "must be a Rules"),
    ],
)
def test_a_match_that_cannot_be_played_names_the_cause(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        bots.match(**{"challenger": lowest, "field": "steady", **wrong})
