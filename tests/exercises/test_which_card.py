import hashlib
import json
import random
from dataclasses import replace
from functools import cache

import pytest

from copas.exercises.choice import Answer
from copas.exercises.drills import cards, prepare
from copas.exercises.drills.dice import Dice
from copas.exercises.drills.pool import POOL
from copas.i18n import translator
from scripts.audit_coach import is_sound
from scripts.find_choices import is_clear
from tests.activities.play.tab import new_game
from tests.activities.reader import Reader


def test_the_pool_is_frozen_since_links_count_into_it():
    positions = " ".join(str(cards.position(number)) for number in POOL)
    assert hashlib.sha256(positions.encode()).hexdigest()[:16] == "d51eec7d296bd081"


@pytest.mark.slow
def test_every_position_has_a_clear_choice_and_a_true_reason(monkeypatch):
    monkeypatch.setattr(cards, "verdicts_at", cache(cards.verdicts_at))
    for number in POOL:
        question = cards.judged(number)
        round_, best = question.round_, question.best
        assert is_clear(cards.verdicts_at(round_, number)), number
        assert is_sound(best.reason, round_, new_game(0, round_.players).sheet, best.card), number


def test_the_other_hands_are_hidden():
    for number in POOL[:5]:
        round_ = cards.position(number)
        view = round_.view(round_.turn)
        question = cards.judged(number)
        picture = str(question.view(Answer(), translator("en")))
        assert not [card for card in view.unseen if f'data-card="{card}"' in picture]


def test_equal_cards_are_accepted_and_a_worse_one_is_told_its_cost():
    link = next(
        link
        for link in (f"1/card/{number}" for number in range(99))
        if len(Reader("drills", link).state.attempt.question.solution) > 1
    )
    question = Reader("drills", link).state.attempt.question
    for card in question.options:
        reader = Reader("drills", link)
        reader.click("answer", card)
        is_right = card in question.solution
        assert reader.state.record.streak == is_right
        assert ("costs you" in reader.text) == ("Lesson:" in reader.text) != is_right
        assert all(words in reader.text for words in ("The coach would", "about as good"))


def test_the_builds_verdicts_are_those_worked_out_live(monkeypatch):
    some = tuple(random.Random(1).sample(POOL, 8))
    monkeypatch.setattr(cards, "POOL", some)
    monkeypatch.setattr(prepare, "POOL", some)
    live = [cards.which_card(Dice(seed)) for seed in range(16)]
    prepared = json.loads(prepare.files()[cards.JUDGED_FILE])
    monkeypatch.setattr(cards, "_judged_by_the_build", lambda: prepared)
    monkeypatch.delattr(cards, "judged")
    for seed, question in enumerate(live):
        costs = tuple((card, round(cost, 1)) for card, cost in question.costs)
        assert cards.which_card(Dice(seed)) == replace(question, costs=costs)


def test_a_wrong_card_is_compared_with_the_best_and_with_no_other():
    reader = Reader("drills", "1/card/339895410/only")
    reader.click("answer", "7C")
    assert "the seven of clubs costs you 1.7 points more than the king of hearts" in reader.text
    assert "jack of spades" not in reader.text
    assert "seven of clubs (wrong answer)" in reader.html
