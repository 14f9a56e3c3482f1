"""What the Portuguese and Spanish decks share: the panel, the pips and the figures' poses."""

from copas.art.drawing import part, place

# The picture's panel lies to the right of the index. This is its middle.
MIDDLE = 126
PIPS = {"C": "pips/short-club", "S": "pips/short-sword", "H": "pips/chalice", "D": "pips/coin"}

# Pips as a scale, and offsets from the middle of the panel.
Layout = tuple[float, tuple[tuple[int, int], ...]]


def pips(suit: str, layout: Layout) -> str:
    """A suit's pips, laid out in the panel."""
    scale, offsets = layout
    return "".join(place(part(PIPS[suit]), MIDDLE + x, 150 + y, scale) for x, y in offsets)


def figure(name: str, suit: str) -> str:
    """A figure who holds up the suit's sign."""
    return place(part(PIPS[suit]), MIDDLE, 150, 1.6)
