"""The themes where the reader loses most, each with its lesson, its example and its puzzles."""

from typing import Final

import htpy as h

from copas.activities.practise.state import ROUNDS_FOR_THEMES, PractisePage
from copas.bots.themes import THEMES, Theme
from copas.i18n import Translator
from copas.ui import controls
from copas.ui.lesson_links import TITLES
from copas.ui.words import decimal

_SHOWN: Final = 3
# By id, as in `activities/examples/library`. A test keeps the two alike.
EXAMPLES: Final[dict[Theme, str]] = {
    "ducking": "ducking",
    "shedding": "high-cards-first",
    "voids": "a-void-pays",
    "exits": "a-way-out",
    "counting": "counting-a-suit",
    "all-ten": "stopping-all-ten",
    "sweep": "sweep",
    "surviving": "a-bonus-round",
    "the-score": "near-the-burst",
}


def themes(state: PractisePage, t: Translator) -> h.Node:
    losses = state.losses
    first = list(losses or THEMES)[:_SHOWN]
    rest = [theme for theme in dict.fromkeys([*losses, *THEMES]) if theme not in first]
    if losses:
        title = t("Where you lose most")
        about = t.plural(
            "These are the points you gave away in your last round.",
            "These are the points you gave away in your last {n} rounds.",
            min(len(state.rated.rounds), ROUNDS_FOR_THEMES),
        )
    else:
        title = t("Themes to work on")
        about = t("As you play, the themes that cost you most move to the top.")
    return [
        h.h2[title],
        h.p(".muted")[about],
        h.ul(".themes")[(_theme(each, losses.get(each), t) for each in first)],
        h.details[
            h.summary[t("The other themes")],
            h.ul(".themes")[(_theme(each, losses.get(each), t) for each in rest)],
        ],
    ]


def _theme(theme: Theme, lost: float | None, t: Translator) -> h.Element:
    return h.li(data_key=theme)[
        h.h3[t(TITLES[theme])],
        lost is not None and h.b[t("{points} points", points=decimal(lost, t))],
        controls.bar(
            controls.link_button(t("Lesson"), f"learn.html#{theme}"),
            controls.link_button(t("Example"), f"examples.html#{EXAMPLES[theme]}"),
            controls.link_button(t("Puzzles"), f"drills.html#1/{theme}"),
        ),
    ]
