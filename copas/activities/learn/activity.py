"""The course as an activity: its links, its actions and what it stores."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace

import htpy as h

from copas.activities.base import Action, Activity, Visit
from copas.activities.learn.course import SOLVED_FILE, Lesson, Step, course, lesson_files
from copas.activities.learn.end_view import end_view
from copas.activities.learn.map_view import map_view
from copas.activities.learn.progress import MAX_STARS, PROGRESS, Progress
from copas.activities.learn.state import AtMap, AtStep, State
from copas.activities.learn.step_view import step_view
from copas.activities.parts.links import read_fields, write_fields
from copas.activities.parts.rule_set import RULE_SET, RuleSet
from copas.i18n import Translator


class Learn(Activity[State]):
    slots = (PROGRESS, RULE_SET)

    def start(self, visit: Visit) -> State:
        return self.follow(State(AtMap(), Progress(), RuleSet()), visit)

    def follow(self, state: State, visit: Visit) -> State:
        state = replace(self.sync(state, visit), place=_place(visit.link))
        table = state.place.table if isinstance(state.place, AtMap) else None
        # Rules that the reader already has are replaced only when they say so.
        if table and table != state.rule_set == RuleSet():
            return replace(state, rule_set=table, adopted=True)
        return state

    def sync(self, state: State, visit: Visit) -> State:
        state = replace(state, progress=state.progress.joined(PROGRESS.read(visit.stored)))
        stored = RULE_SET.read(visit.stored)
        return replace(state, rule_set=stored, adopted=False) if stored else state

    def act(self, state: State, action: Action) -> State:
        place = state.place
        if isinstance(place, AtStep):
            return _act_in_step(state, place, action)
        if isinstance(place, Lesson):
            following = course().after(place)
            if action.name == "next" and following:
                return replace(state, place=AtStep.opening(following.steps[0]))
        elif place.table and place.table != state.rule_set:
            if action.name == "adopt":
                return replace(state, rule_set=place.table, adopted=True)
            if action.name == "decline":
                return replace(state, place=replace(place, declined=True))
        return state

    def view(self, state: State, t: Translator) -> h.Node:
        place = state.place
        if isinstance(place, AtStep):
            return step_view(state, place, t)
        return end_view(state, place, t) if isinstance(place, Lesson) else map_view(state, place, t)

    def link(self, state: State) -> str:
        place = state.place
        if isinstance(place, AtMap):
            return write_fields(place.table.fields()) if place.table else place.bad_link
        return place.step.link if isinstance(place, AtStep) else place.end_link

    def save(self, state: State) -> Mapping[str, str]:
        progress = PROGRESS.write(state.progress) if state.progress != Progress() else {}
        return progress | (RULE_SET.write(state.rule_set) if state.adopted else {})

    def pictures(self) -> Iterable[str]:
        return [step.link for step in course().steps.values()]

    def prepare(self) -> Mapping[str, str]:
        from copas.activities.learn.soundness import solved

        return {SOLVED_FILE: json.dumps(solved(lesson_files()), separators=(",", ":"))}


def _place(link: str) -> AtMap | AtStep | Lesson:
    found = course().find(link)
    if found:
        return AtStep.opening(found) if isinstance(found, Step) else found
    try:
        return AtMap(table=RuleSet.from_fields(read_fields(link)))
    except (KeyError, ValueError):
        return AtMap(bad_link=link)


def _act_in_step(state: State, place: AtStep, action: Action) -> State:
    step, progress = place.step, state.progress
    if place.work.solved and action.name == "next":
        lesson = course().lessons[step.lesson_id]
        rest = lesson.steps[lesson.steps.index(step) + 1 :]
        return replace(state, place=AtStep.opening(rest[0]) if rest else lesson)
    if place.work.solved and action.name == "again":
        return replace(state, place=AtStep.opening(step))
    work = place.work.act(action)
    if work is place.work:
        return state
    place = AtStep(step, work)
    if step.review and place.stars < MAX_STARS:
        progress = progress.missing(step)
    if work.solved:
        progress = progress.finishing(step, place.stars)
    return replace(state, place=place, progress=progress)


ACTIVITY = Learn()
