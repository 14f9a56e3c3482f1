"""What a decision is about. Each theme has the id of the course's lesson that teaches it."""

from typing import Final, Literal, get_args

from copas.bots.reasons import Kind, Reason
from copas.engine.cards import ALL_COPAS
from copas.engine.view import SeatView

# Stored records name these, so none is ever renamed.
Theme = Literal[
    "ducking", "shedding", "voids", "exits", "counting",
    "all-ten", "sweep", "surviving", "the-score",
]  # fmt: skip
THEMES: Final[tuple[Theme, ...]] = get_args(Theme)

_BY_REASON: Final[dict[Kind, Theme]] = {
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


def theme_of(best: Reason, view: SeatView, pending: int | None) -> Theme:
    """By the best card's reason or, with no simple one, by what was at stake."""
    if theme := _BY_REASON.get(best.kind):
        return theme
    piles = view.copas
    if sum(piles) == ALL_COPAS:
        return "sweep"
    if pending == view.seat and not piles[view.seat]:
        return "surviving"
    return "all-ten" if max(piles) == sum(piles) >= ALL_COPAS // 2 else "counting"
