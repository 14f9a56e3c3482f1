"""The drills: one question after another, mixed or of one kind."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.drills.state import LINK_VERSION, DrillsPage
from copas.activities.drills.view import view
from copas.bots.themes import THEMES, Theme
from copas.exercises.drills.dice import Dice
from copas.exercises.drills.kinds import DRILLS, DrillId
from copas.exercises.drills.puzzles import next_puzzle
from copas.i18n import Translator
from copas.records.drills import OPENING_QUESTION, PUZZLE, RECORD, WHICH_CARD, DrillRecord, drill_of
from copas.records.links import BadLink, read_path
from copas.records.mistakes import DRILL, MISTAKES, MistakeQueue, stored_mistakes
from copas.records.puzzles import PUZZLES, PuzzleRecord
from copas.ui.action import Action

_THEMES: Final[dict[str, Theme]] = {theme: theme for theme in THEMES}
_RUNS: Final = (*DRILLS, *THEMES)
_LINK: Final = rf"{LINK_VERSION}/({'|'.join(_RUNS)})(?:/([0-9]{{1,9}})(?:/([a-z-]+))?)?"
_QUESTION_SEEDS, _NEXT_SEEDS = 10**9, 2**48


class Drills(Activity[DrillsPage]):
    slots = (RECORD, MISTAKES, PUZZLES)

    def start(self, visit: Visit) -> DrillsPage:
        asked = DrillId.parse(OPENING_QUESTION)
        attempt = asked.question.begin(one_try=True)
        blank = DrillsPage(asked, False, attempt, 0, DrillRecord(), MistakeQueue(), PuzzleRecord())
        return self.follow(blank, visit)

    def act(self, state: DrillsPage, action: Action) -> DrillsPage:
        if action.name == "next" and state.attempt.is_finished:
            return replace(_move_on(state, state.run), by_next=True)
        if action.name == "choose":
            run = action.fields.get("kind", action.value)
            return _move_on(state, run) if run in ("", *_RUNS) else state
        attempt = state.attempt.act(action)
        if attempt == state.attempt:
            return state
        state = replace(state, attempt=attempt, bad_link="")
        if attempt.is_right is None or state.counted:
            return state
        asked, right = state.asked, attempt.is_right
        if asked.kind == PUZZLE:
            # Even a repeat, or the last puzzle of a theme would be asked for ever.
            was = state.puzzles.answers.get(asked.seed, right) if state.is_repeat else right
            state = replace(state, puzzles=state.puzzles.after(asked.seed, right=was))
        if state.is_repeat:
            return state
        if not right:
            state = replace(state, mistakes=state.mistakes.adding(f"{DRILL}/{asked}"))
        record = state.record.after(str(asked), right=right)
        return replace(state, record=record, counted=True)

    def view(self, state: DrillsPage, t: Translator) -> h.Node:
        return view(state, t)

    def link(self, state: DrillsPage) -> str:
        return state.link

    def follow(self, state: DrillsPage, visit: Visit) -> DrillsPage:
        # Storage may be blocked, and then the state holds the only records.
        state = self.sync(state, visit)
        try:
            return _opened(replace(state, next_seed=visit.seed), visit.link)
        except BadLink:
            return replace(state, next_seed=visit.seed, bad_link=visit.link)

    def save(self, state: DrillsPage) -> Mapping[str, str]:
        record = RECORD.write(state.record) if state.record != DrillRecord() else {}
        return record | state.mistakes.saved | state.puzzles.saved

    def sync(self, state: DrillsPage, visit: Visit) -> DrillsPage:
        return replace(
            state,
            record=RECORD.read(visit.stored) or state.record,
            mistakes=stored_mistakes(visit.stored, state.mistakes),
            puzzles=PUZZLES.read(visit.stored) or state.puzzles,
        )


def _opened(state: DrillsPage, link: str) -> DrillsPage:
    """`1/bonus` starts a run of that kind, and `1/voids` of that theme's puzzles."""
    kind, seed, then = read_path(link or f"{LINK_VERSION}/{OPENING_QUESTION}", _LINK)
    if not seed:
        return _move_on(state, kind)
    asked, run = DrillId(kind, int(seed)), kind if then == "only" else then or ""
    may_follow = ("", kind, *THEMES) if kind == PUZZLE else ("", kind)
    if kind not in DRILLS or not asked.exists or run not in may_follow or then == kind:
        raise BadLink("no such question")
    return _asking(state, asked, run, Dice(state.next_seed))


def _asking(state: DrillsPage, asked: DrillId, run: str, dice: Dice) -> DrillsPage:
    attempt, records = asked.question.begin(one_try=True), (state.record, state.mistakes)
    next_seed = dice.below(_NEXT_SEEDS)
    return DrillsPage(
        asked, bool(run), attempt, next_seed, *records, state.puzzles, _THEMES.get(run)
    )


def _move_on(state: DrillsPage, run: str) -> DrillsPage:
    """To a new question of that kind or theme, or from the mix if it is empty."""
    dice = Dice(state.next_seed)
    kind = run or dice.pick(_mix(state))
    if kind in (WHICH_CARD, PUZZLE, *THEMES):
        asked = DrillId(PUZZLE, next_puzzle(state.puzzles, _THEMES.get(run), dice))
    else:
        asked = DrillId(kind, dice.below(_QUESTION_SEEDS))
    return _asking(state, asked, run, dice)


def _mix(state: DrillsPage) -> list[str]:
    """The missed kinds, unless one was just asked: so they come back soon, but not every time."""
    last, owed = drill_of(state.asked.kind), state.record.owed
    others = [kind for kind in DRILLS if kind != last]
    missed = [kind for kind in others if kind in owed]
    usual = [kind for kind in others if DRILLS[kind].mixed]
    return missed if missed and last not in owed else usual


ACTIVITY = Drills()
