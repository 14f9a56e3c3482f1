"""A round in play, with no hint and no undo, and the timers that move the bots."""

import htpy as h

from copas.activities.daily.screens.wording import deals_title
from copas.activities.daily.state import DailyPage
from copas.game.pace import PACES
from copas.i18n import Translator
from copas.records.daily.deals import SEAT
from copas.ui.game.board import TableProps, board, last_trick_button, tool


def draw(state: DailyPage, t: Translator) -> h.Node:
    view = state.game.view(SEAT)
    sitting = TableProps(view, state.may_play, state.lingering, state.aside, may_hurry=True)
    tools = [
        "play_out" in view.requests and tool(t("Play out"), "play-out", primary=True),
        last_trick_button(sitting, t),
        tool(t("Pause"), "pause", muted=state.entry.is_finished),
    ]
    return [board(sitting, t, tools, h.p(".muted")[deals_title(state.deals, t)]), _timer(state)]


def _timer(state: DailyPage) -> h.Node:
    before_card, before_gathering = PACES["normal"]
    if state.aside == "last_trick" or state.may_play:
        return None
    if state.lingering:
        return state.weighing.timer("gather", state.game.turn_id, before_gathering)
    return state.weighing.timer("bot", state.game.turn_id, before_card)
