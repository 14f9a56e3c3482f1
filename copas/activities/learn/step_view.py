"""One step: a sentence or two, a task, the cards and what came of the last move."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from copas.activities.learn import drawing
from copas.activities.learn.answering import Answering
from copas.activities.learn.coached import CoachedRound
from copas.activities.learn.coached_view import coached_pieces, review_or_retry_view
from copas.activities.learn.course import Step, course
from copas.activities.learn.drawing import StepPieces
from copas.activities.learn.plays import LEARNER, CardTask
from copas.activities.learn.state import AtStep
from copas.engine.cards import COPAS, DECK, SUITS
from copas.exercises.base import Answer, Question
from copas.exercises.card_questions import strip
from copas.exercises.ending import drawing as ending_drawing
from copas.exercises.ending.attempt import Attempt
from copas.exercises.ending.wording import cost_text, goal_text, seats_of
from copas.i18n import Translator, mark
from copas.records.progress import MAX_STARS
from copas.ui import cards, controls, narration
from copas.ui.personal import one_of
from copas.ui.words import points_count, suit_name

_SCORE_GOALS = {
    "survive": mark("Don't burst."),
    "burst": mark("Make {name} burst."),
    "spare": mark("Don't let {name} burst."),
}
_BURSTS = {"survive": mark("So you burst."), "spare": mark("So {name} bursts.")}


def _suits(t: Translator) -> h.Node:
    """With the poker signs too: that is the deck most learners will sit down to."""
    return h.p(".suit-key")[
        (h.span[h.span[cards.both_signs(suit)], h.b[suit_name(suit, t)]] for suit in SUITS)
    ]


def _copas(t: Translator) -> h.Node:
    return h.p(".copas-key")[cards.both_signs(COPAS), t("Copas are cups, or hearts")]


def _ranks(t: Translator) -> h.Node:
    return h.figure(".ladder")[
        cards.row((card for card in DECK if card.suit == "D"), t),
        h.figcaption[h.span[t("lowest")], h.span[t("highest")]],
    ]


# Reminders that a step may put above its cards.
AIDS: dict[str, Callable[[Translator], h.Node]] = {
    "copas": _copas,
    "suits": _suits,
    "ranks": _ranks,
}


def step_view(place: AtStep, t: Translator) -> h.Node:
    step, work = place.step, place.work
    if isinstance(work, Answering):
        pieces = _question(work, t)
    elif isinstance(work, CoachedRound):
        if shown := review_or_retry_view(work, t):
            return shown
        pieces = coached_pieces(work, t)
    else:
        assert isinstance(step.task, CardTask)
        pieces = play_pieces(step.task, work, step.data.get("done_text"), t)
    control = _onward(step, t) if work.solved else pieces.control
    pieces, at_table = replace(pieces, control=control), not isinstance(work, Answering)
    return [_screen(step, pieces, t, at_table=at_table), drawing.house_rules(t)]


def awaited_round_view(step: Step, t: Translator) -> h.Node:
    """Stands in for the coached round while Python loads, or fails to."""
    lesson = course().lessons[step.lesson_id]
    patience = t(
        "This round needs a larger download. If that doesn't arrive, you can still finish the"
        " course and play the round later."
    )
    finish = controls.link_button(
        t("Finish without the round"), f"#{lesson.end_link}", data_action="next"
    )
    deck = h.div(".felt.undealt")[cards.back(), cards.back(), cards.back()]
    task = t("The round starts as soon as it has loaded.")
    pieces = StepPieces(task, deck, controls.notice(patience), finish)
    return _screen(step, pieces, t, at_table=False)


def _screen(step: Step, pieces: StepPieces, t: Translator, *, at_table: bool) -> h.Element:
    aid, has_message = AIDS.get(step.data.get("aid", "")), bool(pieces.message)
    # A table leaves no room for both on a phone, so there a message covers the text.
    looks = {"at-table": at_table, "has-message": has_message}
    return h.div(class_=["course-step", looks], data_key=step.id, data_screen=True)[
        _heading(step, t),
        h.div(".step-words", data_focus="now", tabindex="-1", aria_describedby="step-task")[
            h.p(".step-text")[t(step.data["text"])]
        ],
        h.p("#step-task.step-task")[pieces.task],
        h.div(".step-picture")[aid and aid(t), pieces.picture],
        h.div(".step-message", data_reveal=has_message and not at_table)[pieces.message],
        controls.bar(pieces.control),
    ]


@lru_cache(maxsize=8)
def _heading(step: Step, t: Translator) -> Markup:
    """Cached, because every picture of a step has it."""
    lesson = course().lessons[step.lesson_id]
    label = t("Step {n} of {count}", n=lesson.steps.index(step) + 1, count=len(lesson.steps))
    beads = [
        h.span(".here") if each == step else h.span(data_stars_of=each.id) for each in lesson.steps
    ]
    heading = h.div(".step-heading")[
        h.a(".to-map", href="#", aria_label=t("All lessons"), title=t("All lessons"))["‹"],
        h.h2[t(lesson.title)],
        len(beads) > 1 and h.span(".beads", role="img", aria_label=label)[beads],
    ]
    return Markup(heading)


def _onward(step: Step, t: Translator) -> h.Node:
    def earned(stars: int) -> h.Node:
        return [
            h.span(".earned", data_say=drawing.stars_text(stars, t))[drawing.stars(stars, t)],
            # With its answer just shown, a check's question would prove nothing.
            stars < MAX_STARS and not step.review and controls.button(t("Try again"), "again"),
        ]

    return [
        one_of(
            earned(MAX_STARS), {f"earns:{stars}": earned(stars) for stars in range(1, MAX_STARS)}
        ),
        controls.button(t("Next"), "next", primary=True, data_focus=True),
    ]


def _question(work: Answering, t: Translator) -> StepPieces:
    question, shown = work.question, work.attempt
    message = question.verdict(shown, t)
    control: h.Node = controls.button(t("Try again"), "undo", primary=True, data_focus=True)
    if work.shows_solution:
        shown = Answer(question.solution, done=True)
        message = controls.notice(" ".join(question.reasons(t)))
        control = controls.button(t("Now you do it"), "undo", primary=True, data_focus="now")
    elif work.is_choosing:
        hints = [*map(t, work.own_hints), question.hint(t)][: work.hints_used]
        message = controls.notice(hints[-1]) if hints else None
        control = ending_drawing.hint_button(work.hint_stages - work.hints_used, t)
    return StepPieces(question.prompt(t), _question_picture(question, shown, t), message, control)


@lru_cache(maxsize=128)
def _question_picture(question: Question, shown: Answer, t: Translator) -> Markup:
    """Kept, because the build comes to each picture again after every hint."""
    return Markup(h.fragment[question.view(shown, t)])


def play_pieces(play: CardTask, work: Attempt, done_text: str | None, t: Translator) -> StepPieces:
    ending, seats = play.ending, seats_of(play.ending)
    task, message = goal_text(ending, t), ending_drawing.message(work, t)
    if play.goal_name in _SCORE_GOALS:
        name = seats.the(ending.goal.objective.pile(LEARNER), t)
        task = t(_SCORE_GOALS[play.goal_name], name=name)
        if play.goal_name in _BURSTS and work.wrong_at and not work.coming:
            cost = cost_text(ending, work.wrong_at, work.round_, t)
            message = controls.notice(f"{cost} {t(_BURSTS[play.goal_name], name=name)}", "wrong")
    if work.solved:
        last = work.round_.tricks[-1]
        words = [narration.trick_result(last, seats, t)] if ending.one_trick else []
        words += [t(done_text)] if done_text else []
        message = controls.notice([h.b[t("Right!")], " ", " ".join(words)], "right")
    unseen = work.round_.view(LEARNER).unseen if play.shows_unseen else ()
    picture = [
        ending_drawing.board(work, t, _seat_notes(play, t)),
        strip(t("The others hold"), unseen, t) if unseen and not work.wrong_at else None,
    ]
    return StepPieces(task, picture, message, ending_drawing.control(work, t))


def _seat_notes(play: CardTask, t: Translator) -> dict[int, str]:
    notes = {seat: points_count(n, t) for seat, n in enumerate(play.totals)}
    if play.pending is not None:
        notes[play.pending] = " ".join([notes.get(play.pending, ""), t("bonus round")])
    return notes
