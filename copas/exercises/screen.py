"""One question of a run, laid out as the drills, the mistakes and the five minutes all have it."""

import htpy as h

from copas.exercises.question import Attempt
from copas.i18n import Translator
from copas.ui import controls


def question_screen(
    attempt: Attempt,
    key: str,
    t: Translator,
    *,
    badge: h.Node,
    beside: h.Node,
    above: h.Node = None,
    note: str = "",
    takes_focus: bool = True,
) -> h.Node:
    """The contents of a `.drill`. `badge` goes by the task, and `beside` by the main control."""
    task, picture, message, control = attempt.view(t)
    if attempt.is_finished:
        control = controls.button(t("Next"), "next", primary=True, data_focus="now")
    heading = h.h2(data_key=key, data_focus=takes_focus and "now", data_say=not takes_focus)[task]
    return [
        above,
        h.div(".drill-head")[heading, badge],
        controls.scene(
            h.div(".drill-picture", data_key=key)[picture],
            message,
            bool(note) and h.p(".muted", data_say=True)[note],
            h.div(".drill-controls")[beside, control],
        ),
    ]
