"""Small pieces that the map, the steps and a lesson's last page share."""

from collections.abc import Sequence

import htpy as h

from copas.activities.learn.course import Lesson, Step
from copas.activities.learn.progress import MAX_STARS, Progress
from copas.activities.parts.rule_set import RuleSet, rule_set_note
from copas.engine.rules import STANDARD
from copas.i18n import Translator


def stars_text(count: int, t: Translator) -> str:
    return t.plural("{n} star", "{n} stars", count)


def stars(count: int, t: Translator) -> h.Element:
    return h.span(".stars", role="img", aria_label=stars_text(count, t))[
        "★" * count, h.span(".unearned")["☆" * (MAX_STARS - count)]
    ]


def star_total(steps: Sequence[Step], progress: Progress, t: Translator) -> h.Element:
    earned, most = progress.stars_in(steps), MAX_STARS * len(steps)
    label = t("Stars: {earned} of {most}", earned=earned, most=most)
    return h.span(".star-total", role="img", aria_label=label)[
        h.span(".stars")["★"], f" {earned}/{most}"
    ]


def step_links(lesson: Lesson, progress: Progress, upcoming: Step | None, t: Translator) -> h.Node:
    links = []
    for number, step in enumerate(lesson.steps, 1):
        earned = progress.stars.get(step.id, 0)
        name = t("{lesson}, step {n}", lesson=t(lesson.title), n=number)
        links.append(
            h.a(
                href=f"#{step.link}",
                data_step=step.id,
                data_stars=earned or None,
                aria_current="step" if step == upcoming else None,
                aria_label=f"{name}: {stars_text(earned, t)}" if earned else name,
            )[number]
        )
    return h.div(".step-links")[links]


def house_rules(rule_set: RuleSet, t: Translator, *, unfolded: bool = False) -> h.Node:
    """Nothing for the standard game."""
    if rule_set.rules == STANDARD:
        return None
    return h.div(".course-rules")[
        rule_set_note(rule_set, t, unfolded=unfolded),
        h.p(".muted")[t("The lessons keep the standard rules. At your table, these ones apply.")],
    ]
