"""The steady player: sound habits and no look ahead.

All of this file is frozen: it is the arena's yardstick, and `steady1` in `frozen.py`.
"""

from bisect import bisect
from collections.abc import Collection
from typing import Final

from copas.engine.cards import Card
from copas.engine.position import deck_for
from copas.engine.trick import Trick
from copas.engine.view import SeatView

COPA_DANGER: Final = 4  # a copa is discarded before another card up to this many ranks higher


def steady_card(view: SeatView) -> Card:
    if not view.trick.cards:
        return min(view.legal_cards, key=lambda card: _lead_risk(card, view))
    live = view.hand + view.unseen + view.trick.cards
    shed = is_safe_to_shed(view.trick, live)
    return min(view.legal_cards, key=lambda card: reply_order(card, view.trick, shed=shed))


def is_safe_to_shed(trick: Trick, live: Collection[Card]) -> bool:
    """No copa is on the table, and none is likely. `live` were held when the trick began."""
    led = trick.led
    suit = (card for card in deck_for(trick.players) if card.suit == led)
    return not trick.copas and (_is_last(trick) or all(card in live for card in suit))


def reply_order(card: Card, trick: Trick, *, shed: bool) -> tuple[int, ...]:
    """Sorts the replies to a trick, best first. It depends only on what everyone can see."""
    if card.suit != trick.led:
        return (2, *discard_order(card))
    if shed or not card.beats(trick.winning_card):
        return (0, -card.strength)
    # It cannot duck: a low card may yet be overtaken, unless nobody is left to play.
    return (1, -card.strength if _is_last(trick) else card.strength)


def discard_order(card: Card) -> tuple[int, ...]:
    return (-card.strength - COPA_DANGER * card.is_copa, not card.is_copa, card.index)


def _lead_risk(card: Card, view: SeatView) -> tuple[int, ...]:
    """A card that can be beaten, that few can duck, from a short suit."""
    rivals = [other.strength for other in view.unseen if other.suit == card.suit]
    ducks = bisect(rivals, card.strength)
    length = [held.suit for held in view.hand].count(card.suit)
    return (ducks == len(rivals), ducks, length, card.index)


def _is_last(trick: Trick) -> bool:
    return len(trick.cards) == trick.players - 1
