import random
import statistics
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import get_args

import pytest

from copas import Card, Round, Rules, Scoresheet
from copas.bots.coach import hint, verdicts
from copas.bots.levels import checked_inputs
from copas.bots.reasons import Kind, Reason, reason_for
from copas.bots.search import Plan, Search
from copas.exercises.sample_sheets import history
from scripts.audit_coach import EXPECTATIONS, HOUSE_RULES, audit_round, is_sound, table_for
from tests.bots.positions import blank_sheet, midgame

OWN_BONUS_ROUND = (
    "1-7CAC5SJS6HQH7HAHQDAD.5C6CJC2S3SQS3HJHKH2D.3CKC4SKS2H4H5H6DKD7D.2C4CQC6S7SAS3D4D5DJD-l2"
)
NO_DIAMONDS_OUT = (
    "1-3C5C6CQCJCAC4D6DKDAD.4CQSKS7SAS2H5HKH2D3D.KC2S4S5S3HQHJHAHJD7D.2C7C3S6SJS4H6H7H5DQD-l0"
    "-pJC4CKC7C2C3CKHAHKD3D7DQD2SJS6DAS2DJD5D4D4S3SAC7S2H3H4H"
)
AIMS = (None, "sweep", "all_ten", "tricks")


def review(view, sheet, card, seed):
    return verdicts(*checked_inputs(view, sheet), seed)[Card(card)]


def positions() -> Iterator[tuple[Round, Scoresheet]]:
    chance = random.Random(1)
    for number in range(15 * len(HOUSE_RULES)):
        round_, sheet = table_for(number)
        while not round_.is_over:
            if chance.random() < 0.3:
                yield round_, sheet
            round_ = round_.play(chance.choice(round_.legal_cards))
    for sweeping, totals in product((0, None), ([0, 0, 0], [45, 0, 5], [0, 45, 45])):
        hands, rules = ["KS 4C", "3H 3C", "AS 2S"], Rules(all_ten="others_pay")
        threat = Round.from_position(hands, copas=[9, 0, 0], sweeping=sweeping, rules=rules)
        sheet = history(before=totals, rules=rules)
        yield from ((each, sheet) for each in (threat, threat.play("KS"), threat.play_all("KS 3H")))


def test_whatever_card_is_hinted_its_reason_is_true_and_serves_the_player() -> None:
    seen = set()
    for round_, sheet in positions():
        view, score = checked_inputs(round_.view(round_.turn), sheet)
        for card in view.legal_cards:
            for reason in {reason_for(view, score, card, aim) for aim in AIMS} - {None}:
                assert is_sound(reason, round_, sheet, card), (round_, sheet, card, reason)
                seen.add(reason.kind)
    assert seen == set(get_args(Kind)) - set(EXPECTATIONS)


@pytest.mark.slow
def test_no_hint_has_a_false_reason_at_any_table_score_or_house_rule() -> None:
    # Sixteen apart, so that the table, the score and the house rule all change each time.
    findings = [each for step in range(30) for each in audit_round(16 * step)]
    assert [each.fault for each in findings if each.fault] == []
    assert {each.kind for each in findings} >= set(EXPECTATIONS)


@pytest.mark.slow
@pytest.mark.parametrize("number", [100338, 101355])
def test_no_saving_is_claimed_that_hangs_on_whether_the_player_goes_for_all_ten(number) -> None:
    assert [each.fault for each in audit_round(number) if each.fault] == []


def test_nor_does_a_review_claim_such_a_saving() -> None:
    round_ = Round.deal(3)
    verdict = review(round_.view(round_.turn), blank_sheet(round_), "AS", 0)
    assert verdict.cost > 0.5  # if the player then avoids copas, but not if they go for all ten
    assert verdict.best.reason == Reason("close_call", other=Card("AS"))


def test_the_audit_meets_every_table_and_house_rule_in_a_bonus_round_and_near_the_burst() -> None:
    sheets = [table_for(number)[1] for number in range(30 * len(HOUSE_RULES))]
    near = [sheet for sheet in sheets if sheet.totals[0] + 4 >= sheet.rules.burst_at]
    for players, changes in product((3, 4, 5), HOUSE_RULES):
        table = (players, Rules(**changes))
        assert table in {(len(sheet.players), sheet.rules) for sheet in near}
        owing = {sheet.pending for sheet in sheets if (len(sheet.players), sheet.rules) == table}
        assert "all_ten" in changes or 0 in owing


