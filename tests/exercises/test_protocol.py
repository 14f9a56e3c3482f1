"""Every kind of question through the one protocol, using only the controls that it draws."""

import inspect
from functools import cache

import htpy as h
import pytest

from copas.exercises.choice import Ordering, Selection
from copas.exercises.course.course import course
from copas.exercises.course.kinds import KINDS
from copas.exercises.drills.kinds import DRILLS, DrillId
from copas.exercises.ending.question import EndingAttempt
from copas.exercises.origins import ask_again, origin_of
from copas.exercises.question import Question
from copas.hosts.prerender import offered_actions
from copas.i18n import LANGUAGES, translator
from copas.ui.action import Action
from tests.activities.mistakes.frozen import GAME
from tests.activities.reader import text_of

# The last step of each kind: the first "play" has no wrong card.
STEPS = {step.data["kind"]: step for step in course().steps.values()}
NAMES = [*(f"lesson/{kind}" for kind in KINDS), *(f"drill/{kind}" for kind in DRILLS), "game/"]


@cache
def question_for(name):
    source, kind = name.split("/")
    if source == "game":
        return ask_again(origin_of(GAME)).question
    return STEPS[kind].question if source == "lesson" else DrillId(kind, 7).question


@pytest.fixture(params=NAMES)
def question(request):
    return question_for(request.param)


@pytest.fixture(params=[language.code for language in LANGUAGES])
def t(request):
    return translator(request.param)


def html(attempt, t):
    return str(h.fragment[list(attempt.view(t))])


def press(attempt, t, name, value=""):
    assert Action(name, value) in offered_actions(html(attempt, t))
    attempt = attempt.act(Action(name, value))
    while steps := offered_actions(html(attempt, t), "data-auto"):
        attempt = attempt.act(*steps)
    return attempt


def choose(attempt, t, options):
    for option in options:
        attempt = press(attempt, t, "answer", option)
    return press(attempt, t, "check") if isinstance(attempt.question, Selection) else attempt


def solve(attempt, t):
    if not isinstance(attempt, EndingAttempt):
        question = attempt.question
        several = isinstance(question, Selection | Ordering)
        return choose(attempt, t, question.solution if several else question.solution[:1])
    while not attempt.solved:
        attempt = press(attempt, t, "play", str(attempt.ending.right_cards(attempt.round_)[0]))
    return attempt


def err(attempt, t):
    question = attempt.question
    if isinstance(attempt, EndingAttempt):
        right = attempt.ending.right_cards(attempt.round_)
        return press(attempt, t, "play", str(min(set(attempt.round_.legal_cards) - set(right))))
    if isinstance(question, Ordering):
        return choose(attempt, t, reversed(question.solution))
    return choose(attempt, t, sorted(set(question.options) - set(question.solution))[:1])


def test_every_class_of_question_is_tried_here():
    def classes(base):
        return {each for child in base.__subclasses__() for each in (child, *classes(child))}

    concrete = {each for each in classes(Question) if not inspect.isabstract(each)}
    assert {type(question_for(name)) for name in NAMES} == concrete


@pytest.mark.parametrize("one_try", [False, True])
def test_a_right_answer_finishes_it(question, t, one_try):
    attempt = question.begin(one_try=one_try)
    assert attempt.view(t).task and attempt.is_right is None and not attempt.is_finished
    assert attempt.act(Action("next")) is attempt
    attempt = solve(attempt, t)
    assert attempt.is_right and attempt.is_finished
    assert "notice right" in str(attempt.view(t).message)
    assert all(attempt.act(Action(name)) is attempt for name in ("hint", "undo", "check"))


def test_a_wrong_answer_is_explained_and_still_counts_once_it_is_put_right(question, t):
    attempt = err(question.begin(), t)
    assert attempt.is_right is False and not attempt.is_finished
    assert "notice wrong" in str(attempt.view(t).message)
    attempt = solve(press(attempt, t, "undo"), t)
    assert (attempt.is_finished, attempt.is_right, attempt.mistakes) == (True, False, 1)


def test_with_one_try_only_an_ending_goes_on_after_a_wrong_answer(question, t):
    attempt = err(question.begin(one_try=True), t)
    goes_on = isinstance(attempt, EndingAttempt)
    assert attempt.is_right is False and not attempt.solved
    assert attempt.is_finished != goes_on
    assert (attempt.act(Action("undo")) is not attempt) == goes_on


def test_hints_are_free_until_the_last_which_gives_the_solution(question, t):
    attempt, said = question.begin(("A lesson's own hint",)), []
    while t("Show the solution") not in text_of(attempt.view(t).control):
        attempt = press(attempt, t, "hint")
        said.append(text_of(attempt.view(t).message))
    assert said[0] == "A lesson's own hint" and attempt.is_right is None
    attempt = press(attempt, t, "hint")
    assert len({*said, text_of(attempt.view(t).message), ""}) == 4
    assert attempt.is_right is False and not attempt.is_finished
    if not isinstance(attempt, EndingAttempt):
        attempt = press(attempt, t, "undo")
    assert solve(attempt, t).is_finished


def test_with_one_try_a_hint_costs_nothing_and_only_an_ending_offers_more(question, t):
    attempt = press(question.begin(one_try=True), t, "hint")
    offers_more = Action("hint") in offered_actions(html(attempt, t))
    assert "notice plain" in str(attempt.view(t).message)
    assert offers_more == isinstance(attempt, EndingAttempt)
    assert offers_more == (attempt.act(Action("hint")) is not attempt)
    assert solve(attempt, t).is_right
