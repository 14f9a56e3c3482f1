"""A round in play: the reader's controls, and the timers that move the bots."""

import htpy as h

from copas.activities.play.screens.borrowed import practice_note
from copas.activities.play.state import PlayPage
from copas.game.moves import GameView
from copas.game.pace import PACES
from copas.i18n import Translator
from copas.records.rule_set import RuleSet
from copas.ui.game.board import TableProps, board, last_trick_button, timer, tool
from copas.ui.house_rules import rule_set_note
from copas.ui.tracker import tracker


def draw(state: PlayPage, view: GameView, rule_set: RuleSet, t: Translator) -> h.Node:
    may_play = view.is_turn and not state.lingering
    is_practice = state.practice is not None
    sitting = TableProps(view, may_play, state.lingering, state.aside, is_practice, may_hurry=True)
    tools = [
        tool(t("Play out"), "play-out", primary=True)
        if "play_out" in view.requests
        else tool(t("Hint"), "hint", muted=not may_play),
        tool(t("Undo"), "undo", muted="undo" not in view.requests),
        last_trick_button(sitting, t),
        tool(t("More"), "options"),
    ]
    gone = state.settings.tracker and tracker(view.round_, t)
    shown = board(sitting, t, tools, gone, rule_set_note(rule_set, t))
    return [practice_note(state, t), shown, _timer(state, view)]


def _timer(state: PlayPage, view: GameView) -> h.Node:
    before_card, before_gathering = PACES[state.settings.speed]
    if state.aside == "last_trick":
        return None
    if state.aside == "thinking":
        return timer("think", view.turn_id, 0)
    if state.lingering:
        return state.weighing.timer("gather", view.turn_id, before_gathering)
    return None if view.is_turn else state.weighing.timer("bot", view.turn_id, before_card)
