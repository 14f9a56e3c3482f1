"""The question, its verdict, the streak and the choice of drill."""

from collections.abc import Iterable

import htpy as h

from copas.activities.drills.state import DrillsPage
from copas.bots.themes import THEMES
from copas.exercises.drills.kinds import DRILLS
from copas.i18n import Translator
from copas.records.drills import PUZZLE
from copas.records.links import for_anyone
from copas.ui import controls
from copas.ui.bad_links import bad_link_notice
from copas.ui.lesson_links import TITLES
from copas.ui.mistake_links import queue_link


def view(state: DrillsPage, t: Translator) -> h.Node:
    record, key = state.record, str(state.asked)
    task, picture, message, control = state.attempt.view(t)
    if state.attempt.is_finished:
        control = controls.button(t("Next"), "next", primary=True, data_focus="now")
    return [
        bad_link_notice(state.bad_link, t),
        h.div(".drill")[
            h.div(".drill-head")[
                h.h2(data_key=key, data_focus=state.by_next and "now", data_say=not state.by_next)[
                    task
                ],
                h.p(class_=["streak", {"going": record.streak > 0}])[
                    t("Streak"), " ", h.b[record.streak]
                ],
            ],
            controls.scene(
                h.div(".drill-picture", data_key=key)[picture],
                message,
                state.is_repeat and _repeat_note(t),
                h.div(".drill-controls")[_menu(state, t), control],
            ),
        ],
        h.div(".drill-foot")[
            h.p(".muted")[t("Best streak: {n}.", n=record.best), " ", _to_revisit(state, t)],
            controls.copy_link(for_anyone("drills", state.link), t),
        ],
        queue_link(state.mistakes, t),
    ]


def _repeat_note(t: Translator) -> h.Element:
    text = t("You've answered this one before, so it doesn't count.")
    return h.p(".muted", data_say=True)[text]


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
