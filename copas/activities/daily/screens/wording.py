"""Words that several screens use."""

import htpy as h

from copas.activities.daily.state import DailyPage
from copas.i18n import Translator
from copas.records.daily.deals import DealSet, Showing
from copas.ui import controls
from copas.ui.bad_links import bad_link_notice
from copas.ui.dates import spoken_date
from copas.ui.words import capitalised, the_player


def deals_title(deals: DealSet, t: Translator) -> str:
    if deals.day:
        return t("The deal of {date}", date=spoken_date(deals.day, t))
    return t.plural("A challenge of {n} round", "A challenge of {n} rounds", deals.rounds)


def challenge_title(challenger: Showing, t: Translator) -> str:
    if challenger.name:
        return capitalised(t("A challenge from {name}", name=the_player(challenger.name, t)))
    return t("A challenge from a friend")


def reply_title(friend: Showing, t: Translator) -> str:
    if friend.name:
        return capitalised(t("A reply from {name}", name=the_player(friend.name, t)))
    return t("A reply from a friend")


def link_notice(state: DailyPage, t: Translator) -> h.Node:
    match state.problem:
        case "damaged":
            return bad_link_notice(state.refused_link, t)
        case "unknown_bot":
            text = t(
                "This link needs computer players that this version of the site doesn't have. Go"
                " online, reload the page and try the link again."
            )
        case "future_day":
            text = t("This link is for a day that hasn't come yet. Try it again on the day.")
        case "unreadable":
            text = t("Your saved try at these cards is damaged, and can't be read.")
        case "own_challenge":
            return controls.notice(t("This is your own challenge. Send its link to a friend."))
        case None:
            return None
    return controls.notice(text, "warning")
