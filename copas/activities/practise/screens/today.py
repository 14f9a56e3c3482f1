"""Today's five minutes: what is done and what is left, and each question."""

import htpy as h

from copas.activities.practise.state import PUZZLES_A_DAY, Part, PractisePage, Puzzle
from copas.exercises.revision.view import second_try
from copas.exercises.screen import question_screen
from copas.i18n import Translator
from copas.ui import controls
from copas.ui.lesson_links import TITLES


def invitation(state: PractisePage, t: Translator) -> h.Node:
    left = state.parts_left
    if not left:
        heading = h.h2(data_say=True, data_focus=True)[t("You've done today's five minutes")]
        return [heading, _plan(state, t), h.p(".muted")[t("There'll be more tomorrow.")]]
    has_begun = state.done.mistakes or state.done.puzzles
    label = t("Go on with today's five minutes") if has_begun else t("Start today's five minutes")
    opens = "daily.html" if left == ["deal"] else None
    start = (
        controls.link_button(label, opens, primary=True, data_focus=True)
        if opens
        else controls.button(label, "start", primary=True, data_focus=True)
    )
    return [start, _plan(state, t)]


def running(state: PractisePage, t: Translator) -> h.Node:
    if state.puzzle:
        return _puzzle(state.puzzle, t)
    done, current = state.done.mistakes, state.revision.current
    if current is None:
        return _on_to_the_deal(state, t)
    place = done + (not current.counted)
    badge = t("Mistake {n} of {count}", n=place, count=max(done + state.mistakes_left, place))
    return second_try(state.revision, h.p(".streak")[badge], t)


def _puzzle(puzzle: Puzzle, t: Translator) -> h.Node:
    badge = t("Puzzle {n} of {count}", n=puzzle.place, count=PUZZLES_A_DAY)
    is_missed = puzzle.attempt.is_right is False
    question = question_screen(
        puzzle.attempt,
        str(puzzle.asked),
        t,
        badge=h.p(".streak")[badge],
        beside=controls.button(t("Stop for now"), "stop"),
        note=t("This one comes back tomorrow.") if is_missed else "",
    )
    return h.div(".drill", data_key=str(puzzle.asked), data_screen=True)[question]


def _on_to_the_deal(state: PractisePage, t: Translator) -> h.Node:
    onward = controls.link_button(
        t("Play today's deal"), "daily.html", primary=True, data_focus="now"
    )
    return h.div(".practise", data_key="deal", data_screen=True)[
        h.section(".stack.today")[
            h.h2(data_say=True)[t("Last comes the deal of the day")],
            _plan(state, t),
            onward,
            controls.button(t("Stop for now"), "stop"),
        ]
    ]


def _plan(state: PractisePage, t: Translator) -> h.Element:
    weakest, left = state.weakest, state.parts_left
    mistakes = state.done.mistakes + state.mistakes_left
    puzzles = t("Puzzles: {theme}", theme=t(TITLES[weakest])) if weakest else t("A few puzzles")

    def row(part: Part, label: str, done: int, count: int) -> h.Element:
        is_done = state.is_dated and part not in left
        progress = t("{n} of {count}", n=done, count=count) if count > 1 else t("To do")
        if is_done:
            progress = t("Done") if count or state.revision.due else t("None due")
        return h.li(class_={"done": is_done})[
            h.span[label], " ", state.is_dated and h.span(".muted")[progress]
        ]

    return h.ol(".plan")[
        row("mistakes", t("Mistakes to try again"), state.done.mistakes, mistakes),
        row("puzzles", puzzles, state.done.puzzles, PUZZLES_A_DAY),
        row("deal", t("Today's deal"), 0, 1),
    ]
