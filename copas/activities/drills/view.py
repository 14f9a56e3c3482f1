"""The question, its verdict, the streak and the choice of drill."""

import htpy as h

from copas.activities.drills.state import DrillsPage
from copas.exercises.drills.kinds import DRILLS
from copas.exercises.screen import question_screen
from copas.i18n import Translator
from copas.records.links import for_anyone
from copas.ui import controls
from copas.ui.bad_links import bad_link_notice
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
    chosen = state.asked.kind if state.only else ""
    titles = {"": t("A bit of everything")} | {
        kind: t(drill.title) for kind, drill in DRILLS.items()
    }
    return h.form(method="dialog", data_on_change="choose")[
        h.select(name="kind", aria_label=t("What to practise"))[
            (h.option(value=kind, selected=kind == chosen)[title] for kind, title in titles.items())
        ]
    ]


def _to_revisit(state: DrillsPage, t: Translator) -> str:
    titles = [t(drill.title) for kind, drill in DRILLS.items() if kind in state.record.owed]
    return t("Coming back soon: {drills}", drills=" · ".join(titles)) if titles else ""
