import random

import pytest

from copas import Card, Round, Rules, Scoresheet, bots
from copas.bots.coach import hint
from copas.bots.report import decision_at, seed_at
from copas.exercises.sample_sheets import history
from tests.bots.positions import any_rules, blank_sheet, redealt

# Against beginners, a sweep from here came off in none of 60 other deals of the hidden cards.
ONE_TRICK_TAKEN = (
    "1-5CJS3H5HJH5D6DQD7DAD.2C4C7C3S4SAS2HQH7HJD.QCJCKC5SQS7S4HAH2DKD.3C6CAC2S6SKS6HKH3D4D-l2"
    "-p2D4DADJD"
)


def finished(round_, own, others="steady", seed=0):
    rng = random.Random(seed)
    while not round_.is_over:
        player = others if round_.turn else own
        round_ = round_.play(
            bots.choose(player, round_.view(round_.turn), blank_sheet(round_), rng)
        )
    return round_


def highest(view, sheet, rng):
    return max(view.legal_cards)


@pytest.mark.parametrize("seed", range(6))
def test_a_report_adds_up_at_any_table(seed):
    rules = any_rules(random.Random(seed))
    round_ = finished(Round.deal(seed, players=3 + seed % 3, rules=rules), "beginner")
    seat = seed % round_.players
    report = bots.review(round_, seat)
    assert report.decisions
    assert report.given_away == pytest.approx(sum(each.cost for each in report.decisions))
    for each in report.decisions:
        before = round_.rewind(each.place)
        assert (before.turn, round_.plays[each.place]) == (seat, each.played)
        assert each.best in before.legal_cards and len(before.legal_cards) > 1
        assert each.cost >= 0 and (each.best != each.played or each.cost == 0)
    assert report == bots.review(round_, seat, blank_sheet(round_), seed=0)


def test_following_the_hints_gives_nothing_away_and_careless_play_does():
    def hinted(view, sheet, rng):
        place = sum(len(trick.cards) for trick in (*view.tricks, view.trick))
        return hint(view, sheet, random.Random(seed_at(4, 0, place))).card

    assert bots.review(finished(Round.deal(3), hinted), seed=4).given_away == 0
    assert bots.review(finished(Round.deal(3), highest), seed=4).given_away > 1


@pytest.mark.parametrize("seed", range(4))
def test_the_hidden_cards_change_no_decision(seed):
    one = finished(Round.deal(seed), "steady").rewind(13)
    other, card = redealt(one, random.Random(seed)), one.legal_cards[0]
    judged = [decision_at(each.play(card), 13, blank_sheet(one), 0) for each in (one, other)]
    assert one.hands != other.hands and judged[0] == judged[1]


def test_a_hand_of_top_cards_is_hard_and_one_of_low_cards_is_easy():
    hands = [
        "2C 3C 2S 3S 2H 3H 4H 2D 3D 4D",
        "KC 7C JS KS QH JH 7H QD JD KD",
        "4C 5C 6C AC 4S 5S AS 5H AH 5D",
        "QC JC 6S QS 7S 6H KH 6D 7D AD",
    ]
    round_ = finished(Round.from_hands(hands, 0), "steady")
    assert [bots.review(round_, seat).hand for seat in (0, 1)] == ["easy", "hard"]


def test_a_bonus_round_raises_the_stakes_but_does_not_make_the_hand_harder():
    round_ = finished(Round.deal(5), "beginner")
    plain, bonus = bots.review(round_), bots.review(round_, sheet=history(["10 0 0 0"]))
    assert bonus.expected > plain.expected and bonus.hand == plain.hand
    assert bonus.points == round_.copas[0] + 10 * (round_.copas[0] > 0)


@pytest.mark.parametrize("seed", range(4))
def test_one_trick_is_too_little_to_urge_a_sweep_on(seed):
    round_ = Round.from_text(ONE_TRICK_TAKEN)
    advice = hint(round_.view(0), blank_sheet(round_), random.Random(seed))
    assert advice.reason.kind not in ("go_for_sweep", "go_for_all_ten")


@pytest.mark.parametrize(("sweeping", "aim"), [(0, "sweep"), (None, "all_ten")])
def test_a_prize_that_is_sure_is_the_aim(sweeping, aim):
    hands = ["AH 7H KS", "2H 3H 3S", "4H 4S 5S"]
    start = Round.from_position(hands, copas=[5, 0, 0], sweeping=sweeping)
    first, *_ = bots.review(finished(start, highest)).decisions
    assert (first.aim, first.cost) == (aim, 0)
    assert isinstance(first.best, Card)


def test_a_call_that_cannot_be_answered_names_the_cause():
    round_ = finished(Round.deal(1), "steady")
    part = finished(Round.from_position(["2H", "3S", "4S"], rules=Rules()), "steady")
    for arguments, error, words in [
        ((round_.rewind(9),), ValueError, "is not over"),
        ((part,), ValueError, "all ten copas"),
        ((round_.view(0),), TypeError, "a Round, not a SeatView"),
        ((round_, 4), ValueError, "seat"),
        ((round_, 0, Scoresheet(["A", "B", "C"])), ValueError, "the sheet has 3 players"),
        ((round_, 0, [0, 0, 0, 0]), TypeError, "Scoresheet"),
        ((round_, 0, None, "7"), ValueError, "seed"),
    ]:
        with pytest.raises(error, match=words):
            bots.review(*arguments)
