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
        h.ul(".to-review")[
            (h.li[drawing.link_button(t(each.title), f"#{each.steps[0].link}")] for each in weak)
        ]
        if weak
        else drawing.step_links(lesson, progress, waiting[0] if waiting else None, t),
        drawing.house_rules(state.rule_set, t, unfolded=lesson.is_check),
        h.div(".stack")[_ways_on(lesson, progress, t)],
    ]


def _to_review(check: Lesson, progress: Progress) -> list[Lesson]:
    missed = {step.review for step in check.steps if step.id in progress.missed}
    return [lesson for lesson in course().lessons.values() if lesson.id in missed]


def _ways_on(lesson: Lesson, progress: Progress, t: Translator) -> list[h.Node]:
    """The first is the one that the page recommends."""
    ways, waiting = [], progress.to_do(lesson.steps)
    if waiting:
        ways.append((t("Continue"), f"#{waiting[0].link}"))
    elif _to_review(lesson, progress):
        ways.append((t("Repeat the check"), f"#{lesson.steps[0].link}"))
    elif lesson.is_check:
        ways.append((t("Play a game"), "play.html"))
    ways += [
        (t("Back to the check"), f"#{check.end_link}")
        for check in course().lessons.values()
        if lesson in _to_review(check, progress)
    ][:1]
    buttons: list[h.Node] = [drawing.link_button(*way, primary=True) for way in ways]
    following = course().after(lesson)
    if following:
        label = t("Next up: {lesson}", lesson=t(following.title))
        buttons.append(controls.button(label, "next", primary=not ways))
    return [*buttons, drawing.link_button(t("All lessons"), "#")]
