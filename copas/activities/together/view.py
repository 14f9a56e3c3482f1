"""Which screen a phone is shown. Only the server has it, so it is in no `activity.py`."""

from functools import cache

import htpy as h

from copas.activities.together.screens import entrance, game, lobby, more, past
from copas.activities.together.screens.people import deserted_notice, news_notice, problem_notice
from copas.activities.together.state import TogetherPage
from copas.i18n import Translator
from copas.ui.html_cache import joined


def view(state: TogetherPage, t: Translator) -> h.Node:
    name, screen = _screen(state, t)
    news = state.is_member and news_notice(state, t, in_play=name == "table")
    notices = [problem_notice(state, t), state.is_deserted and deserted_notice(t), news]
    return _page(name, state.is_member)[joined([*notices, screen])]


@cache
def _page(screen: str, is_member: bool) -> h.Element:
    sits = {"data-awake": is_member, "data-member": is_member}
    return h.div(".play.together.stack", sits, data_key=screen, data_screen=True)


def _screen(state: TogetherPage, t: Translator) -> tuple[str, h.Node]:
    table, phone, controller = state.table, state.phone, state.controller
    if table is None:
        return "host", entrance.hosting(state, t)
    if not state.is_member:
        return "join", entrance.joining(state, table, t)
    if phone.is_leaving:
        return "leave", [game.turn_notice(state, t), lobby.leaving_question(state, t)]
    if phone.past_game is not None:
        return "past", [game.turn_notice(state, t), past.draw(table, phone.past_game, t)]
    if controller is None:
        return "lobby", lobby.draw(state, table, t)
    if phone.shows_more:
        return "options", more.draw(state, table, controller.table.game, t)
    return controller.screen, game.draw(state, table, controller, t)
