"""The drills: one question after another, mixed or of one kind."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.drills.state import LINK_VERSION, DrillsPage
from copas.activities.drills.view import view
from copas.exercises.drills.dice import Dice
from copas.exercises.drills.kinds import DRILLS, DrillId
from copas.i18n import Translator
from copas.records.drills import OPENING_QUESTION, RECORD, DrillRecord
from copas.records.links import BadLink, read_path
from copas.records.mistakes import DRILL, MISTAKES, MistakeQueue, stored_mistakes
from copas.ui.action import Action

_LINK = rf"{LINK_VERSION}/({'|'.join(DRILLS)})(?:/([0-9]{{1,9}})(/only)?)?"
_QUESTION_SEEDS, _NEXT_SEEDS = 10**9, 2**48


class Drills(Activity[DrillsPage]):
    slots = (RECORD, MISTAKES)

    def start(self, visit: Visit) -> DrillsPage:
        dice, bad_link = Dice(visit.seed), ""
        asked, only = DrillId.parse(OPENING_QUESTION), False
        try:
            asked, only = _read_link(visit.link, dice) if visit.link else (asked, only)
        except BadLink:
            bad_link = visit.link
        opened = _asking(asked, only, dice, DrillRecord(), MistakeQueue())
        return self.sync(replace(opened, bad_link=bad_link), visit)

    def act(self, state: DrillsPage, action: Action) -> DrillsPage:
        if action.name == "next" and state.attempt.is_finished:
            return replace(_move_on(state, state.asked.kind if state.only else ""), by_next=True)
        if action.name == "choose":
            kind = action.fields.get("kind", action.value)
            return _move_on(state, kind) if kind in ("", *DRILLS) else state
        attempt = state.attempt.act(action)
        if attempt == state.attempt:
            return state
        state = replace(state, attempt=attempt, bad_link="")
        if attempt.is_right is None or state.counted or state.is_repeat:
            return state
        record = state.record.after(str(state.asked), right=attempt.is_right)
        if not attempt.is_right:
            state = replace(state, mistakes=state.mistakes.adding(f"{DRILL}/{state.asked}"))
        return replace(state, record=record, counted=True)

    def view(self, state: DrillsPage, t: Translator) -> h.Node:
        return view(state, t)

    def link(self, state: DrillsPage) -> str:
        return state.link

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


def _read_link(link: str, dice: Dice) -> tuple[DrillId, bool]:
    """The question, and whether to keep to its kind. `1/bonus` starts a run of that kind."""
    kind, seed, only = read_path(link, _LINK)
    return DrillId(kind, int(seed or dice.below(_QUESTION_SEEDS))), bool(only or not seed)


def _asking(
    asked: DrillId, only: bool, dice: Dice, record: DrillRecord, mistakes: MistakeQueue
) -> DrillsPage:
    attempt = asked.question.begin(one_try=True)
    return DrillsPage(asked, only, attempt, dice.below(_NEXT_SEEDS), record, mistakes)


def _move_on(state: DrillsPage, kind: str) -> DrillsPage:
    """To a new question of that kind, or from the mix if it is empty."""
    dice = Dice(state.next_seed)
    asked = DrillId(kind or dice.pick(_mix(state)), dice.below(_QUESTION_SEEDS))
    return _asking(asked, bool(kind), dice, state.record, state.mistakes)


def _mix(state: DrillsPage) -> list[str]:
    """The missed kinds, unless one was just asked: so they come back soon, but not every time."""
    last, owed = state.asked.kind, state.record.owed
    others = [kind for kind in DRILLS if kind != last]
    missed = [kind for kind in others if kind in owed]
    usual = [kind for kind in others if DRILLS[kind].mixed]
    return missed if missed and last not in owed else usual


ACTIVITY = Drills()
