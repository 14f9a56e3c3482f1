"""Before the cards: today's deal, a friend's challenge or a new one."""

import htpy as h

from copas.activities.daily.screens.wording import challenge_title, deals_title
from copas.activities.daily.state import DailyPage
from copas.i18n import Translator
from copas.records.daily.deals import ROUND_COUNTS
from copas.ui import cards, controls
from copas.ui.game.banner import banner


def draw(state: DailyPage, t: Translator) -> h.Node:
    deals = state.deals
    if state.showings:
        title, label = challenge_title(state.showings[0], t), t("Accept the challenge")
        about = t(
            "You get the same cards as your friend, in the same seat. When you finish, you'll see"
            " both results, trick by trick."
        )
    elif deals.day:
        title = t("Today's deal") if state.is_today else deals_title(deals, t)
        label = t("Play today's deal") if state.is_today else t("Play this deal")
        about = t("Everyone gets the same cards, and one try. How few copas can you take?")
    else:
        title, label, about = deals_title(deals, t), t("Start"), _how_a_challenge_goes(t)
    if state.entry.plays:
        label = t("Continue")
    return [
        _heading(title, state),
        bool(state.showings) and h.p[h.b[deals_title(deals, t)]],
        h.p[about],
        controls.bar(controls.button(label, "start", primary=True, data_focus=True)),
        _terms(t),
    ]


def new_challenge(state: DailyPage, t: Translator) -> h.Node:
    choices = (
        controls.button(
            t.plural("Play {n} round", "Play {n} rounds", count),
            "start",
            count,
            primary=count == ROUND_COUNTS[0],
            data_focus=True,
        )
        for count in ROUND_COUNTS
    )
    return [
        _heading(t("Challenge a friend"), state),
        h.p[_how_a_challenge_goes(t)],
        controls.bar(*choices),
        _terms(t),
    ]


def spoiler(state: DailyPage, t: Translator) -> h.Node:
    return [
        _heading(deals_title(state.deals, t), state),
        h.p[t("This link compares two results, and shows cards you haven't played here yet.")],
        controls.bar(
            controls.button(t("Play it yourself first"), "start", primary=True, data_focus=True),
            controls.button(t("Show the results anyway"), "compare"),
        ),
    ]


def _heading(title: str, state: DailyPage) -> h.Node:
    return [not state.problem and banner(cards.back() for _ in range(5)), h.h2[title]]


def _how_a_challenge_goes(t: Translator) -> str:
    return t(
        "You play first, and then send a link. Your friend plays the same cards from the same"
        " seat, and whoever has fewer points wins."
    )


def _terms(t: Translator) -> h.Element:
    return h.p(".muted")[
        t("You face three computer players, under the standard rules, with no hints and no undo.")
    ]
