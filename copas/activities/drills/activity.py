"""The drills: one question after another, mixed or of one kind."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.drills.exercise import DrillsPage, exercise_for
from copas.activities.drills.question_link import QuestionLink, mixed_after, one_of, read_link
from copas.activities.drills.view import view
from copas.exercises.drills.dice import Dice
from copas.exercises.drills.kinds import DRILLS
from copas.i18n import Translator
from copas.records.drills import OPENING_QUESTION, RECORD, DrillRecord
from copas.records.links import BadLink
from copas.records.mistakes import DRILL, MISTAKES, stored_mistakes
from copas.ui.action import Action

OPENING = QuestionLink.asking(OPENING_QUESTION)
_SEEDS = 2**48


class Drills(Activity[DrillsPage]):
    slots = (RECORD, MISTAKES)

    def start(self, visit: Visit) -> DrillsPage:
        dice, asked, bad_link = Dice(visit.seed), OPENING, ""
        try:
            asked = read_link(visit.link, dice) if visit.link else OPENING
        except BadLink:
            bad_link = visit.link
        seed = dice.below(_SEEDS)
        opened = DrillsPage(asked, exercise_for(asked), DrillRecord(), seed, bad_link=bad_link)
        return self.sync(opened, visit)

    def act(self, state: DrillsPage, action: Action) -> DrillsPage:
        asked = state.asked
        if action.name == "next" and state.exercise.is_finished:
            return _move_on(state, asked.kind if asked.only else "", by_next=True)
        if action.name == "choose":
            kind = action.fields.get("kind", action.value)
            return _move_on(state, kind, by_next=False) if kind in ("", *DRILLS) else state
        exercise = state.exercise.act(action)
        if exercise == state.exercise:
            return state
        state = replace(state, exercise=exercise, bad_link="")
        if exercise.is_right is None or state.counted or state.is_repeat:
            return state
        record = state.record.after(asked.question, right=exercise.is_right)
        if not exercise.is_right:
            state = replace(state, mistakes=state.mistakes.adding(f"{DRILL}/{asked.question}"))
        return replace(state, record=record, counted=True)

    def view(self, state: DrillsPage, t: Translator) -> h.Node:
        return view(state, t)

    def link(self, state: DrillsPage) -> str:
        return str(state.asked)

    def follow(self, state: DrillsPage, visit: Visit) -> DrillsPage:
        opened = self.start(visit)
        if opened.bad_link:
            return replace(state, bad_link=opened.bad_link)
        # Storage may be blocked, and then the state holds the only record.
        return replace(opened, record=state.record, mistakes=state.mistakes)

    def save(self, state: DrillsPage) -> Mapping[str, str]:
        record = RECORD.write(state.record) if state.record != DrillRecord() else {}
        return record | state.mistakes.saved

    def sync(self, state: DrillsPage, visit: Visit) -> DrillsPage:
        mistakes = stored_mistakes(visit.stored, state.mistakes)
        return replace(state, record=RECORD.read(visit.stored) or state.record, mistakes=mistakes)


def _move_on(state: DrillsPage, kind: str, *, by_next: bool) -> DrillsPage:
    """To a new question of that kind, or from the mix if it is empty."""
    dice = Dice(state.seed)
    asked = one_of(kind, dice) if kind else mixed_after(state.asked.kind, state.record, dice)
    exercise, seed = exercise_for(asked), dice.below(_SEEDS)
    return DrillsPage(asked, exercise, state.record, seed, by_next, mistakes=state.mistakes)


ACTIVITY = Drills()
