"""Sending a lesson: as a link, as a file, or inside another site's page."""

import re
import unicodedata

import htpy as h

from copas.activities.lessons.screens.faults import fault_text
from copas.game.lesson import Lesson
from copas.i18n import Translator
from copas.records.lessons import links
from copas.records.lessons.file import limit_faults, write_lesson
from copas.records.links import for_anyone
from copas.ui import controls
from copas.ui.embed_code import embed_code

_EMBED_HEIGHT = 680


def sharing(lesson: Lesson, site: str, t: Translator) -> h.Element:
    return h.section(".stack.lesson-sharing")[
        h.h3[t("Send it to a friend")], _ways(lesson, site, t)
    ]


def can_be_linked(lesson: Lesson) -> bool:
    return not any(limit_faults(lesson)) and links.link_to_send(lesson) is not None


def _ways(lesson: Lesson, site: str, t: Translator) -> h.Node:
    for fault in limit_faults(lesson):
        kept = t("Nothing is lost, and you can send the lesson once that's fixed.")
        return controls.notice(f"{fault_text(fault, t)} {kept}", "warning")
    file = controls.download(
        t("Save as a file"), write_lesson(lesson), _file_name(lesson), "application/toml"
    )
    if not (link := links.link_to_send(lesson)):
        too_long = t(
            "This lesson is too long for a link, so send it as a file. Your friend opens it on"
            " this page."
        )
        return [controls.notice(too_long), controls.bar(file)]
    framed = f"{site}{t.language.code}/embed-lesson.html#{link}"
    return [
        controls.bar(controls.copy_link(for_anyone(links.PAGE, link), t), file),
        site and embed_code(framed, lesson.title or t("A Copas lesson"), _EMBED_HEIGHT, t),
    ]


def _file_name(lesson: Lesson) -> str:
    """One that the library of examples takes for an id."""
    plain = unicodedata.normalize("NFKD", lesson.title).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()) or ["copas"]) + ".toml"
