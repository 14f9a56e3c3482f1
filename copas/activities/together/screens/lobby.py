"""Before a game: the invitation, the seats, and what the host has chosen."""

import htpy as h

from copas.activities.together.invitation import invitation_address
from copas.activities.together.screens.past import kept_until_note, past_games_button
from copas.activities.together.screens.people import seat_list
from copas.activities.together.screens.settings import settings_form, settings_summary
from copas.activities.together.state import TogetherPage
from copas.activities.together.table import SharedTable
from copas.i18n import Translator
from copas.ui import controls
from copas.ui.house_rules import rule_set_note
from copas.ui.qr import scannable_link


def draw(state: TogetherPage, table: SharedTable, t: Translator) -> h.Node:
    if state.is_host:
        start = controls.button(t("Start the game"), "start", table.turn_id, primary=True)
        first: h.Node = invitation(state, t)
        second: h.Node = [settings_form(table, t), start]
    else:
        first = [
            h.h2(data_say=True, data_focus=True)[t("You're in. The host will start the game.")],
            _first_time(t),
        ]
        second = [
            settings_summary(table.settings, t),
            rule_set_note(table.settings.rules_in_force, t, unfolded=True),
            h.details[h.summary[t("Invite a friend")], invitation(state, t)],
        ]
    return h.div(".columns")[
        h.div(".stack")[first],
        h.div(".stack")[seat_list(state, table, t), second, leaving(state, table, t)],
    ]


def invitation(state: TogetherPage, t: Translator) -> h.Element:
    address = invitation_address(state.phone.site, state.phone.token)
    return h.div(".stack.invitation")[
        h.p(data_focus=True)[t("Friends scan this to sit down, each in their own language.")],
        scannable_link(address, t, data_invitation=True),
    ]


def leaving(state: TogetherPage, table: SharedTable, t: Translator) -> h.Node:
    earlier = table.game is None and past_games_button(table, t)
    return [
        controls.bar(earlier, controls.button(t("Leave the table"), "leave")),
        kept_until_note(table, state.attendance, t),
    ]


def _first_time(t: Translator) -> h.Element:
    points = [
        t(
            "Everyone plays one card in turn. If you have the first card's suit, you must play that"
            " suit."
        ),
        t(
            "The highest card of that suit takes them all. From the top: ace, seven, king, jack,"
            " queen, 6 to 2."
        ),
        t(
            "Each copa (a cup, or a heart) you take costs a point. Whoever has the fewest points"
            " wins."
        ),
    ]
    return h.div(".notice")[
        h.b[t("Never played?")], h.ul(".reasons")[(h.li[point] for point in points)]
    ]
