"""The score pad."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

import htpy as h

from copas.activities.base import Action, Activity, Visit
from copas.activities.parts.rule_set import RULE_SET, stored_rule_set
from copas.activities.score.game_actions import act_on_names, act_on_past, import_file
from copas.activities.score.lineup import Lineup
from copas.activities.score.pad import Pad
from copas.activities.score.round_actions import act_on_rounds
from copas.activities.score.saved import PAD
from copas.activities.score.state import State
from copas.activities.score.views.game import game_view
from copas.activities.score.views.names import names_view
from copas.activities.score.views.past import past_view
from copas.activities.storage import MAX_STORED_LENGTH
from copas.i18n import Translator


class ScorePad(Activity[State]):
    slots = (PAD, RULE_SET)
    resumes = (PAD,)

    def start(self, visit: Visit) -> State:
        today = date.fromisoformat(visit.today) if visit.today else None
        pad = PAD.read(visit.stored) or Pad()
        return State(pad, stored_rule_set(visit.stored), visit.seed, today)

    def act(self, state: State, action: Action) -> State:
        after = _act(state, action)
        if after.pad is not state.pad and len(PAD.write(after.pad)[PAD.key]) > MAX_STORED_LENGTH:
            return replace(state, problem="full")
        return after

    def view(self, state: State, t: Translator) -> h.Node:
        if state.browsing:
            return past_view(state, t)
        if state.pad.game and not state.pad.lineup:
            return game_view(state, state.pad.game, t)
        return names_view(state, state.pad.lineup or Lineup(), t)

    def link(self, state: State) -> str:
        # With a link, a reload does not show the empty form while the saved game loads.
        return "" if state.pad == Pad() else "saved"

    def follow(self, state: State, visit: Visit) -> State:
        return state

    def save(self, state: State) -> Mapping[str, str]:
        return PAD.write(state.pad) if state.stored else {}

    def sync(self, state: State, visit: Visit) -> State:
        state = replace(state, house=stored_rule_set(visit.stored))
        pad = PAD.read(visit.stored)
        if pad is None or pad == state.pad:
            return state
        return replace(state.with_pad(pad), done=None)


def _act(state: State, action: Action) -> State:
    pad = state.pad
    if state.browsing:
        return act_on_past(state, action)
    match action.name:
        case "past":
            return replace(state, browsing=True, problem=None)
        case "import":
            return import_file(state, action.fields)
        case "undo" if state.done:
            return replace(state.with_pad(state.done.before), done=None)
    if pad.lineup or pad.game is None:
        return act_on_names(state, pad.lineup or Lineup(), action)
    match action.name:
        case "new":
            return state.with_pad(replace(pad, lineup=Lineup.next_after(pad.game)))
        case "amend":
            return state.with_pad(replace(pad, lineup=Lineup.amending(pad.game)))
    return act_on_rounds(state, pad.game, action)


ACTIVITY = ScorePad()
