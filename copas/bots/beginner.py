"""The beginner: half the time it plays soundly, and otherwise it makes a newcomer's mistake."""

import random
from typing import Final

from copas.bots.steady import steady_card
from copas.engine.cards import Card
from copas.engine.view import SeatView

_LAPSE_RATE: Final = 0.5
_POKER_ORDER: Final = "234567JQKA"


def beginner_card(view: SeatView, rng: random.Random) -> Card:
    if rng.random() >= _LAPSE_RATE:
        return steady_card(view)
    # "Low cards are safe": so it hoards its high ones, wastes its discards, takes the manilha
    # for a small card and ranks the queen above the jack.
    return min(view.legal_cards, key=lambda card: _POKER_ORDER.index(card.rank))
