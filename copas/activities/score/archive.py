"""Games that come from elsewhere: the past ones, and files."""

from collections.abc import Mapping
from dataclasses import replace

from copas.activities.score.state import PadChange, PadState
from copas.records.score.merging import twin_of
from copas.records.score.pad import MAX_PAD_ROUNDS
from copas.sheets.game import WrittenGame
from copas.sheets.reader import read_sheet
from copas.sheets.report import BadSheet, SheetFault, SheetReport
from copas.sheets.rows import MAX_BYTES
from copas.ui.action import Action, chosen_file


def act_on_past(state: PadState, action: Action) -> PadState:
    pad, index = state.pad, action.index_below(len(state.pad.past))
    match action.name:
        case "open" if index is not None:
            reopened = pad.without_past(index).opening(pad.past[index])
            return replace(state.with_pad(reopened, PadChange("opened", pad)), past_page=None)
        case "ask-delete" if index is not None:
            return replace(state, doomed=index)
        case "keep":
            return replace(state, doomed=None)
        case "delete" if index is not None and index == state.doomed:
            return state.with_pad(pad.without_past(index))
    return state


def preview_file(state: PadState, fields: Mapping[str, str]) -> PadState:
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


def act_on_preview(state: PadState, report: SheetReport, action: Action) -> PadState:
    closed = replace(state, preview=None, problem=None)
    if action.name == "confirm":
        return _imported(closed, report.game)
    return closed if action.name == "cancel" else state


def _imported(state: PadState, game: WrittenGame) -> PadState:
    """Of two copies of one game, the pad keeps the one with more rounds."""
    pad = state.pad
    twin = twin_of(game, pad.games)
    if twin is None:
        return state.with_pad(pad.opening(game), PadChange("imported", pad))
    kept = max(pad.games[twin], game, key=lambda copy: len(copy.entries))
    if twin or not pad.game:
        opened = pad.without_past(twin - bool(pad.game)).opening(kept)
    elif kept is pad.game:
        opened = replace(pad, lineup=None)
    else:
        opened = replace(pad, game=kept, draft=None, correction=None, lineup=None)
    return state.with_pad(opened, PadChange("imported" if kept is game else "found", pad))
