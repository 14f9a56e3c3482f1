"""An attempt as HTML, in three pieces that a page arranges: table, message and control."""

import htpy as h

from copas.exercises.ending import wording
from copas.exercises.ending.attempt import Attempt
from copas.i18n import Translator
from copas.ui import controls, narration
from copas.ui.card_table import table

_CARD_PAUSE, _TRICK_PAUSE, _READING_PAUSE = 650, 1400, 3200  # milliseconds


def board(attempt: Attempt, t: Translator, notes: dict[int, str] | None = None) -> h.Node:
    """The table. It plays the others' cards by itself, and says each one aloud."""
    ending, round_ = attempt.ending, attempt.round_
    seats = wording.seats_of(ending)
    said = narration.latest_news(round_, seats, t)
    between_tricks = _READING_PAUSE if attempt.wrong_at else _TRICK_PAUSE
    pause = _CARD_PAUSE if round_.trick.cards else between_tricks
    # What a wrong card costs can be followed only with every card in view.
    is_open = ending.open_hands or (attempt.wrong_at and not ending.one_trick)
    return h.div(".ending")[
        table(
            round_.view(ending.learner),
            t,
            seats=seats,
            open_hands=round_.hands if is_open else (),
            action="play" if attempt.is_choosing else None,
            marked=ending.right_cards(round_) if attempt.shows_solution else (),
            dim_illegal=attempt.refused is not None,
            notes=notes,
        ),
        h.span(hidden=True, data_say=said) if said else None,
        h.span(hidden=True, data_auto="step", data_delay=pause) if attempt.coming else None,
    ]


def message(attempt: Attempt, t: Translator) -> h.Node:
    """A rule, the cost of a wrong card or a hint. Nothing when there is none to give."""
    round_, before = attempt.round_, attempt.wrong_at
    if before and attempt.coming:
        return controls.notice(wording.watching_text(attempt.ending, before, round_, t), "wrong")
    if before:
        return controls.notice(wording.cost_text(attempt.ending, before, round_, t), "wrong")
    if attempt.refused:
        return controls.notice(narration.refusal_of(attempt.refused, round_, t), "warning")
    if attempt.is_choosing and attempt.hint_stage:
        return controls.notice(wording.hint_text(attempt, t))
    return None


def control(attempt: Attempt, t: Translator) -> h.Node:
    """The one button that fits the moment. Nothing once the goal is met."""
    if attempt.solved:
        return None
    if attempt.wrong_at and attempt.coming:
        return controls.button(t("Skip ahead"), "skip", data_focus=True)
    if attempt.wrong_at:
        return controls.button(t("Take it back"), "undo", primary=True, data_focus=True)
    spent = attempt.shows_solution or not attempt.is_choosing
    return hint_button(attempt.hint_stages - attempt.hint_stage, t, muted=spent)


def hint_button(hints_left: int, t: Translator, *, muted: bool = False) -> h.Element:
    """Warns that the last hint gives the answer away."""
    label = t("Hint") if hints_left > 1 else t("Show the solution")
    return controls.button(label, "hint", muted=muted)
