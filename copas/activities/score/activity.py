"""The score pad."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

import htpy as h

from copas.activities.base import Action, Activity, Visit
from copas.activities.parts.rule_set import RULE_SET, stored_rule_set
from copas.activities.score.actions import act_on_pad
from copas.activities.score.pad import Lineup, Pad
from copas.activities.score.saved import PAD
from copas.activities.score.state import PadState
from copas.activities.score.views.files import preview_view
from copas.activities.score.views.game import game_view
from copas.activities.score.views.names import names_view
from copas.activities.score.views.past import past_view
from copas.activities.storage import MAX_STORED_LENGTH
from copas.i18n import Translator


class ScorePad(Activity[PadState]):
    slots = (PAD, RULE_SET)
    resumes = (PAD,)

    def start(self, visit: Visit) -> PadState:
        today = date.fromisoformat(visit.today) if visit.today else None
        pad = PAD.read(visit.stored) or Pad()
        return PadState(pad, stored_rule_set(visit.stored), visit.seed, today)

    def act(self, state: PadState, action: Action) -> PadState:
        after = act_on_pad(state, action)
        if after.pad is not state.pad and len(PAD.write(after.pad)[PAD.key]) > MAX_STORED_LENGTH:
            return replace(state, problem="full")
        return after

    def view(self, state: PadState, t: Translator) -> h.Node:
        if state.preview:
            return preview_view(state, state.preview, t)
        if state.browsing:
            return past_view(state, t)
        if state.pad.game and not state.pad.lineup:
            return game_view(state, state.pad.game, t)
        return names_view(state, state.pad.lineup or Lineup(), t)

    def link(self, state: PadState) -> str:
        # With a link, a reload does not show the empty form while the saved game loads.
        return "" if state.pad == Pad() else "saved"

    def follow(self, state: PadState, visit: Visit) -> PadState:
        return state

    def save(self, state: PadState) -> Mapping[str, str]:
        return PAD.write(state.pad) if state.stored else {}

    def sync(self, state: PadState, visit: Visit) -> PadState:
        state = replace(state, house=stored_rule_set(visit.stored))
        pad = PAD.read(visit.stored)
        if pad is None or pad == state.pad:
            return state
        return replace(state.with_pad(pad), done=None)


ACTIVITY = ScorePad()
