"""Where an evening starts: who is here, with which deck and rules, and what to do next."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

import htpy as h

from copas.activities.teach.state import HOME, TeachingPage
from copas.activities.teach.switch import rules_switch
from copas.engine.cards import DECKS
from copas.engine.seats import PLAYER_COUNTS
from copas.formulas import all_of, any_of, equal, first, when
from copas.i18n import Translator, mark
from copas.records.rule_set import is_plain, setting
from copas.ui import controls
from copas.ui.name_fields import name_input
from copas.ui.words import player_number

# The pad starts a game for the stored company: with a drawn dealer, or the guided round's.
NEW_GAME, GUIDED_GAME = "score.html#start", "score.html#guided"

TITLES = {
    "script": mark("The five-minute script"),
    "round": mark("A guided first round"),
    "invite": mark("Send friends the course"),
    "card": mark("Rules card"),
    "sheet": mark("Blank score sheet"),
    "deck": mark("A deck to cut out"),
}
_PAPERS = ("card", "sheet", "deck")


def draw_home(state: TeachingPage, t: Translator) -> h.Node:
    table = state.table
    homes = (
        (
            all_of([equal(table.players, players), equal(table.deck, deck)]),
            replace(state.on(HOME), players=players, deck=deck),
        )
        for players, deck in product(PLAYER_COUNTS, DECKS)
    )
    return first(((fits, _home(home, t)) for fits, home in homes if fits is not False), None)


def _home(state: TeachingPage, t: Translator) -> h.Element:
    counts = ((str(n), replace(state, players=n)) for n in PLAYER_COUNTS)
    names = {
        "french": t.within("deck", "Poker"),
        "portuguese": t.within("deck", "Portuguese"),
        "spanish": t.within("deck", "Spanish"),
    }
    decks = ((names[deck], replace(state, deck=deck)) for deck in sorted(DECKS))

    def to(screen: str) -> str:
        return f"#{state.on(screen).link}"

    ways = [
        (to("script"), t(TITLES["script"]), t("What to say, and what to show.")),
        (to("round"), t(TITLES["round"]), t("One practice deal, with the cards face up.")),
        (NEW_GAME, t("Keep the score"), t("The pad does the sums for you.")),
    ]
    return h.div(".teach-home.stack", data_screen=True)[
        _choice(t("How many of you are there?"), counts, state),
        _names(state, t),
        _choice(t("Which deck do you have?"), decks, state),
        _rules(state, t),
        h.ol(".ways")[
            [
                h.li[h.a(href=address, data_focus=True)[h.b[title], " ", h.span[detail]]]
                for address, title, detail in ways
            ]
        ],
        controls.bar(
            controls.link_button(t(TITLES["invite"]), to("invite")),
            controls.link_button(t("Settle an argument"), "settle.html"),
        ),
        h.h2[t("To print")],
        controls.bar([controls.link_button(t(TITLES[paper]), to(paper)) for paper in _PAPERS]),
    ]


def _names(state: TeachingPage, t: Translator) -> h.Element:
    order = when(
        equal(setting(state.rule_set, "direction"), "clockwise"),
        t("Who's here? Start with yourself and go round to the left."),
        t("Who's here? Start with yourself and go round to the right."),
    )
    labels = (player_number(seat, t) for seat in range(state.players))
    fields = [
        name_input(seat, state.roster.names[seat], placeholder=label, aria_label=label)
        for seat, label in enumerate(labels)
    ]
    refusal = t(
        "Give each player a different name, and not “You”. Until then, that player has a number."
    )
    is_refused = any_of(map(state.roster.is_refused, range(state.players)))
    return h.form(
        ".company",
        method="dialog",
        data_on_input="names",
        data_on_change="names",
        autocomplete="off",
    )[h.p[order], fields, when(is_refused, controls.notice(refusal, "wrong"), None)]


def _rules(state: TeachingPage, t: Translator) -> h.Node:
    plain = [
        t("You're playing the standard rules."),
        " ",
        h.a(href="house-rules.html")[t("Set house rules")],
    ]
    return [when(is_plain(state.stored), h.p(".whose-rules")[plain], None), rules_switch(state, t)]


def _choice(
    question: str, options: Iterable[tuple[str, TeachingPage]], now: TeachingPage
) -> h.Element:
    return h.div(".pick", role="group", aria_label=question)[
        h.p(aria_hidden="true")[question],
        [
            controls.link_button(
                label, f"#{then.link}", aria_current="true" if then == now else None
            )
            for label, then in options
        ],
    ]
