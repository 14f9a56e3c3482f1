"""What each tap does to the pad."""

import random
from collections.abc import Mapping
from dataclasses import replace

from copas.activities.base import Action, chosen_file
from copas.activities.score.draft import Draft
from copas.activities.score.pad import MAX_PAD_ROUNDS, Correction, Lineup, rule_set_of
from copas.activities.score.state import PadChange, PadState
from copas.engine.cards import ALL_COPAS
from copas.engine.errors import BadNames
from copas.sheets.game import WrittenGame, WrittenRound
from copas.sheets.reader import read_sheet
from copas.sheets.report import BadSheet, SheetFault, SheetReport
from copas.sheets.rows import MAX_BYTES

SWEEP = "sweep"
NO_SWEEP = "no-sweep"


def act_on_pad(state: PadState, action: Action) -> PadState:
    pad = state.pad
    if state.preview:
        return _act_on_preview(state, state.preview, action)
    if state.browsing:
        return _act_on_past(state, action)
    match action.name:
        case "past":
            return replace(state, browsing=True, problem=None)
        case "import":
            return _preview_file(state, action.fields)
        case "undo" if state.done:
            return replace(state.with_pad(state.done.before), done=None)
    if pad.lineup or pad.game is None:
        return _act_on_names(state, pad.lineup or Lineup(), action)
    match action.name:
        case "new":
            return state.with_pad(replace(pad, lineup=Lineup.next_after(pad.game)))
        case "amend":
            return state.with_pad(replace(pad, lineup=Lineup.amending(pad.game)))
    return _act_on_rounds(state, pad.game, action)


def _index_in(action: Action, count: int) -> int | None:
    """The action's value, if it is a whole number below `count`."""
    return {str(index): index for index in range(count)}.get(action.value)


def possible_sweeper(draft: Draft, game: WrittenGame) -> int | None:
    copas = draft.copas or ()
    return copas.index(ALL_COPAS) if ALL_COPAS in copas and game.rules.sweep else None


def _act_on_rounds(state: PadState, game: WrittenGame, action: Action) -> PadState:
    pad, draft = state.pad, state.pad.open_draft
    match action.name:
        case "edit" if (index := _index_in(action, len(game.entries))) is not None:
            correction = Correction(index, Draft.of(game.entries[index]))
            return state.with_pad(replace(pad, correction=correction))
        case "cancel" if pad.correction:
            return state.with_pad(replace(pad, correction=None))
        case "remove" if pad.correction:
            shorter = replace(pad, game=game.without_round(pad.open_index), correction=None)
            return state.with_pad(shorter, PadChange("removed", pad))
        case "seat" if draft and (seat := _index_in(action, len(game.players))) is not None:
            return state.with_pad(pad.with_draft(replace(draft, seat=seat)))
        case "count" if draft and (count := _index_in(action, ALL_COPAS + 1)) is not None:
            return state.with_pad(pad.with_draft(draft.with_count(count)))
        case "erase" if draft:
            return state.with_pad(pad.with_draft(draft.without_last()))
        case "save" if draft:
            return _save(state, game, draft, action.value)
    return state


def _save(state: PadState, game: WrittenGame, draft: Draft, answer: str) -> PadState:
    if draft.copas is None:
        return replace(state, problem="unfinished")
    if state.pad.open_index >= MAX_PAD_ROUNDS:
        return replace(state, problem="too_many_rounds")
    sweeper = possible_sweeper(draft, game)
    if answer not in (("",) if sweeper is None else (SWEEP, NO_SWEEP)):
        return state
    entry = WrittenRound(draft.copas, sweeper if answer == SWEEP else None)
    done = PadChange("corrected" if state.pad.correction else "saved", state.pad)
    return state.with_pad(state.pad.with_entry(game, entry), done)


def _act_on_names(state: PadState, lineup: Lineup, action: Action) -> PadState:
    if action.name == "cancel" and state.pad.game:
        return state.with_pad(replace(state.pad, lineup=None))
    if action.name not in ("names", "start"):
        return state
    lineup = lineup.with_fields(action.fields)
    typed = state.with_pad(replace(state.pad, lineup=lineup))
    try:
        return _seat(typed, lineup) if action.name == "start" else typed
    except BadNames as error:
        return replace(typed, problem=error)


def _seat(state: PadState, lineup: Lineup) -> PadState:
    pad, filled = state.pad, lineup.filled
    game = WrittenGame(
        tuple(filled.values()), state.house.rules, state.house.name, started=state.today
    )
    if lineup.dealer is None:
        dealer = random.Random(state.seed).randrange(len(filled))
        state = replace(state, seed=state.seed + 1)
    elif lineup.dealer in filled:
        dealer = list(filled).index(lineup.dealer)
    else:
        return replace(state, problem="no_dealer")
    if not (lineup.amends and pad.game):
        return state.with_pad(pad.opening(replace(game, first_dealer=dealer)))
    same_count = len(game.players) == len(pad.game.players)
    if pad.game.entries and not same_count:
        return replace(state, problem="player_count")
    rule_set = state.house if lineup.rescores else rule_set_of(pad.game)
    amended = replace(
        pad.game,
        players=game.players,
        first_dealer=dealer,
        rules=rule_set.rules,
        rules_name=rule_set.name,
    )
    return state.with_pad(
        replace(pad, game=amended, lineup=None, draft=pad.draft if same_count else None),
        PadChange("amended", replace(pad, lineup=None)),
    )


def _act_on_past(state: PadState, action: Action) -> PadState:
    pad, index = state.pad, _index_in(action, len(state.pad.past))
    match action.name:
        case "back":
            return replace(state, browsing=False, doomed=None, problem=None)
        case "open" if index is not None:
            reopened = pad.without_past(index).opening(pad.past[index])
            return replace(state.with_pad(reopened), browsing=False)
        case "ask-delete" if index is not None:
            return replace(state, doomed=index)
        case "keep":
            return replace(state, doomed=None)
        case "delete" if index is not None and index == state.doomed:
            return state.with_pad(pad.without_past(index))
    return state


def _preview_file(state: PadState, fields: Mapping[str, str]) -> PadState:
    try:
        content = chosen_file(
            fields,
            MAX_BYTES,
            unreadable=BadSheet(SheetFault.NOT_TEXT),
            too_large=BadSheet(SheetFault.TOO_LARGE),
        )
        report = read_sheet(content, most_rounds=MAX_PAD_ROUNDS)
    except BadSheet as error:
        return replace(state, problem=error.note)
    return replace(state, preview=report, problem=None)


def _act_on_preview(state: PadState, report: SheetReport, action: Action) -> PadState:
    closed = replace(state, preview=None, problem=None)
    if action.name == "confirm":
        return closed.with_pad(state.pad.opening(report.game), PadChange("imported", state.pad))
    return closed if action.name == "cancel" else state
