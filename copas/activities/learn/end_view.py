"""A lesson's last page: its stars and its gist or, after a check, what to look at again."""

import htpy as h

from copas.activities.learn import drawing
from copas.activities.learn.course import Lesson, course
from copas.activities.learn.progress import Progress
from copas.activities.learn.state import State
from copas.activities.parts import controls
from copas.i18n import Translator


def end_view(state: State, lesson: Lesson, t: Translator) -> h.Node:
    progress = state.progress
    waiting, weak = progress.to_do(lesson.steps), _to_review(lesson, progress)
    if waiting:
        verdict, text = t("Not finished yet"), t("Some steps are still waiting for you.")
    elif weak:
        verdict, text = t("Nearly there"), t("Have another look at these, then repeat the check.")
    else:
        verdict = t("You are ready!") if lesson.is_check else t("Lesson done!")
        text = t(lesson.done_text)
    return h.div(".course-end", data_key=lesson.end_link, data_screen=True)[
        h.div(".felt.laurels", data_focus="now", tabindex="-1")[
            h.p[t(lesson.title)],
            h.h2[verdict],
            drawing.star_total(lesson.steps, progress, t),
            h.p[text],
        ],
        drawing.step_links(lesson, progress, waiting[0] if waiting else None, t),
        drawing.house_rules(state.rule_set, t, unfolded=lesson.is_check),
        h.div(".stack")[_ways_on(lesson, progress, t)],
    ]


def _to_review(check: Lesson, progress: Progress) -> list[Lesson]:
    missed = {step.review for step in check.steps if step.id in progress.missed}
    return [lesson for lesson in course().lessons.values() if lesson.id in missed]


def _ways_on(lesson: Lesson, progress: Progress, t: Translator) -> list[h.Node]:
    advised, others = _advice(lesson, progress, t), [(t("All lessons"), "#")]
    if _to_review(lesson, progress):
        others.insert(0, (t("Repeat the check"), f"#{lesson.steps[0].link}"))
    buttons: list[h.Node] = [controls.link_button(*way, primary=True) for way in advised]
    following = course().after(lesson)
    if following:
        label = t("Next up: {lesson}", lesson=t(following.title))
        buttons.append(controls.button(label, "next", primary=not advised))
    return [*buttons, *(controls.link_button(*way) for way in others)]


def _advice(lesson: Lesson, progress: Progress, t: Translator) -> list[tuple[str, str]]:
    """Labels and addresses, where something matters more than the next lesson."""
    if waiting := progress.to_do(lesson.steps):
        return [(t("Continue"), f"#{waiting[0].link}")]
    if lesson.is_check:
        return [
            (t("Look again: {lesson}", lesson=t(weak.title)), f"#{weak.steps[0].link}")
            for weak in _to_review(lesson, progress)
        ] or [(t("Play a game"), "play.html")]
    checks = (each for each in course().lessons.values() if lesson in _to_review(each, progress))
    return [(t("Back to the check"), f"#{check.end_link}") for check in checks][:1]
