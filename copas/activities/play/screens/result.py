"""After a round: its result, and the ways on from it."""

import htpy as h

from copas.activities.play.screens.borrowed import leave_practice
from copas.activities.play.screens.statistics import statistics
from copas.activities.play.state import PlayPage
from copas.engine.scoresheet import Scoresheet
from copas.game.game import Game
from copas.i18n import Translator
from copas.records.play.solo import reader_seat
from copas.ui import controls
from copas.ui.game.result import round_result, whole_sheet
from copas.ui.mistake_links import queue_link


def draw(state: PlayPage, game: Game, t: Translator) -> h.Node:
    sheet = game.scored
    tools = [
        _onward(state, sheet, t),
        controls.button(t("Review"), "review"),
        controls.button(t("Undo"), "undo"),
        controls.button(t("More"), "options"),
    ]
    title = t("End of the practice round") if state.practice else ""
    results = sheet.is_over and not state.practice and statistics(state.record, t)
    so_far = bool(game.earlier) and whole_sheet(game, reader_seat(game), t)
    below = [queue_link(state.weighing.mistakes, t), results, so_far]
    return round_result(game, reader_seat(game), t, tools, *below, title=title)


def _onward(state: PlayPage, sheet: Scoresheet, t: Translator) -> h.Element:
    if state.practice:
        return leave_practice(state, t, primary=True)
    label, action = (t("New game"), "new-game") if sheet.is_over else (t("Next round"), "deal")
    return controls.button(label, action, primary=True, data_focus=True)
