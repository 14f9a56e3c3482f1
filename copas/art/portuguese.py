"""The old Portuguese pattern: dragons, crossed swords and clubs, and an unbroken frame."""

from copas.art import latin
from copas.art.drawing import part, place, recolour, woodcut
from copas.art.latin import MIDDLE, Layout
from copas.art.palette import OCHRE, SUIT_INKS, SUIT_TINTS
from copas.engine.cards import Card

_FIGURES = {"Q": "maid", "J": "knight", "K": "king"}
_LONG_PIPS = {"C": "pips/club", "S": "pips/sword"}
_CORNERS = ((-31, -88), (31, -88), (-31, 88), (31, 88))
_LAYOUTS: dict[str, Layout] = {
    "2": (1.5, ((0, -66), (0, 66))),
    "3": (1.15, ((0, -90), (0, 0), (0, 90))),
    "4": (1, ((-31, -42), (31, -42), (-31, 42), (31, 42))),
    "5": (1, (*_CORNERS, (0, 0))),
    "6": (0.7, tuple((x, y) for y in (-38, 38) for x in (-41, 0, 41))),
    "7": (0.7, (*((x, y) for y in (-57, 57) for x in (-41, 0, 41)), (0, 0))),
}
# The pip in a dragon's jaws: x, y, scale and turn.
_BITES = {
    "C": (156, 55, 0.9, 33),
    "S": (160, 54, 0.86, 36),
    "H": (155, 56, 0.86, 24),
    "D": (158, 63, 0.98, 0),
}


def picture(card: Card) -> str:
    """All of a face but its corner."""
    frame = (
        f'<rect x="62" y="10" width="128" height="280" rx="6" fill="{SUIT_TINTS[card.suit]}"'
        ' stroke="currentColor"/>'
    )
    return woodcut(frame + _subject(card), SUIT_INKS[card.suit])


def _subject(card: Card) -> str:
    if card.rank == "A":
        bite = place(part(latin.PIPS[card.suit]), *_BITES[card.suit])
        return bite + latin.dressed("dragon", card.suit)
    if card.rank in _FIGURES:
        return latin.court(_FIGURES[card.rank], card.suit)
    sprig = place(part("ornaments/sprig"), 31, 218)
    if str(card) == "2C":
        return sprig + part("figures/club-bearer")
    if card.suit in _LONG_PIPS:
        return sprig + _crossed(part(_LONG_PIPS[card.suit]), int(card.rank))
    pips = latin.pips(card.suit, _LAYOUTS[card.rank])
    if card.rank in ("4", "6", "7"):
        flourish = part("ornaments/flourish")
        pips += place(flourish, MIDDLE, 42) + place(flourish, MIDDLE, 258, turn=180)
    return sprig + pips


def _crossed(pip: str, count: int) -> str:
    """Pairs cross in a lattice under a shield, and an odd one stands upright."""
    pairs = count // 2
    lean, gap = {1: (21, 0), 2: (17, 24), 3: (16, 17)}[pairs]
    if pairs == 3:
        pip = f'<g transform="scale(.76 1)">{pip}</g>'
    shapes = ""
    for pair in range(pairs):
        # Neighbouring clubs differ in colour, so that they can be counted.
        painted = recolour(pip, {"currentColor": OCHRE}) if pair % 2 else pip
        for side in (-1, 1):
            x = MIDDLE + side * gap * ((pairs - 1) / 2 - pair)
            shapes += place(painted, x, 150, 1, side * lean)
    if count % 2:
        odd_one = recolour(pip, {"currentColor": OCHRE}) if pairs % 2 else pip
        shapes += place(odd_one, MIDDLE, 150, 1.08)
    return shapes + place(part("pips/shield"), MIDDLE, 150)
