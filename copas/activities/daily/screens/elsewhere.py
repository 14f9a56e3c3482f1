"""Below a screen: links to today's deal, a new challenge, and what was played before."""

import htpy as h

from copas.activities.daily.deals import final_points, replayed
from copas.activities.daily.journal import JournalEntry
from copas.activities.daily.screens.wording import challenge_title, deals_title
from copas.activities.daily.sharing import NEW_CHALLENGE_LINK, write_link
from copas.activities.daily.state import DailyPage
from copas.activities.parts import controls
from copas.activities.parts.words import points_count
from copas.i18n import Translator


def elsewhere(state: DailyPage, t: Translator) -> h.Element:
    choosing = state.screen == "new-challenge"
    others = [
        entry
        for entry in reversed(state.journal.entries)
        if choosing or entry.deals != state.deals or (entry.challenger and not state.showings)
    ]
    unfinished = [_item(entry, t) for entry in others if not entry.is_finished]
    finished = [_item(entry, t) for entry in others if entry.is_finished]
    return h.div(".elsewhere.stack")[
        controls.bar(
            (choosing or not state.is_today) and controls.link_button(t("Today's deal"), "#"),
            not choosing
            and controls.link_button(t("Start a new challenge"), f"#{NEW_CHALLENGE_LINK}"),
        ),
        unfinished and [h.h3[t("Still to finish")], h.ul[unfinished]],
        finished and h.details[h.summary[t("Your results")], h.ul[finished]],
    ]


def _item(entry: JournalEntry, t: Translator) -> h.Element:
    deals, challengers = entry.deals, [entry.challenger] if entry.challenger else []
    titles = [*(challenge_title(each, t) for each in challengers)]
    if deals.day or not titles:
        titles.append(deals_title(deals, t))
    return h.li[
        h.a(href=f"#{write_link(deals, *challengers)}")[" · ".join(titles)],
        " ",
        entry.is_finished and h.b[points_count(final_points(replayed(deals, entry.plays)), t)],
    ]
