"""The question, its verdict, the streak and the choice of drill."""

from collections.abc import Iterable

import htpy as h

from copas.activities.drills.state import DrillsPage
from copas.bots.themes import THEMES
from copas.exercises.drills.kinds import DRILLS
from copas.exercises.screen import question_screen
from copas.i18n import Translator
from copas.records.drills import PUZZLE
from copas.records.links import for_anyone
from copas.ui import controls
from copas.ui.bad_links import bad_link_notice
from copas.ui.lesson_links import TITLES
from copas.ui.mistake_links import queue_link


def view(state: DrillsPage, t: Translator) -> h.Node:
    record = state.record
    streak = h.p(class_=["streak", {"going": record.streak > 0}])
    question = question_screen(
        state.attempt,
        str(state.asked),
        t,
        badge=streak[t("Streak"), " ", h.b[record.streak]],
        beside=_menu(state, t),
        note=t("You've answered this one before, so it doesn't count.") if state.is_repeat else "",
        takes_focus=state.by_next,
    )
    return [
        bad_link_notice(state.bad_link, t),
        h.div(".drill")[question],
        h.div(".drill-foot")[
            h.p(".muted")[t("Best streak: {n}.", n=record.best), " ", _to_revisit(state, t)],
            controls.copy_link(for_anyone("drills", state.link), t),
        ],
        queue_link(state.mistakes, t),
    ]


def _menu(state: DrillsPage, t: Translator) -> h.Element:
    def options(titles: Iterable[tuple[str, str]]) -> h.Node:
        return [h.option(value=run, selected=run == state.run)[title] for run, title in titles]

    kinds = ((kind, t(drill.title)) for kind, drill in DRILLS.items() if kind != PUZZLE)
    themes = ((theme, t(TITLES[theme])) for theme in THEMES)
    return h.form(method="dialog", data_on_change="choose")[
        h.select(name="kind", aria_label=t("What to practise"))[
            options([("", t("A bit of everything")), *kinds]),
            h.optgroup(label=t("Puzzles by theme"))[options(themes)],
        ]
    ]


def _to_revisit(state: DrillsPage, t: Translator) -> str:
    titles = [t(drill.title) for kind, drill in DRILLS.items() if kind in state.record.owed]
    return t("Coming back soon: {drills}", drills=" · ".join(titles)) if titles else ""
