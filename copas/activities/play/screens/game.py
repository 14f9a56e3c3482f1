"""What Play adds to the controller's screens: options, and notes on a link's round."""

from dataclasses import replace

import htpy as h

from copas.activities.play.state import PlayPage
from copas.game.controller import Controller
from copas.game.game import Game
from copas.i18n import Translator
from copas.records.play.solo import rule_set_of, solo_seat
from copas.ui import controls
from copas.ui.game import screens
from copas.ui.game.result import round_result, whole_sheet
from copas.ui.game.skill_and_luck import skill_and_luck
from copas.ui.game.tools import tool
from copas.ui.house_rules import rule_set_note
from copas.ui.mistake_links import queue_link
from copas.ui.tracker import tracker
from copas.ui.words import the_player


def draw(state: PlayPage, controller: Controller, t: Translator) -> h.Node:
    return [_screen(state, controller, t), screens.timer_element(state.check.timer(controller))]


def way_back(state: PlayPage, t: Translator) -> str:
    return t("Back to my game") if state.saved else t("Play a whole game")


def _screen(state: PlayPage, controller: Controller, t: Translator) -> h.Node:
    game, more = controller.shown.game, [tool(t("More"), "options")]
    safe = " " + t("Your own game is safe.") if state.saved else ""
    if review := state.own.review:
        is_shared = not (state.own.retry or _is_own(state, review.game))
        note = t("A shared replay: “you” is whoever played it.") + safe
        shown = screens.review_screen(controller, review, t)
        if state.is_party_round(review.game):
            name = the_player(review.game.sheet.players[review.seat], t)
            return [
                screens.practice_note(t("In this review, “you” means {name}.", name=name)),
                shown,
            ]
        return [is_shared and screens.practice_note(note), shown]
    if controller.screen == "result":
        return _result(state, controller, t)
    gone = state.settings.tracker and tracker(controller.view.round_, t)
    below = [gone, rule_set_note(rule_set_of(game), t)]
    if controller.screen == "table":
        # A game keeps its rules, but not the family's words.
        is_same = replace(state.rule_set, own="") == rule_set_of(game)
        own_rules = state.rule_set.own * is_same
        return screens.table_screen(controller, t, more, *below, own_rules=own_rules)
    if _is_own(state, game):
        note = t("You're having another try at one round.")
    else:
        note = t("This is a shared deal, with the totals of the game it came from.")
    return screens.retry_screen(controller, t, way_back(state, t), more, *below, note=note + safe)


def _is_own(state: PlayPage, game: Game) -> bool:
    """Whether this round is from the reader's game, and not from someone's link."""
    saved = state.saved
    is_saved = saved is not None and (saved.seed, saved.levels) == (game.seed, game.levels)
    return is_saved or state.is_party_round(game)


def _result(state: PlayPage, controller: Controller, t: Translator) -> h.Node:
    game = controller.table.game
    label, action = (t("New game"), "new-game") if game.is_over else (t("Next round"), "deal")
    tools = [
        controls.button(label, action, primary=True, data_focus=True),
        _review_buttons(game, t),
        controls.button(t("Undo"), "undo"),
        controls.button(t("More"), "options"),
    ]
    below = [
        game.is_solo and skill_and_luck(controller.weighed, state.check.rated.help_in(game), t),
        game.is_solo and queue_link(state.check.mistakes, t),
        bool(game.earlier) and whole_sheet(game, solo_seat(game), t),
    ]
    return round_result(game, solo_seat(game), t, tools, *below)


def _review_buttons(game: Game, t: Translator) -> h.Node:
    if game.is_solo:
        return controls.button(t("Review"), "review")
    return [
        controls.button(t("Review: {name}", name=game.sheet.players[seat]), "review", f"/{seat}")
        for seat in game.people
    ]
