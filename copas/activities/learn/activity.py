"""The course as an activity: its links, its actions and what it stores."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import htpy as h

from copas import formulas
from copas.activities.base import Activity, Visit
from copas.activities.learn.causes import cause_of
from copas.activities.learn.coached import CoachedRound
from copas.activities.learn.course import (
    FIRST_PART,
    HEARTS_PART,
    Lesson,
    Step,
    course,
)
from copas.activities.learn.end_view import end_view
from copas.activities.learn.map_view import map_view
from copas.activities.learn.progress import MAX_MISTAKES, PROGRESS, STORED_PROGRESS, Progress
from copas.activities.learn.state import AtMap, AtStep, CoursePage, Place
from copas.activities.learn.step_view import awaited_round_view, step_view
from copas.formulas import Fact, Formula, all_of, equal, first, matched, negated, when
from copas.i18n import Translator
from copas.records.links import MAX_LINK_LENGTH
from copas.records.mistakes import CHECK, MISTAKES, NEW, stored_standings
from copas.records.rule_set import RULE_SET, RuleSet, are_same, as_stored, either
from copas.ui.action import Action
from copas.ui.any_rules import LINKED_RULE_SET, STORED_RULE_SET

_WITHOUT_PYTHON = (FIRST_PART, HEARTS_PART)
# The build's pictures for any teacher's link, and for any link that leads nowhere.
_TABLE, _NOWHERE = "_table", "_nowhere"
_STANDINGS = stored_standings()
_ANY_LINK = {
    _TABLE: AtMap(formulas.LINK, table=LINKED_RULE_SET),
    _NOWHERE: AtMap(formulas.LINK, bad_link=_NOWHERE),
}


class Learn(Activity[CoursePage]):
    slots = (PROGRESS, RULE_SET, MISTAKES)
    resumes = (PROGRESS, RULE_SET)

    def start(self, visit: Visit) -> CoursePage:
        return self.follow(CoursePage(AtMap(), Progress(), RuleSet()), visit)

    def follow(self, state: CoursePage, visit: Visit) -> CoursePage:
        place = (visit.any_reader and _ANY_LINK.get(visit.link)) or _place(visit.link)
        state = _going(self.sync(state, visit), place)
        if not (isinstance(place, AtMap) and place.table):
            return state
        # Rules that the reader already has are replaced only when they say so.
        table, own = place.table, state.rule_set
        adopts = all_of([are_same(own, RuleSet()), negated(are_same(own, table))])
        if isinstance(adopts, Formula):
            return replace(state, rule_set=either(adopts, table, own), adopted=adopts)
        return replace(state, rule_set=table, adopted=True) if adopts else state

    def sync(self, state: CoursePage, visit: Visit) -> CoursePage:
        if visit.any_reader:
            return CoursePage(state.place, STORED_PROGRESS, STORED_RULE_SET, mistakes=_STANDINGS)
        if queue := MISTAKES.read(visit.stored):
            state = replace(state, mistakes=queue.standings, slipped=False)
        if progress := PROGRESS.read(visit.stored):
            state = replace(state, progress=state.progress.joined(progress))
        rule_set = RULE_SET.read(visit.stored)
        return replace(state, rule_set=rule_set, adopted=False) if rule_set else state

    def act(self, state: CoursePage, action: Action) -> CoursePage:
        place = state.place
        if isinstance(place, AtStep) and (not place.work.solved or action.name == "review"):
            return _working(state, place, action)
        if action.name == "next" and (following := _after(place)):
            return _going(state, following)
        if isinstance(place, AtStep) and action.name == "again" and not place.step.review:
            progress = state.progress.arriving(None)
            return replace(state, place=AtStep.opening(place.step), progress=progress)
        if isinstance(place, AtMap) and place.table and place.table != state.rule_set:
            if action.name == "adopt":
                return replace(state, rule_set=place.table, adopted=True)
            if action.name == "decline":
                return replace(state, place=replace(place, declined=True))
        return state

    def view(self, state: CoursePage, t: Translator) -> h.Node:
        place = state.place
        if isinstance(place, AtStep):
            return step_view(state, place, t)
        return end_view(state, place, t) if isinstance(place, Lesson) else map_view(state, place, t)

    def link(self, state: CoursePage) -> Fact[str]:
        place = state.place
        return place.end_link if isinstance(place, Lesson) else place.link

    def save(self, state: CoursePage) -> Mapping[str, Fact[str | None]]:
        queue = {"version": MISTAKES.version, "positions": state.mistakes}
        return {
            **({MISTAKES.key: formulas.as_json(queue)} if state.slipped else {}),
            PROGRESS.key: state.progress.saved(),
            RULE_SET.key: when(state.adopted, as_stored(state.rule_set), None),
        }

    def prerender_routes(self) -> Iterator[str]:
        yield from ("", *_ANY_LINK)
        for lesson in course().lessons.values():
            yield from (*(step.link for step in lesson.steps), lesson.end_link)

    def fallback_route(self, link: Formula) -> Fact[str]:
        """As `Course.find` has it. Python takes a round in play, and a link that is too long."""
        last = matched(link, "([^/]*)$")
        rounds = "|".join(name for name, step in course().steps.items() if step.is_whole_round)
        found: list[tuple[object, Fact[str]]] = [
            *((equal(link, name), each.steps[0].link) for name, each in course().lessons.items()),
            *((equal(last, name), step.link) for name, step in course().steps.items()),
            (matched(link, f"^(?=.{{{MAX_LINK_LENGTH + 1}}})(.)"), formulas.ASK_PYTHON),
            (matched(link, f"(?:^|/)({rounds})/"), formulas.ASK_PYTHON),
            (matched(link, "(=)"), _TABLE),
        ]
        return first(found, _NOWHERE)

    def needs_python(self, state: CoursePage) -> bool:
        if not isinstance(state.place, AtStep):
            return False
        step = state.place.step
        return step.is_whole_round or course().lessons[step.lesson_id].part not in _WITHOUT_PYTHON

    def loading_view(self, state: CoursePage, t: Translator) -> h.Node:
        place = state.place
        if isinstance(place, AtStep) and place.step.is_whole_round:
            return awaited_round_view(state, place.step, t)
        return self.view(state, t)

    def prefetch_routes(self, state: CoursePage) -> Iterable[str]:
        place = state.place
        if isinstance(place, AtMap):
            return [course().part_steps(FIRST_PART)[0].link]
        lesson = course().lessons[place.step.lesson_id] if isinstance(place, AtStep) else place
        if lesson == course().first_check:
            # The round is near. All that the check may lead back to comes first, so that
            # fetching Python slows none of it.
            return ["", *(step.link for step in course().part_steps(FIRST_PART))]
        following = _after(place)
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
        if isinstance(step, Step) and isinstance(step.task, CoachedRound):
            return AtStep(step, step.task.at(position))
        return AtMap(link, table=RuleSet.from_link(link))
    except ValueError:
        return AtMap(link, bad_link=link)


def _after(place: Place) -> Place | None:
    """Where Next leads."""
    if isinstance(place, AtStep):
        lesson = course().lessons[place.step.lesson_id]
        rest = lesson.steps[lesson.steps.index(place.step) + 1 :]
        return AtStep.opening(rest[0]) if rest else lesson
    following = course().after(place) if isinstance(place, Lesson) else None
    return AtStep.opening(following.steps[0]) if following else None


def _going(state: CoursePage, place: Place) -> CoursePage:
    step = place.step if isinstance(place, AtStep) else None
    return replace(state, place=place, progress=state.progress.arriving(step))


def _working(state: CoursePage, place: AtStep, action: Action) -> CoursePage:
    step, progress, work = place.step, state.progress, place.work.act(action)
    if work is place.work:
        return state
    if not isinstance(work, CoachedRound):
        if step.review and (work.mistakes or work.shows_solution):
            mistakes = formulas.put(state.mistakes, f"{CHECK}/{step.id}", NEW)
            state = replace(state, mistakes=mistakes, slipped=True)
        if work.mistakes:
            progress = progress.helping(step, 1, step.review and cause_of(step, work))
            # Progress alone keeps the count, which leaves the build far fewer states to draw.
            work = replace(work, mistakes=0)
        elif action.name == "hint":
            progress = progress.helping(step, MAX_MISTAKES if work.shows_solution else 0, None)
    if work.solved:
        progress = progress.finishing(step)
    return replace(state, place=AtStep(step, work), progress=progress)


ACTIVITY = Learn()
