"""What the Portuguese and Spanish decks share: the panel, the pips and the figures' poses."""

from copas.art.drawing import part, place, recolour
from copas.art.palette import AMBER, BLUE, GREEN, OCHRE, RED, SLATE

# The picture's panel lies to the right of the index. This is its middle.
MIDDLE = 126
PIPS = {"C": "pips/short-club", "S": "pips/short-sword", "H": "pips/chalice", "D": "pips/coin"}

# Pips as a scale, and offsets from the middle of the panel.
Layout = tuple[float, tuple[tuple[int, int], ...]]

# Figures are drawn with a robe in currentColor, a blue lining and amber hair.
_LIVERIES = {
    "C": {"currentColor": GREEN, BLUE: OCHRE},
    "S": {"currentColor": BLUE, BLUE: "#5c8bd6", AMBER: SLATE},
    "H": {"currentColor": RED, AMBER: OCHRE},
    "D": {"currentColor": OCHRE},
}
# Where each figure's fist is, and how far below its own middle each pip is gripped.
_FISTS = {"king": (166, 116), "maid": (166, 116), "page": (166, 116), "knight": (154, 86)}
_GRIPS = {"C": 36, "S": 37, "H": 22, "D": 32}


def pips(suit: str, layout: Layout) -> str:
    """A suit's pips, laid out in the panel."""
    scale, offsets = layout
    return "".join(place(part(PIPS[suit]), MIDDLE + x, 150 + y, scale) for x, y in offsets)


def dressed(name: str, suit: str) -> str:
    """A figure in the suit's colours."""
    return recolour(part(f"figures/{name}"), _LIVERIES[suit])


def court(name: str, suit: str) -> str:
    """A figure who holds up the suit's pip."""
    x, y = _FISTS[name]
    scale = 0.8
    return place(part(PIPS[suit]), x, y - _GRIPS[suit] * scale, scale) + dressed(name, suit)
