"""The poker deck's faces, which read the same either way up."""

from copas.art.drawing import part, place
from copas.art.palette import INK, RED
from copas.engine.cards import Card

SIGNS = {"C": "signs/trefoil", "S": "signs/spade", "H": "signs/heart", "D": "signs/diamond"}
INKS = {"C": INK, "S": INK, "H": RED, "D": RED}

_CORNERS = ((-21, -84), (21, -84), (-21, 84), (21, 84))
_SIX = (*_CORNERS, (-21, 0), (21, 0))
_LAYOUTS = {
    "2": ((0, -84), (0, 84)),
    "3": ((0, -84), (0, 0), (0, 84)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": _SIX,
    "7": (*_SIX, (0, -42)),
}


def picture(card: Card) -> str:
    """All of a face but its corners."""
    sign = part(SIGNS[card.suit])
    if card.rank not in _LAYOUTS:
        return place(sign, 100, 150, 1.9)
    return "".join(
        place(sign, 100 + x, 150 + y, 0.8, 180 if y > 0 else 0) for x, y in _LAYOUTS[card.rank]
    )
