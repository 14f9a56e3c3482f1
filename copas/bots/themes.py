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
    theme = _BY_REASON.get(best.kind)
    if theme:
        return "counting" if theme == "exits" and _needs_counting(view) else theme
    piles = view.copas
    if sum(piles) == ALL_COPAS:
        return "sweep"
    if pending == view.seat and not piles[view.seat]:
        return "surviving"
    if max(piles) == sum(piles) >= ALL_COPAS // 2:
        return "all-ten"
    if not view.trick.cards:
        return "counting" if _needs_counting(view) else "exits"
    return "ducking" if view.legal_cards[0].suit == view.trick.led else "shedding"


def _needs_counting(view: SeatView) -> bool:
    """A lead where one of the suits to choose from has run out in other hands."""
    out = {card.suit for card in view.unseen}
    voids = [shown for seat, shown in enumerate(view.voids) if seat != view.seat]
    return not view.trick.cards and any(
        card.suit not in out or any(card.suit in shown for shown in voids)
        for card in view.legal_cards
    )
