"""A lesson's last page: its stars and its gist or, after a check, what to look at again."""

import htpy as h

from copas.activities.learn import drawing
from copas.activities.learn.causes import possible_causes
from copas.activities.learn.course import FIRST_PART, Lesson, course
from copas.activities.learn.progress import Progress
from copas.activities.learn.state import CoursePage
from copas.formulas import Fact, any_of, by, first, when
from copas.i18n import Translator
from copas.ui import controls


def end_view(state: CoursePage, lesson: Lesson, t: Translator) -> h.Node:
    progress = state.progress
    waiting = progress.first_undone(lesson.steps)
    weak = progress.missed_any(lesson.steps)
    if lesson.ends_short_course:
        words, ways = _end_of_short_course(lesson, progress, t)
    else:
        again = _words(t("Nearly there"), t("Have another look at these, then repeat the check."))
        verdict = t("You're ready!") if lesson.is_check else t("Lesson done!")
        words = first(
            [(waiting, _unfinished(t)), (weak, again)], _words(verdict, t(lesson.done_text))
        )
        ways = _ways_on(lesson, progress, t)
    counted = course().part_steps(FIRST_PART) if lesson.ends_short_course else lesson.steps
    return h.div(".course-end", data_key=lesson.end_link, data_screen=True)[
        h.div(".felt.laurels", data_focus="now", tabindex="-1")[
            h.p[t(lesson.title)], words, drawing.star_total(counted, progress, t)
        ],
        None if lesson.ends_short_course else drawing.step_links(lesson, progress, waiting, t),
        drawing.house_rules(
            state.rule_set, t, unfolded=lesson.is_check or lesson.ends_short_course
        ),
        h.div(".stack")[ways, controls.link_button(t("All lessons"), "#")],
    ]


def _words(verdict: str, text: Fact[str]) -> h.Node:
    return [h.h2[verdict], h.p[text]]


def _unfinished(t: Translator) -> h.Node:
    return _words(t("Not finished yet"), t("Some steps are still waiting for you."))


def _end_of_short_course(
    lesson: Lesson, progress: Progress, t: Translator
) -> tuple[h.Node, h.Node]:
    """The round needs Python, which may never arrive, so the check is enough to finish."""
    check = course().first_check
    unplayed = progress.first_undone(lesson.steps)
    unchecked = when(unplayed, progress.first_undone(check.steps), None)
    put_off = t("You know enough to sit down and play. The practice round will wait for you here.")
    words = when(
        unchecked,
        _unfinished(t),
        _words(t("You've finished the course!"), when(unplayed, put_off, t(lesson.done_text))),
    )
    short_game = controls.link_button(t("Play a short game"), drawing.SHORT_GAME, primary=True)
    return words, [
        when(unchecked, _continue(check, progress, t), short_game),
        when(
            unplayed,
            controls.link_button(t("Play the practice round"), f"#{lesson.steps[0].link}"),
            None,
        ),
        _next_up(lesson, t, primary=False),
    ]


def _ways_on(lesson: Lesson, progress: Progress, t: Translator) -> h.Node:
    weak = progress.missed_any(lesson.steps)
    repeat = controls.link_button(t("Repeat the check"), f"#{lesson.steps[0].link}")
    advice: list[tuple[object, h.Node]] = [
        (progress.first_undone(lesson.steps), _continue(lesson, progress, t))
    ]
    if lesson.is_check:
        advice.append((weak, [*_lessons_to_review(lesson, progress, t), repeat]))
    else:
        advice += [
            (_is_weak(lesson, check, progress), _advised(t("Back to the check"), check.end_link))
            for check in course().lessons.values()
        ]
    onward, aside = (_next_up(lesson, t, primary=primary) for primary in (True, False))
    return first(
        ((holds, [buttons, aside]) for holds, buttons in advice),
        onward
        or controls.link_button(t.within("button", "Play a game"), "play.html", primary=True),
    )


def _advised(label: str, link: Fact[str]) -> h.Node:
    return controls.link_button(label, f"#{link}", primary=True)


def _continue(lesson: Lesson, progress: Progress, t: Translator) -> h.Node:
    links: dict[str | None, str] = {None: "", **{step.id: step.link for step in lesson.steps}}
    return _advised(
        t("Continue"), by(progress.first_undone(lesson.steps), links, links.__getitem__)
    )


def _next_up(lesson: Lesson, t: Translator, *, primary: bool) -> h.Node:
    following = course().after(lesson)
    if following is None:
        return None
    return controls.button(
        t("Next up: {lesson}", lesson=t(following.title)), "next", primary=primary
    )


def _is_weak(lesson: Lesson, check: Lesson, progress: Progress) -> Fact[bool]:
    asking = (step for step in check.steps if lesson.id in possible_causes(step))
    return any_of(progress.sends_back_to(step, lesson.id) for step in asking)


def _lessons_to_review(check: Lesson, progress: Progress, t: Translator) -> list[h.Node]:
    return [
        when(
            _is_weak(lesson, check, progress),
            _advised(t("Look again: {lesson}", lesson=t(lesson.title)), lesson.steps[0].link),
            None,
        )
        for lesson in course().lessons.values()
    ]
