"""What Play adds to the controller's screens: options, and notes on a link's round."""

import htpy as h

from copas.activities.play.state import PlayPage
from copas.game.controller import Controller
from copas.game.game import Game
from copas.i18n import Translator
from copas.records.play.solo import reader_seat, rule_set_of
from copas.ui import controls
from copas.ui.game import screens
from copas.ui.game.board import tool
from copas.ui.game.result import round_result, whole_sheet
from copas.ui.game.skill_and_luck import skill_and_luck
from copas.ui.house_rules import rule_set_note
from copas.ui.mistake_links import queue_link
from copas.ui.tracker import tracker


def draw(state: PlayPage, controller: Controller, t: Translator) -> h.Node:
    return [_screen(state, controller, t), screens.timer_element(state.check.timer(controller))]


def way_back(state: PlayPage, t: Translator) -> str:
    return t("Back to my game") if state.saved else t("Play a whole game")


def _screen(state: PlayPage, controller: Controller, t: Translator) -> h.Node:
    game, more = controller.shown.game, [tool(t("More"), "options")]
    safe = " " + t("Your own game is safe.") if state.saved else ""
    if review := state.own.review:
        is_shared = not (state.own.retry or _is_own(state, review.game))
        note = t("This is a shared replay: “you” means whoever played it.") + safe
        shown = screens.review_screen(controller, review, t)
        return [is_shared and screens.practice_note(note), shown]
    if controller.screen == "result":
        return _result(state, controller, t)
    gone = state.settings.tracker and tracker(controller.view.round_, t)
    below = [gone, rule_set_note(rule_set_of(game), t)]
    if controller.screen == "table":
        return screens.table_screen(controller, t, more, *below)
    if _is_own(state, game):
        note = t("You're having another try at one round.")
    else:
        note = t("This is a shared deal, with the totals of the game it came from.")
    return screens.retry_screen(controller, t, way_back(state, t), more, *below, note=note + safe)


def _is_own(state: PlayPage, game: Game) -> bool:
    """Whether this round is from the reader's game, and not from someone's link."""
    saved = state.saved
    return saved is not None and (saved.seed, saved.levels) == (game.seed, game.levels)


def _result(state: PlayPage, controller: Controller, t: Translator) -> h.Node:
    game = controller.table.game
    label, action = (t("New game"), "new-game") if game.is_over else (t("Next round"), "deal")
    tools = [
        controls.button(label, action, primary=True, data_focus=True),
        controls.button(t("Review"), "review"),
        controls.button(t("Undo"), "undo"),
        controls.button(t("More"), "options"),
    ]
    below = [
        skill_and_luck(controller.weighed, state.check.rated.help_in(game), t),
        queue_link(state.check.mistakes, t),
        bool(game.earlier) and whole_sheet(game, reader_seat(game), t),
    ]
    return round_result(game, reader_seat(game), t, tools, *below)
