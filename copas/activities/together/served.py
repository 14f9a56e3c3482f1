"""The activity. It is in no `activity.py`, so that it stays out of the browser's Python."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.together import actions
from copas.activities.together.invitation import read_token, table_link
from copas.activities.together.screens import door, game, lobby, more, past
from copas.activities.together.screens.people import news_notice, problem_notice
from copas.activities.together.state import TogetherPage
from copas.i18n import Translator
from copas.records.rule_set import RULE_SET, stored_rule_set
from copas.ui.action import Action
from copas.ui.html_cache import joined


class Together(Activity[TogetherPage]):
    """A visit's options are `key`, for the phone, and `last`, its last table's link."""

    slots = (RULE_SET,)

    def start(self, visit: Visit) -> TogetherPage:
        options = visit.options
        rule_set = stored_rule_set(visit.stored)
        state = TogetherPage(visit.site, options.get("key", ""), visit.seed, rule_set)
        with suppress(ValueError):
            state = replace(state, last_token=read_token(options.get("last", "")))
        try:
            return replace(state, token=visit.link and read_token(visit.link))
        except ValueError:
            return replace(state, bad_link=visit.link)

    def sync(self, state: TogetherPage, visit: Visit) -> TogetherPage:
        return replace(state, rule_set=stored_rule_set(visit.stored))

    def act(self, state: TogetherPage, action: Action) -> TogetherPage:
        return actions.act(state, action)

    def link(self, state: TogetherPage) -> str:
        return table_link(state.token)

    def view(self, state: TogetherPage, t: Translator) -> h.Node:
        name, screen = _screen(state, t)
        notices = [problem_notice(state, t), state.is_member and news_notice(state, t)]
        return _page(name, state.is_member)[joined([*notices, screen])]


@cache
def _page(screen: str, is_member: bool) -> h.Element:
    sits = {"data-awake": is_member, "data-member": is_member}
    return h.div(".play.together.stack", sits, data_key=screen, data_screen=True)


def _screen(state: TogetherPage, t: Translator) -> tuple[str, h.Node]:
    table = state.table
    if table is None:
        return "host", door.hosting(state, t)
    if not state.is_member:
        return "join", door.joining(state, table, t)
    if state.past_game is not None:
        return "past", [game.turn_notice(state, t), past.draw(table, state.past_game, t)]
    if table.game is None:
        return "lobby", lobby.draw(state, table, t)
    if state.review:
        return "review", game.review(state, state.review, t)
    if state.shows_more:
        return "options", more.draw(state, table, table.game, t)
    if table.game.round_.is_over and not state.attendance.lingering:
        return "result", game.result(state, table, table.game, t)
    return "table", game.round_in_play(state, table, table.game, t)


ACTIVITY = Together()
