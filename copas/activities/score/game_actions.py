"""Starting, amending, importing, reopening and deleting whole games."""

import random
from collections.abc import Mapping
from dataclasses import replace

from copas.activities.base import Action, chosen_file
from copas.activities.score.game import MAX_PAD_ROUNDS, Game
from copas.activities.score.lineup import Lineup
from copas.activities.score.round_actions import index_in
from copas.activities.score.sheets.errors import BadSheet
from copas.activities.score.sheets.reader import read_sheet
from copas.activities.score.sheets.rows import MAX_BYTES
from copas.activities.score.state import Done, State
from copas.engine.errors import BadNames


def act_on_names(state: State, lineup: Lineup, action: Action) -> State:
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


def _seat(state: State, lineup: Lineup) -> State:
    pad, filled = state.pad, lineup.filled
    game = Game(tuple(filled.values()), state.house, started=state.today)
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
    rule_set = state.house if lineup.rescores else pad.game.rule_set
    amended = replace(pad.game, players=game.players, first_dealer=dealer, rule_set=rule_set)
    return state.with_pad(
        replace(pad, game=amended, lineup=None, draft=pad.draft if same_count else None),
        Done("amended", replace(pad, lineup=None)),
    )


def act_on_past(state: State, action: Action) -> State:
    pad, index = state.pad, index_in(action, len(state.pad.past))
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


def import_file(state: State, fields: Mapping[str, str]) -> State:
    try:
        content = chosen_file(
            fields, MAX_BYTES, unreadable=BadSheet("not_text"), too_large=BadSheet("too_large")
        )
        reading = read_sheet(content, most_rounds=MAX_PAD_ROUNDS)
    except BadSheet as error:
        return replace(state, problem=error)
    return state.with_pad(state.pad.opening(reading.game), Done("imported", state.pad, reading))
