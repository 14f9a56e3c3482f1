"""The list of examples: each one's picture and idea, and whether the reader has finished it."""

import htpy as h

from copas.activities.examples.catalogue import chapter, example
from copas.i18n import Translator
from copas.ui import controls
from copas.ui.personal import shown_if
from copas.ui.viewer.listing import lesson_tile


def contents(t: Translator) -> h.Element:
    chapters = {
        "short": (t("First tricks"), t("Short examples, with every hand face up.")),
        "deals": (t("Whole deals"), t("Take a seat, and choose the cards that matter.")),
    }
    return h.div(".stack.example-list", data_key="list", data_screen=True)[
        controls.bar(
            controls.button(t("Start here"), "next", primary=True),
            controls.link_button(t("Try a whole deal"), f"#{chapter('deals')[0]}"),
        ),
        (
            h.section[
                h.h2(data_focus="now" if name == "short" else None)[title],
                h.p(".muted")[about],
                h.ol(".lesson-tiles")[(_tile(each, t) for each in chapter(name))],
            ]
            for name, (title, about) in chapters.items()
        ),
    ]


def _tile(name: str, t: Translator) -> h.Element:
    lesson, say = example(name), t.catalog.gettext
    finished = shown_if(f"finished:{name}", h.span(".finished")[t("Finished")])
    link = h.a(href=f"#{name}", data_example=name, data_round=str(lesson.rounds[0].round_))
    detail = lesson.idea_text and say(lesson.idea_text)
    return h.li[link[lesson_tile(lesson, say(lesson.title), [detail, " ", finished], t)]]
