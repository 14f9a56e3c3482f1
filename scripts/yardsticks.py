"""Three players with the habits of a family table, to measure the bots against.

They are kept out of all tuning and must not change: a result against them means something only
while no bot has been fitted to them.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from copas import Card, Scoresheet, SeatView


def aunt(view: SeatView, sheet: Scoresheet, rng: Random) -> Card:
    """Empties her short suits from the top, to be free to discard. She is slow to suspect."""
    cards = view.legal_cards
    threat = _threat(view, 7) is not None or _sweep_is_near(view, 3)
    if not view.trick.cards:
        if threat:
            return min(cards, key=lambda card: (_above(view, card), not card.is_copa))
        short = [card for card in cards if _is_fresh(view, card) and _length(view, card) <= 3]
        if short:
            return min(short, key=lambda card: (_length(view, card), -card.strength))
        return min(_losers(view), key=lambda card: (_below(view, card) // 2, -card.strength))
    if cards[0].suit != view.trick.led:
        if threat and view.trick.winner in (_threat(view, 7), view.sweeping):
            return _lowest(_plain(cards) or cards)
        return max(cards, key=lambda card: card.strength + card.is_copa - 3 * _length(view, card))
    if threat and (view.trick.copas or _sweep_is_near(view, 3)) and _winners(view):
        return _highest(cards)
    if not view.trick.copas and (_is_last(view) or len(view.tricks) < 2):
        return _highest(cards)
    return _highest(_ducks(view)) if _ducks(view) else _forced(view)


def grandfather(view: SeatView, sheet: Scoresheet, rng: Random) -> Card:
    """Counts cards and voids, saves his lowest for the end, and spots a collector early."""
    cards = view.legal_cards
    collector = _threat(view, 5)
    if not view.trick.cards:
        masters = [card for card in cards if card.is_copa and not _above(view, card)]
        if collector is not None and masters and view.copas[collector] >= 7:
            return masters[0]
        return min(_losers(view), key=lambda card: _lead_cost(view, card))
    if cards[0].suit != view.trick.led:
        if collector == view.trick.winner:  # he keeps his best copa as a stopper
            cards = tuple(card for card in cards if card != _best_copa(view)) or cards
        elif collector is not None and any(card.is_copa for card in cards):
            return _highest([card for card in cards if card.is_copa])
        return max(cards, key=lambda card: (_exposure(view, card), card.strength))
    stop = collector == view.trick.winner and 0 < view.trick.copas <= 2 and _is_last(view)
    if (stop or _sweep_is_near(view, 4)) and _winners(view):
        return _highest(cards)
    if not view.trick.copas and _is_quiet(view) and _exposure(view, _highest(cards)) > 0:
        return _highest(cards)
    return _highest(_ducks(view)) if _ducks(view) else _forced(view)


def cousin(view: SeatView, sheet: Scoresheet, rng: Random) -> Card:
    """Draws out the copas, leads long suits and hands out copas at once. His attention wanders."""
    cards = view.legal_cards
    collector = _threat(view, 6) if rng.random() < 0.7 else None
    copas = [card for card in cards if card.is_copa]
    if not view.trick.cards:
        low = [card for card in copas if _below(view, card) <= 1 < _above(view, card)]
        if low and collector is None:
            return _highest(low)
        safe = [card for card in _plain(_losers(view)) if _below(view, card) <= 1]
        if safe:
            return max(safe, key=lambda card: (_length(view, card), card.strength))
        return min(_losers(view), key=lambda card: _below(view, card) + rng.random())
    if cards[0].suit != view.trick.led:
        if copas and collector != view.trick.winner:
            return _highest(copas)
        return _highest(_plain(cards) or cards)
    stop = collector is not None and view.trick.copas > 0
    if (stop or _sweep_is_near(view, 2)) and _winners(view):
        return _highest(cards)
    if not view.trick.copas and _is_fresh(view, cards[0]) and rng.random() < 0.6:
        return _highest(cards)
    return _highest(_ducks(view)) if _ducks(view) else _forced(view)


YARDSTICKS: Final[dict[str, Callable[[SeatView, Scoresheet, Random], Card]]] = {
    "aunt": aunt,
    "grandfather": grandfather,
    "cousin": cousin,
}


def _threat(view: SeatView, alarm: int) -> int | None:
    """The opponent who has every copa taken so far: at least `alarm`, but not yet all ten."""
    most = max(view.copas)
    seat = view.copas.index(most)
    alone = alarm <= most == sum(view.copas) < 10
    return seat if alone and seat != view.seat and view.rules.all_ten != "plain" else None


def _sweep_is_near(view: SeatView, left: int) -> bool:
    return view.rules.sweep and view.sweeping not in (None, view.seat) and len(view.hand) <= left


def _lead_cost(view: SeatView, card: Card) -> float:
    """The chance of being left with the trick, by what it may hold; a certain loser is saved."""
    below, above = _below(view, card), _above(view, card)
    voids = sum(card.suit in suits for seat, suits in enumerate(view.voids) if seat != view.seat)
    rivals = max(1, view.players - 1 - voids)
    price = view.players if card.is_copa else 0.4 + voids + 3 / (1 + below + above)
    return (below / max(1, below + above)) ** rivals * price - 0.01 * card.strength


def _exposure(view: SeatView, card: Card) -> float:
    """How likely the card is to take a trick, less the cover that lower cards give it."""
    below, above = _below(view, card), _above(view, card)
    cover = sum(card.beats(held) for held in view.hand)
    return below / max(1, below + above) * (1 + card.is_copa) - 0.15 * cover


def _is_quiet(view: SeatView) -> bool:
    """Whether those who have yet to play will probably follow suit."""
    waiting = range(1, view.players - len(view.trick.cards))
    if any(view.trick.led in view.voids[(view.seat + n) % view.players] for n in waiting):
        return False
    return sum(card.suit == view.trick.led for card in view.unseen) >= 2.5 * len(waiting)


def _is_fresh(view: SeatView, card: Card) -> bool:
    return not card.is_copa and all(trick.led != card.suit for trick in view.tricks)


def _is_last(view: SeatView) -> bool:
    return len(view.trick.cards) == view.players - 1


def _forced(view: SeatView) -> Card:
    """Unable to duck: the lowest card while somebody may still overtake it, else the highest."""
    low = _lowest(view.legal_cards)
    return low if _above(view, low) and not _is_last(view) else _highest(view.legal_cards)


def _losers(view: SeatView) -> Sequence[Card]:
    return [card for card in view.legal_cards if _above(view, card)] or view.legal_cards


def _winners(view: SeatView) -> list[Card]:
    return [card for card in view.legal_cards if card.beats(view.trick.winning_card)]


def _ducks(view: SeatView) -> list[Card]:
    return [card for card in view.legal_cards if view.trick.winning_card.beats(card)]


def _best_copa(view: SeatView) -> Card | None:
    return max((card for card in view.hand if card.is_copa), default=None)


def _plain(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if not card.is_copa]


def _above(view: SeatView, card: Card) -> int:
    return sum(other.beats(card) for other in view.unseen)


def _below(view: SeatView, card: Card) -> int:
    return sum(card.beats(other) for other in view.unseen)


def _length(view: SeatView, card: Card) -> int:
    return sum(held.suit == card.suit for held in view.hand)


def _highest(cards: Sequence[Card]) -> Card:
    return max(cards, key=lambda card: card.strength)


def _lowest(cards: Sequence[Card]) -> Card:
    return min(cards, key=lambda card: card.strength)
