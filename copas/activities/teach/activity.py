"""The teaching page."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

import htpy as h

from copas.activities.base import Activity, Visit
from copas.activities.teach import papers
from copas.activities.teach.guided import guided_length, guided_slide
from copas.activities.teach.home import TITLES, draw_home
from copas.activities.teach.invite import draw_invitation, draw_link_alone
from copas.activities.teach.script import has_limits, script
from copas.activities.teach.slide import draw_slide
from copas.activities.teach.state import HOME, SCREENS, TeachingPage
from copas.activities.teach.switch import rules_switch
from copas.engine.cards import DECKS
from copas.engine.seats import PLAYER_COUNTS
from copas.formulas import SITE, Fact, by, negated
from copas.i18n import Translator
from copas.records.roster import ROSTER, STORED_ROSTER, roster_as_stored, stored_roster
from copas.records.rule_set import RULE_SET, is_standard, stored_rule_set
from copas.ui import controls
from copas.ui.action import Action
from copas.ui.any_rules import STORED_RULE_SET
from copas.ui.bad_links import bad_link_notice
from copas.ui.deck_words import in_words_of
from copas.ui.house_rules import rule_set_note


class Teach(Activity[TeachingPage]):
    slots = resumes = (RULE_SET, ROSTER)

    def start(self, visit: Visit) -> TeachingPage:
        state = TeachingPage(site=SITE if visit.any_reader else visit.site, linked=False)
        state = self.sync(state.at(visit.link) if visit.link else state, visit)
        return replace(state, unsaved=state.linked)

    def sync(self, state: TeachingPage, visit: Visit) -> TeachingPage:
        rule_set = STORED_RULE_SET if visit.any_reader else stored_rule_set(visit.stored)
        roster = STORED_ROSTER if visit.any_reader else stored_roster(visit.stored)
        state = replace(state, stored=rule_set, roster=roster, unsaved=False)
        return replace(state, step=min(state.step, _length(state) - 1))

    def act(self, state: TeachingPage, action: Action) -> TeachingPage:
        if action.name == "names":
            return replace(state, roster=state.roster.with_typed(action.fields), unsaved=True)
        if action.name not in ("next", "back") or state.screen == HOME:
            return state
        step = state.step + (1 if action.name == "next" else -1)
        if 0 <= step < _length(state):
            return state.on(state.screen, step)
        return state.on("round" if state.screen == "script" and step > 0 else HOME)

    def save(self, state: TeachingPage) -> Mapping[str, Fact[str]]:
        return roster_as_stored(state.table) if state.unsaved else {}

    def link(self, state: TeachingPage) -> str:
        return state.link

    def prerender_routes(self) -> Iterator[str]:
        yield ""
        tables = product(PLAYER_COUNTS, DECKS, (HOME, *SCREENS), (False, True))
        for players, deck, screen, standard in tables:
            table = TeachingPage(players, deck, screen, standard=standard, stored=STORED_RULE_SET)
            yield from (table.on(screen, step).link for step in range(_length(table)))

    def needs_python(self, state: TeachingPage) -> Fact[bool]:
        if state.screen == "round":
            return negated(is_standard(state.rule_set))
        return state.screen == "invite"

    def loading_view(self, state: TeachingPage, t: Translator) -> h.Node:
        return _handout(state, draw_link_alone(state, t), t) if state.screen == "invite" else None

    def prefetch_routes(self, state: TeachingPage) -> list[str]:
        if state.screen not in ("script", "round"):
            return [state.on("script").link] if state.screen == HOME else []
        # The round's layout has every card's picture. The invitation needs Python, which is
        # then in the browser's cache by the time that the table opens the pad.
        return [state.on("round").link, state.on("invite").link]

    def view(self, state: TeachingPage, t: Translator) -> h.Node:
        if state.screen == HOME:
            return [bad_link_notice(state.bad_link, t), draw_home(state, t)]
        t = in_words_of("portuguese" if state.screen == "deck" else state.deck, t)
        if state.screen not in ("script", "round"):
            return _handout(state, _paper(state, t), t)
        note = state.step == 0 and rules_switch(state, t)
        if state.screen == "round":
            return [note, draw_slide(state, guided_slide(state, t), _length(state), t)]

        def from_script(limited: bool) -> h.Node:
            slides = script(limited=limited)
            at = state.on("script", min(state.step, len(slides) - 1))
            return draw_slide(at, slides[at.step](at, t), len(slides), t)

        return [note, by(has_limits(state.rule_set), (False, True), from_script)]


def _length(state: TeachingPage) -> int:
    """For rules that are not known, the most that it can be."""
    if state.screen == "script":
        return len(script(limited=has_limits(state.rule_set) is not False))
    return guided_length(state.players) if state.screen == "round" else 1


def _paper(state: TeachingPage, t: Translator) -> h.Node:
    if state.screen == "invite":
        return [rule_set_note(state.rule_set, t), draw_invitation(state, t)]
    if state.screen == "card":
        return [rules_switch(state, t), papers.rules_card(state, t)]
    if state.screen == "sheet":
        return papers.blank_sheet(state, t)
    advice = t(
        "Print the first five pages on stiff paper, and cut along the lines. For backs, print"
        " page six on the other side of each."
    )
    return [h.p[advice], papers.deck_pages(t)]


def _handout(state: TeachingPage, body: h.Node, t: Translator) -> h.Element:
    return h.div(".handout.stack", data_key=state.screen, data_screen=True)[
        h.h2(data_focus="now")[t(TITLES[state.screen])],
        controls.bar(
            controls.link_button(t("Teaching menu"), f"#{state.on(HOME).link}"),
            state.screen != "invite" and _print_button(t),
        ),
        body,
    ]


def _print_button(t: Translator) -> h.Element:
    failed = t("Some pictures didn't arrive. Tap to try again")
    return h.button(".button.primary", type="button", data_print=True, data_failed=failed)[
        t("Print")
    ]


ACTIVITY = Teach()
