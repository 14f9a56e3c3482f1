"""The course as an activity: its links, and its verdict on each action."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.learn.coached import CoachedRound
from copas.activities.learn.drawing import star_labels
from copas.activities.learn.end_view import end_view
from copas.activities.learn.map_view import map_view
from copas.activities.learn.outline import outline
from copas.activities.learn.state import AtMap, AtStep, Place
from copas.activities.learn.step_view import awaited_round_view, step_view
from copas.exercises.course.causes import cause_of
from copas.exercises.course.course import FIRST_PART, HEARTS_PART, Lesson, Step, course
from copas.i18n import Translator
from copas.records.links import MAX_LINK_LENGTH
from copas.records.mistakes import MISTAKES
from copas.records.progress import PROGRESS
from copas.records.rule_set import NOTATION, RULE_SET, RuleSet
from copas.ui.action import Action

_WITHOUT_PYTHON = (FIRST_PART, HEARTS_PART)
# The prerendered routes for any teacher's link, and for any link that leads nowhere.
_TABLE, _NOWHERE = "_table", "_nowhere"
# The marks after which the script gives so many stars.
_COSTING_STARS = {2: "hint", 1: "solution"}


class Learn(Activity[Place]):
    slots = (PROGRESS, RULE_SET, MISTAKES)  # which `script.js` reads and writes
    resumes = (PROGRESS, RULE_SET)
    fallback_route = _NOWHERE

    def start(self, visit: Visit) -> Place:
        if visit.prerendering and visit.link == _TABLE:
            return AtMap(_TABLE, from_teacher=True)
        return _place(visit.link)

    def act(self, state: Place, action: Action) -> Place:
        if isinstance(state, AtStep) and (not state.attempt.solved or action.name == "review"):
            return _judged(state, action)
        if action.name == "next":
            return _after(state) or state
        if action.name == "again" and isinstance(state, AtStep) and not state.step.review:
            again = {"kind": "again", "step": state.step.id}
            return replace(AtStep.opening(state.step), marks=(again,))
        if action.name == "decline" and isinstance(state, AtMap):
            return replace(state, declined=True)
        return state

    def view(self, state: Place, t: Translator) -> h.Node:
        if isinstance(state, AtStep):
            return step_view(state, t)
        return end_view(state, t) if isinstance(state, Lesson) else map_view(state, t)

    def link(self, state: Place) -> str:
        return state.end_link if isinstance(state, Lesson) else state.link

    def script_data(self, t: Translator) -> Mapping[str, object]:
        rounds = [step.id for step in course().steps.values() if step.is_whole_round]
        formats = {"notation": NOTATION, "longestLink": MAX_LINK_LENGTH}
        return {"lessons": outline(t), "rounds": rounds, **formats, **star_labels(t)}

    def marks(self, state: Place) -> Sequence[Mapping[str, str]]:
        return state.marks if isinstance(state, AtStep) else ()

    def prerender_routes(self) -> Iterator[str]:
        yield from ("", _TABLE, _NOWHERE)
        for lesson in course().lessons.values():
            yield from (*(step.link for step in lesson.steps), lesson.end_link)

    def needs_python(self, state: Place) -> bool:
        if not isinstance(state, AtStep):
            return False
        step = state.step
        return step.is_whole_round or course().lessons[step.lesson_id].part not in _WITHOUT_PYTHON

    def loading_view(self, state: Place, t: Translator) -> h.Node:
        if isinstance(state, AtStep) and state.step.is_whole_round:
            return awaited_round_view(state.step, t)
        return self.view(state, t)

    def prefetch_routes(self, state: Place) -> Iterable[str]:
        if isinstance(state, AtMap):
            return [course().part_steps(FIRST_PART)[0].link]
        lesson = course().lessons[state.step.lesson_id] if isinstance(state, AtStep) else state
        if lesson == course().first_check:
            # The round is near. All that the check may lead back to comes first, so that
            # fetching Python slows none of it.
            return ["", *(step.link for step in course().part_steps(FIRST_PART))]
        following = _after(state)
        if isinstance(following, Lesson):
            following = _after(following)
        return [following.step.link] if isinstance(following, AtStep) else []


def _place(link: str) -> Place:
    found = course().find(link)
    if found:
        return AtStep.opening(found) if isinstance(found, Step) else found
    step_link, _, position = link.rpartition("/")
    step = course().find(step_link)
    try:
        if isinstance(step, Step) and step.is_whole_round:
            return AtStep(step, CoachedRound.dealt(step.data["seed"]).at(position))
        return AtMap(link, from_teacher=bool(link and RuleSet.from_link(link)))
    except ValueError:
        return AtMap(link, is_bad_link=True)


def _after(place: Place) -> Place | None:
    """Where Next leads."""
    if isinstance(place, AtStep):
        lesson = course().lessons[place.step.lesson_id]
        rest = lesson.steps[lesson.steps.index(place.step) + 1 :]
        return AtStep.opening(rest[0]) if rest else lesson
    following = course().after(place) if isinstance(place, Lesson) else None
    return AtStep.opening(following.steps[0]) if following else None


def _judged(place: AtStep, action: Action) -> AtStep:
    """The step after the action, with the marks from which the script keeps progress."""
    step, attempt = place.step, place.attempt.act(action)
    if attempt is place.attempt:
        return place
    marks = []
    if not isinstance(attempt, CoachedRound):
        if attempt.mistakes:
            cause = step.review and cause_of(step, attempt)
            marks.append({"kind": "mistake", "cause": cause or ""})
            # The script keeps the count, which leaves the build far fewer states to draw.
            attempt = replace(attempt, mistakes=0)
        elif action.name == "hint":
            marks.append({"kind": "solution" if attempt.saw_solution else "hint"})
    elif attempt.solved and attempt.stars in _COSTING_STARS:
        marks.append({"kind": _COSTING_STARS[attempt.stars]})
    if attempt.solved:
        marks.append({"kind": "solved"})
    return AtStep(step, attempt, tuple({**mark, "step": step.id} for mark in marks))


ACTIVITY = Learn()
