"""The stars, step links and house rules that the map, the steps and a lesson's last page share."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from copas.exercises.course.course import Lesson, Step
from copas.i18n import Translator
from copas.records.progress import MAX_STARS
from copas.ui.personal import filled, shown_if
from copas.ui.reader_rules import reader_rules_note

SHORT_GAME = "play.html#short"


def stars_text(count: int, t: Translator) -> str:
    return t.plural("{n} star", "{n} stars", count)


def stars(count: int, t: Translator) -> h.Element:
    return h.span(".stars", role="img", aria_label=stars_text(count, t))[
        "★" * count, h.span(".unearned")["☆" * (MAX_STARS - count)]
    ]


def star_labels(t: Translator) -> dict[str, object]:
    """For the script, which puts a step's name in place of "{step}"."""
    earned = (f"{{step}}: {stars_text(count, t)}" for count in range(1, MAX_STARS + 1))
    return {"starLabels": ["{step}", *earned], "repeatLabel": t("{step}: to repeat", step="{step}")}


def star_total(fact: str, steps: Sequence[Step], t: Translator) -> h.Element:
    earned, most = filled(fact, 0), MAX_STARS * len(steps)
    return h.span(".star-total")[
        h.span(aria_hidden="true")[h.span(".stars")["★"], " ", earned, f"/{most}"],
        h.span(".unseen")[t("Stars: {earned} of {most}", earned=earned, most=most)],
    ]


def step_links(lesson: Lesson, t: Translator) -> h.Element:
    links = (
        h.a(
            href=f"#{step.link}",
            data_step=step.id,
            data_part=lesson.part,
            data_stars_of=step.id,
            aria_label=t("{lesson}, step {n}", lesson=t(lesson.title), n=number),
        )[number]
        for number, step in enumerate(lesson.steps, 1)
    )
    return h.div(".step-links")[links]


@lru_cache(maxsize=8)
def house_rules(t: Translator, *, unfolded: bool = False) -> Markup:
    """Nothing for the standard game. Cached, because every picture of the course has it."""
    note = h.div(".course-rules")[
        reader_rules_note(t, unfolded=unfolded),
        h.p(".muted")[t("The lessons teach the standard rules, but your table plays by these.")],
    ]
    return Markup(h.fragment[shown_if("house-rules", note)])
