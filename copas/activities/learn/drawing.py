"""Small pieces that the map, the steps and a lesson's last page share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from copas.activities.learn.course import Lesson, Step
from copas.activities.learn.progress import MAX_STARS, Progress
from copas.formulas import Fact, by, equal, when
from copas.i18n import Translator
from copas.records.rule_set import AnyRuleSet, is_plain
from copas.ui.house_rules import rule_set_note

SHORT_GAME = "play.html#short"


@dataclass(frozen=True)
class StepPieces:
    """What each kind of step gives the screen."""

    task: str
    picture: h.Node
    message: h.Node
    control: h.Node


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


def step_links(
    lesson: Lesson, progress: Progress, upcoming: Fact[str | None], t: Translator
) -> h.Node:
    def link(number: int, step: Step) -> h.Node:
        name = t("{lesson}, step {n}", lesson=t(lesson.title), n=number)
        missed = progress.is_missed(step)

        def with_stars(earned: int) -> h.Node:
            label = f"{name}: {stars_text(earned, t)}" if earned else name
            return h.a(
                href=f"#{step.link}",
                data_step=step.id,
                data_stars=earned or None,
                data_part=lesson.part,
                data_missed=when(missed, "true", "false") if step.review else None,
                aria_current=when(equal(upcoming, step.id), "step", "false"),
                aria_label=when(missed, t("{step}: to repeat", step=name), label),
            )[number]

        return by(progress.stars_of(step), range(MAX_STARS + 1), with_stars)

    return h.div(".step-links")[(link(*numbered) for numbered in enumerate(lesson.steps, 1))]


@lru_cache(maxsize=8)
def house_rules(rule_set: AnyRuleSet, t: Translator, *, unfolded: bool = False) -> h.Node:
    """Nothing for the standard game. Kept, because every picture of the course has it."""
    note = h.div(".course-rules")[
        rule_set_note(rule_set, t, unfolded=unfolded),
        h.p(".muted")[t("The lessons teach the standard rules, but your table plays by these.")],
    ]
    return when(is_plain(rule_set), None, Markup(note))
