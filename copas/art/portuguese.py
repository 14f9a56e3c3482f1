"""The old Portuguese pattern: dragons, crossed swords and clubs, and an unbroken frame."""

from copas.art import latin
from copas.art.drawing import part, place, woodcut
from copas.art.latin import MIDDLE, Layout
from copas.art.palette import SUIT_INKS, SUIT_TINTS
from copas.engine.cards import Card

_FIGURES = {"Q": "maid", "J": "knight", "K": "king", "A": "dragon"}
_LONG_PIPS = {"C": "pips/club", "S": "pips/sword"}
_CORNERS = ((-31, -88), (31, -88), (-31, 88), (31, 88))
_ROWS_OF_THREE = ((-39, -66), (0, -104), (39, -66), (-39, 66), (0, 104), (39, 66))
_LAYOUTS: dict[str, Layout] = {
    "2": (1.5, ((0, -66), (0, 66))),
    "3": (1.15, ((0, -90), (0, 0), (0, 90))),
    "4": (1, ((-31, -62), (31, -62), (-31, 62), (31, 62))),
    "5": (1, (*_CORNERS, (0, 0))),
    "6": (0.76, _ROWS_OF_THREE),
    "7": (0.76, (*_ROWS_OF_THREE, (0, 0))),
}


def picture(card: Card) -> str:
    """All of a face but its corner."""
    frame = (
        f'<rect x="62" y="10" width="128" height="280" rx="6" fill="{SUIT_TINTS[card.suit]}"'
        ' stroke="currentColor"/>'
    )
    return woodcut(frame + _subject(card), SUIT_INKS[card.suit])


def _subject(card: Card) -> str:
    if card.rank in _FIGURES:
        return latin.figure(_FIGURES[card.rank], card.suit)
    sprig = place(part("ornaments/sprig"), 31, 218)
    if card.suit in _LONG_PIPS:
        return sprig + _crossed(part(_LONG_PIPS[card.suit]), int(card.rank))
    return sprig + latin.pips(card.suit, _LAYOUTS[card.rank])


def _crossed(pip: str, count: int) -> str:
    """Pairs cross in a lattice, and an odd one stands upright."""
    pairs = count // 2
    lean, gap = {1: (20, 0), 2: (16, 26), 3: (14, 21)}[pairs]
    shapes = [
        place(pip, MIDDLE + gap * (pair - (pairs - 1) / 2), 150, 1, side * lean)
        for pair in range(pairs)
        for side in (-1, 1)
    ]
    if count % 2:
        shapes.append(place(pip, MIDDLE, 150, 1.08))
    return "".join(shapes) + place(part("pips/shield"), MIDDLE, 150)
