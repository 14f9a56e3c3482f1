from collections import Counter
from functools import cache

import pytest

from copas.bots.solver import solve
from copas.exercises.choice import Answer, ChoiceQuestion, Ordering
from copas.exercises.drills.dice import Dice
from copas.exercises.drills.endings import obvious_card
from copas.exercises.drills.kinds import DRILLS
from copas.i18n import LANGUAGES, translator

QUESTIONS = [kind for kind, d in DRILLS.items() if isinstance(d.make(Dice(0)), ChoiceQuestion)]


@cache
def sample(kind, count=300):
    return [DRILLS[kind].make(Dice(number)) for number in range(count)]


@pytest.mark.parametrize("kind", QUESTIONS)
def test_each_question_offers_its_solution_and_explains_every_wrong_tap(kind):
    for question in sample(kind):
        assert set(question.solution) <= set(question.options)
    for question in sample(kind)[:20]:
        right = Answer(question.solution, done=True)
        assert question.is_right(right)
        taps = (
            [(option,) for option in question.options]
            if not isinstance(question, Ordering)
            else [question.options]
        )
        for t in (translator(language.code) for language in LANGUAGES):
            assert question.reasons(t) and question.hint(t) and question.prompt(t)
            for attempt in (Answer(tap, done=True) for tap in taps):
                assert question.is_right(attempt) or question.what_is_wrong(attempt, t)


def trick_cases(question):
    trick, best = question.trick, question.trick.winning_card
    yield trick.players
    yield from (best.rank + card.rank for card in trick.cards if best.beats(card))
    if any(card.strength > best.strength for card in trick.cards):
        yield "higher card of another suit"


def score_cases(question):
    line = question.sheet.rounds[-1]
    yield len(line.copas)
    yield line.reasons[question.seat], line.sweeper is not None, 10 in line.copas


def outcome_cases(question):
    sheet = question.sheet
    cases = {
        "tied winners": len(sheet.winners) > 1,
        "tied losers": len(sheet.losers) > 1,
        "several burst": len(sheet.burst) > len(sheet.losers) > 0,
        "draw": sheet.is_over and not sheet.winners,
        "pending": sheet.pending is not None,
        "exactly 51": 51 in sheet.totals,
        "goes on": not sheet.is_over,
    }
    return [len(sheet.players), *(name for name, holds in cases.items() if holds)]


def playable_cases(question):
    yield "lead" if question.round_.trick.led is None else question.solution == question.options


RARE = {
    "trick": (trick_cases, [3, 5, "7K", "JQ", "higher card of another suit"]),
    "pile": (lambda question: question.solution, ["0", "10"]),
    "playable": (playable_cases, ["lead", True, False]),
    "round": (
        score_cases,
        [3, 5, ("bonus_owed", False, True), ("swept", True, True), ("pays_for_sweep", True, True)],
    ),
    "bonus": (
        score_cases,
        [
            ("bonus_erased", False, False),
            ("bonus_failed", False, False),
            ("bonus_failed", False, True),  # all ten again
            ("bonus_erased", False, True),  # someone else takes all ten
            ("erased_but_pays_for_sweep", True, True),
            ("bonus_failed", True, True),  # a sweep in one's own bonus round
        ],
    ),
    "outcome": (
        outcome_cases,
        [3, 5, "tied winners", "tied losers", "several burst", "draw", "pending", "exactly 51"],
    ),
}


@pytest.mark.parametrize("kind", RARE)
def test_each_rare_case_comes_up_at_least_once_in_twenty_questions(kind):
    cases_of, wanted = RARE[kind]
    seen = Counter(case for question in sample(kind) for case in cases_of(question))
    assert [case for case in wanted if seen[case] < len(sample(kind)) / 20] == []


@pytest.mark.parametrize(("level", "cards"), [("easy", 3), ("medium", 4), ("hard", 5)])
def test_an_ending_asks_for_the_best_result_and_most_first_cards_miss_it(level, cards):
    for ending in (question.ending for question in sample(level, 10)):
        start, right = ending.start, ending.right_cards(ending.start)
        assert len(start.hands[start.turn]) == cards
        assert ending.goal.target == solve(start).value
        assert 0 < 2 * len(right) <= len(start.legal_cards)
        assert level == "easy" or obvious_card(start) not in right