def test_all_ten_are_not_recommended_in_the_players_own_bonus_round() -> None:
    round_, sheet = Round.from_text(OWN_BONUS_ROUND).play_all("3C 2C"), history(["10 0 0 0"])
    found = hint(round_.view(0), sheet, random.Random(1))
    assert is_sound(found.reason, round_, sheet, found.card)
    tempting = Reason("go_for_all_ten")
    assert not is_sound(tempting, round_, sheet, found.card)
    assert is_sound(tempting, round_, blank_sheet(round_), found.card)


def test_a_void_is_not_promised_in_a_suit_that_nobody_else_holds() -> None:
    round_ = Round.from_text(NO_DIAMONDS_OUT)
    view, score = checked_inputs(round_.view(0), blank_sheet(round_))
    assert reason_for(view, score, Card("AD")) is None
    assert not is_sound(Reason("make_void"), round_, blank_sheet(round_), Card("AD"))


@pytest.mark.parametrize(
    ("all_ten", "kind"), [("bonus_round", "go_for_all_ten"), ("others_pay", "make_others_pay")]
)
def test_a_hint_says_what_all_ten_would_bring(all_ten, kind) -> None:
    hands, rules = ["AH 2H", "3H 2S", "5S 3S", "6S 4S"], Rules(all_ten=all_ten)
    round_ = Round.from_position(hands, copas=[7, 0, 0, 0], rules=rules)
    found = hint(round_.view(0), blank_sheet(round_), random.Random(1))
    assert (found.card, found.reason) == (Card("AH"), Reason(kind))


def test_an_expected_saving_is_held_to_its_figure() -> None:
    hands = ["AH 2H", "5H 2S", "4H 3S", "3H 4S"]
    round_ = Round.from_position(hands, leader=1, copas=[5, 0, 0, 0]).play_all("5H 4H 3H")
    # All ten again would cost 20, so the ace is no prize here; the two keeps it to 15.
    sheet = history(["10 0 0 0"])
    assert hint(round_.view(0), sheet, random.Random(1)).card == Card("2H")
    saving = Reason("saves", other=Card("AH"), points=5)
    assert is_sound(saving, round_, sheet, Card("2H"))
    assert not is_sound(replace(saving, points=1), round_, sheet, Card("2H"))


def test_taking_copas_that_could_be_ducked_is_a_mistake_of_that_many_points() -> None:
    hands = ["AH 2H", "5H 2S", "4H 3S", "3H 4S"]
    round_ = Round.from_position(hands, leader=1, copas=[0, 5, 0, 0]).play_all("5H 4H 3H")
    verdict = review(round_.view(0), blank_sheet(round_), "AH", 1)
    assert (verdict.best.card, verdict.best.reason.kind) == (Card("2H"), "duck")
    assert (verdict.cost, verdict.error, verdict.is_mistake) == (5, 0, True)


def test_a_card_as_good_as_the_best_costs_nothing() -> None:
    round_ = Round.from_position(["2S 3S AD", "KS 2H 3H", "AS 4H 5H"], copas=[0, 2, 3])
    for card in ("2S", "3S"):
        verdict = review(round_.view(0), blank_sheet(round_), card, 1)
        assert (verdict.best.card, verdict.cost, verdict.is_mistake) == (Card(card), 0, False)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_a_hinted_card_is_not_called_a_mistake_on_other_samples(seed: int) -> None:
    round_ = midgame(random.Random(seed))
    view, sheet = round_.view(round_.turn), blank_sheet(round_)
    card = hint(view, sheet, random.Random(1)).card
    assert not review(view, sheet, card, 2).is_mistake


@pytest.mark.slow
def test_the_stated_error_matches_how_much_a_cost_varies_between_samples() -> None:
    round_ = Round.deal(3)
    view, score = checked_inputs(round_.view(round_.turn), blank_sheet(round_))
    plans = Plan(view.legal_cards[0]), Plan(view.legal_cards[-1])
    search = Search(view, score, random.Random(1))
    trials = [search.trial(plans, 256) for _ in range(40)]
    gaps = [trial[plans[0]].points.above(trial[plans[1]].points) for trial in trials]
    spread = statistics.stdev(gap.mean for gap in gaps)
    assert spread == pytest.approx(statistics.fmean(gap.error for gap in gaps), rel=0.3)
