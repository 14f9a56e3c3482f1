"""The Spanish pattern: pips that stand apart, numbered courts, and gaps in the frame."""

from copas.art import latin
from copas.art.drawing import lettering, part, place, woodcut
from copas.art.latin import Layout
from copas.art.palette import INK, SUIT_INKS
from copas.engine.cards import Card

_NUMBERS = {"A": "1", "Q": "10", "J": "11", "K": "12"}
_FIGURES = {"Q": "page", "J": "knight", "K": "king"}
# The "pinta": the gaps in the frame's top and bottom tell the suit.
_GAPS = {"D": 0, "H": 1, "S": 2, "C": 3}
_CORNERS = ((-31, -80), (31, -80), (-31, 80), (31, 80))
_LAYOUTS: dict[str, Layout] = {
    "A": (1.9, ((0, -26),)),
    "2": (1.2, ((0, -64), (0, 64))),
    "3": (1, ((0, -62), (-31, 62), (31, 62))),
    "4": (1, ((-31, -62), (31, -62), (-31, 62), (31, 62))),
    "5": (0.9, (*_CORNERS, (0, 0))),
    "6": (0.76, (*_CORNERS, (-31, 0), (31, 0))),
    "7": (0.72, ((-38, -84), (38, -84), (0, -44), (-38, 0), (38, 0), (-38, 84), (38, 84))),
}


def picture(card: Card) -> str:
    """All of a face but its corner."""
    if card.rank in _FIGURES:
        subject = latin.court(_FIGURES[card.rank], card.suit)
    else:
        subject = latin.pips(card.suit, _LAYOUTS[card.rank])
    if card.rank == "A":
        subject = place(part("ornaments/ribbon"), latin.MIDDLE, 244, 0.95) + subject
    number = lettering(_NUMBERS.get(card.rank, card.rank), 23, 290, 28, INK)
    return woodcut(_frame(card.suit) + subject + number, SUIT_INKS[card.suit])


def _frame(suit: str) -> str:
    gaps = _GAPS[suit]
    dash = (128 - 12 * gaps) / (gaps + 1)
    return (
        '<path d="M62 10V290M190 10V290"/>'
        f'<path d="M62 10H190M62 290H190" stroke-dasharray="{dash:.1f} 12"/>'
    )
