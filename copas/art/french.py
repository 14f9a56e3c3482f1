"""The poker deck's faces, which read the same either way up."""

from copas.art.drawing import both_ways_up, part, place, recolour, woodcut
from copas.art.palette import AMBER, BLUE, INK, OCHRE, RED, SLATE
from copas.engine.cards import Card

SIGNS = {"C": "signs/trefoil", "S": "signs/spade", "H": "signs/heart", "D": "signs/diamond"}
INKS = {"C": INK, "S": INK, "H": RED, "D": RED}

# Each court's head and what it holds.
_COURTS = {
    "K": ("king", "pips/short-sword"),
    "Q": ("queen", "ornaments/rose"),
    "J": ("youth", "ornaments/halberd"),
}
# The panel keeps the corners' big signs from being counted as pips.
_PANEL = f'<rect x="62" y="30" width="76" height="240" rx="6" fill="#fbf2d9" stroke="{OCHRE}"/>'
_CORNERS = ((-18, -84), (18, -84), (-18, 84), (18, 84))
_SIX = (*_CORNERS, (-18, 0), (18, 0))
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
    if card.rank == "A":
        return place(sign, 100, 150, 1.6)
    if card.rank in _COURTS:
        return _court(card)
    return _PANEL + "".join(
        place(sign, 100 + x, 150 + y, 0.7, 180 if y > 0 else 0) for x, y in _LAYOUTS[card.rank]
    )


def _court(card: Card) -> str:
    head, held = _COURTS[card.rank]
    body = place(part(held), 168, 84, 0.9) + part("figures/bust")
    half = body + place(part(f"heads/{head}"), 118, 68, 1.1)
    frame = '<path d="M62 150V16Q62 10 68 10H184Q190 10 190 16V150H150"/>'
    if INKS[card.suit] == RED:
        return woodcut(both_ways_up(frame + recolour(half, {AMBER: OCHRE})), RED)
    return woodcut(both_ways_up(frame + recolour(half, {BLUE: SLATE})), BLUE)
