"""The lesson of the course that teaches what a mistake missed."""

from typing import Final

import htpy as h

from copas.bots.coach import Hint
from copas.bots.reasons import Kind
from copas.engine.cards import ALL_COPAS
from copas.engine.view import SeatView
from copas.i18n import Translator, mark

# By id, as in `exercises/course/lessons`. A test keeps the two alike.
TITLES: Final = {
    "sweep": mark("The sweep"),
    "ducking": mark("How to duck"),
    "shedding": mark("Shedding high cards"),
    "voids": mark("Voids"),
    "exits": mark("Losing the lead"),
    "counting": mark("Counting what is gone"),
    "all-ten": mark("All ten copas"),
    "surviving": mark("Surviving a bonus round"),
    "the-score": mark("Playing to the score"),
}
_TAUGHT_IN: Final[dict[Kind, str]] = {
    "go_for_sweep": "sweep",
    "stop_sweep": "sweep",
    "go_for_all_ten": "all-ten",
    "make_others_pay": "all-ten",
    "stop_all_ten": "all-ten",
    "dodge_in_bonus": "surviving",
    "spoil_bonus": "surviving",
    "duck": "ducking",
    "forced_low": "ducking",
    "free_trick": "shedding",
    "shed_high": "shedding",
    "forced_high": "shedding",
    "discard_copa": "shedding",
    "discard_high": "shedding",
    "lead_high": "shedding",
    "make_void": "voids",
    "take_now": "exits",
    "lead_safe": "exits",
    "lead_low": "exits",
    "better_placed": "the-score",
}


def lesson_for(better: Hint, view: SeatView, pending: int | None) -> str:
    """By the better card's reason or, with no simple one, by what was at stake."""
    if lesson := _TAUGHT_IN.get(better.reason.kind):
        return lesson
    piles = view.copas
    if sum(piles) == ALL_COPAS:
        return "sweep"
    if pending == view.seat and not piles[view.seat]:
        return "surviving"
    return "all-ten" if max(piles) == sum(piles) >= ALL_COPAS // 2 else "counting"


def lesson_link(lesson: str, t: Translator) -> h.Element:
    return h.a(href=f"learn.html#{lesson}")[t("Lesson: {title}", title=t(TITLES[lesson]))]
