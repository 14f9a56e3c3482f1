"""Entering, correcting and removing rounds."""

from dataclasses import replace

from copas.activities.base import Action
from copas.activities.score.draft import Draft
from copas.activities.score.game import MAX_PAD_ROUNDS, Entry, Game
from copas.activities.score.pad import Correction
from copas.activities.score.state import Done, State
from copas.engine.cards import ALL_COPAS

SWEEP = "sweep"
NO_SWEEP = "no-sweep"


def index_in(action: Action, count: int) -> int | None:
    """The action's value, if it is a whole number below `count`."""
    return {str(index): index for index in range(count)}.get(action.value)


def possible_sweeper(draft: Draft, game: Game) -> int | None:
    copas = draft.copas or ()
    return copas.index(ALL_COPAS) if ALL_COPAS in copas and game.rule_set.rules.sweep else None


def act_on_rounds(state: State, game: Game, action: Action) -> State:
    pad, draft = state.pad, state.pad.open_draft
    match action.name:
        case "edit" if (index := index_in(action, len(game.entries))) is not None:
            correction = Correction(index, Draft.of(game.entries[index]))
            return state.with_pad(replace(pad, correction=correction))
        case "cancel" if pad.correction:
            return state.with_pad(replace(pad, correction=None))
        case "remove" if pad.correction:
            shorter = replace(pad, game=game.without_round(pad.open_index), correction=None)
            return state.with_pad(shorter, Done("removed", pad))
        case "seat" if draft and (seat := index_in(action, len(game.players))) is not None:
            return state.with_pad(pad.with_draft(replace(draft, seat=seat)))
        case "count" if draft and (count := index_in(action, ALL_COPAS + 1)) is not None:
            return state.with_pad(pad.with_draft(draft.with_count(count)))
        case "erase" if draft:
            return state.with_pad(pad.with_draft(draft.without_last()))
        case "save" if draft:
            return _save(state, game, draft, action.value)
    return state


def _save(state: State, game: Game, draft: Draft, answer: str) -> State:
    if draft.copas is None:
        return replace(state, problem="unfinished")
    if state.pad.open_index >= MAX_PAD_ROUNDS:
        return replace(state, problem="too_many_rounds")
    sweeper = possible_sweeper(draft, game)
    if answer not in (("",) if sweeper is None else (SWEEP, NO_SWEEP)):
        return state
    entry = Entry(draft.copas, sweeper if answer == SWEEP else None)
    done = Done("corrected" if state.pad.correction else "saved", state.pad)
    return state.with_pad(state.pad.with_entry(game, entry), done)
