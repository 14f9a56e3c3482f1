"""The teacher's menu: who is at the table, with which deck, and what to do next."""

from collections.abc import Iterable
from dataclasses import replace

import htpy as h

from copas.activities.parts import controls
from copas.activities.teach.state import TeachingPage
from copas.activities.teach.switch import rules_switch
from copas.engine.cards import DECKS
from copas.engine.seats import PLAYER_COUNTS
from copas.i18n import Translator, mark

TITLES = {
    "script": mark("The five-minute script"),
    "round": mark("A guided first round"),
    "invite": mark("Send friends the course"),
    "card": mark("Rules card"),
    "sheet": mark("Blank score sheet"),
    "deck": mark("A deck to cut out"),
}
_DETAILS = {
    "script": mark("What to say, and what to lay on the table."),
    "round": mark("One deal, face up, talked through trick by trick."),
    "invite": mark("A QR code for their own phones."),
}


def draw_home(state: TeachingPage, t: Translator) -> h.Element:
    state = state.on(state.screen)
    counts = ((str(n), replace(state, players=n)) for n in PLAYER_COUNTS)
    names = {
        "french": t.within("deck", "Poker"),
        "portuguese": t.within("deck", "Portuguese"),
        "spanish": t.within("deck", "Spanish"),
    }
    decks = ((names[deck], replace(state, deck=deck)) for deck in sorted(DECKS))
    return h.div(".teach-home.stack", data_screen=True)[
        _choice(t("How many of you are there?"), counts, state),
        _choice(t("Which deck do you have?"), decks, state),
        rules_switch(state, t),
        h.ol(".ways")[
            [
                h.li[
                    h.a(href=f"#{state.on(screen).link}", data_focus=True)[
                        h.b[t(TITLES[screen])], " ", h.span[t(detail)]
                    ]
                ]
                for screen, detail in _DETAILS.items()
            ]
        ],
        h.h2[t("To print")],
        controls.bar(
            [
                controls.link_button(t(title), f"#{state.on(screen).link}")
                for screen, title in TITLES.items()
                if screen not in _DETAILS
            ]
        ),
    ]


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
