"""The teaching page."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import htpy as h

from copas.activities.base import Action, Activity, Visit
from copas.activities.parts import controls
from copas.activities.parts.links import bad_link_notice
from copas.activities.parts.rule_set import RULE_SET, rule_set_note, stored_rule_set
from copas.activities.teach import papers
from copas.activities.teach.guided import guided_length, guided_slide
from copas.activities.teach.home import TITLES, draw_home
from copas.activities.teach.invite import draw_invitation
from copas.activities.teach.script import script
from copas.activities.teach.slide import draw_slide
from copas.activities.teach.state import DECKS, HOME, SCREENS, Evening
from copas.engine.seats import PLAYER_COUNTS
from copas.i18n import SOURCE_LANGUAGE, Translator, translator


class Teach(Activity[Evening]):
    slots = (RULE_SET,)

    def start(self, visit: Visit) -> Evening:
        state = Evening(site=visit.site)
        return self.sync(state.at(visit.link) if visit.link else state, visit)

    def sync(self, state: Evening, visit: Visit) -> Evening:
        state = replace(state, rule_set=stored_rule_set(visit.stored))
        return replace(state, step=min(state.step, _length(state) - 1))

    def act(self, state: Evening, action: Action) -> Evening:
        if action.name not in ("next", "back"):
            return state
        step = state.step + (1 if action.name == "next" else -1)
        return state.on(state.screen, step) if 0 <= step < _length(state) else state.on(HOME)

    def link(self, state: Evening) -> str:
        return state.link

    def pictures(self) -> Iterator[str]:
        for table in (Evening(players, deck) for players in PLAYER_COUNTS for deck in DECKS):
            # An invitation needs the site's address, which only the browser knows.
            for screen in (HOME, *(screen for screen in SCREENS if screen != "invite")):
                yield from (
                    table.on(screen, step).link for step in range(_length(table.on(screen)))
                )

    def view(self, state: Evening, t: Translator) -> h.Node:
        if state.screen == HOME:
            return [bad_link_notice(state.bad_link, t), draw_home(state, t)]
        if state.screen == "script":
            slide = script(state, t)[state.step]
        elif state.screen == "round":
            slide = guided_slide(state, t)
        else:
            return _handout(state, t)
        note = state.step == 0 and rule_set_note(state.rule_set, t)
        return [note, draw_slide(state, slide, _length(state), t)]


def _length(state: Evening) -> int:
    if state.screen == "script":
        return _script_length(state.on("script"))
    return guided_length(state.players) if state.screen == "round" else 1


@lru_cache(maxsize=8)
def _script_length(opening: Evening) -> int:
    """Kept, because every tap asks, and counting the slides means drawing them all."""
    return len(script(opening, translator(SOURCE_LANGUAGE.code)))


def _handout(state: Evening, t: Translator) -> h.Element:
    body: h.Node
    if state.screen == "invite":
        body = [rule_set_note(state.rule_set, t), draw_invitation(state, t)]
    elif state.screen == "card":
        body = papers.rules_card(state, t)
    elif state.screen == "sheet":
        body = papers.blank_sheet(state, t)
    else:
        advice = t(
            "Print the first five pages on stiff paper, and cut along the lines. For backs, print"
            " page six on the other side of each."
        )
        body = [h.p[advice], papers.deck_pages(t)]
    return h.div(".handout.stack", data_key=state.screen, data_screen=True)[
        h.h2(data_focus="now")[t(TITLES[state.screen])],
        controls.bar(
            controls.link_button(t("Teaching menu"), f"#{state.on(HOME).link}"),
            state.screen != "invite"
            and h.button(".button.primary", type="button", data_print=True)[t("Print")],
        ),
        body,
    ]


ACTIVITY = Teach()
