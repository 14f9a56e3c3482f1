"""A card's face: a deck's picture, and the corner that must carry the card alone in a fan."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from copas.art import french, portuguese, spanish
from copas.art.drawing import BLANK_CARD, both_ways_up, document, lettering, part, place
from copas.art.palette import ROSE, SUIT_INKS
from copas.engine.cards import DECKS, Card

LONGEST_INDEX = 3
_NARROW = frozenset("0123456789ABCDEFGHIJKLNOPQRSTUVXYZ")
_LATIN_SIGNS = {"C": "signs/club", "S": "signs/sword", "H": "signs/chalice", "D": "signs/coin"}
# Copas cost points, so in every deck their corner has a pennant that shows in a fan.
_PENNANT = f'<path d="M2 15Q2 2 15 2H59V146L31 137 2 146Z" fill="{ROSE}"/>'


class _DeckStyle(NamedTuple):
    picture: Callable[[Card], str]
    signs: Mapping[str, str]
    inks: Mapping[str, str]
    reversible: bool = False


_STYLES = {
    "portuguese": _DeckStyle(portuguese.picture, _LATIN_SIGNS, SUIT_INKS),
    "french": _DeckStyle(french.picture, french.SIGNS, french.INKS, reversible=True),
    "spanish": _DeckStyle(spanish.picture, _LATIN_SIGNS, SUIT_INKS),
}


def card_svg(card: Card, deck: str = "portuguese", index: str | None = None) -> str:
    """The face of a card. `index` is its rank as the reader's language writes it."""
    style = _deck(deck)
    corner = _index(card.rank if index is None else index, style.inks[card.suit])
    corner += place(part(style.signs[card.suit]), 31, 104)
    if card.suit == "H":
        corner = _PENNANT + corner
    if style.reversible:
        corner = both_ways_up(corner)
    return document(BLANK_CARD + style.picture(card) + corner)


def suit_svg(suit: str, deck: str = "portuguese") -> str:
    """A suit's sign alone, in a square with no background."""
    signs = _deck(deck).signs
    if suit not in signs:
        raise ValueError(f"unknown suit {suit!r}: the suits are {', '.join(signs)}")
    return document(part(signs[suit]), "-31 -31 62 62")


def _deck(name: str) -> _DeckStyle:
    if name not in _STYLES:
        raise ValueError(f"unknown deck {name!r}: the decks are {', '.join(DECKS)}")
    return _STYLES[name]


def _index(text: str, colour: str) -> str:
    if not (text.strip() and text.isprintable() and len(text) <= LONGEST_INDEX):
        raise ValueError(f"an index is 1 to {LONGEST_INDEX} printable characters, not {text!r}")
    # The corner is 56 wide, and a fallback font's widest letter is a tenth wider than square.
    size = 66 if text in _NARROW else 50 // len(text)
    return lettering(text, 31, 59, size, colour)
