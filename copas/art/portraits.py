"""The players' faces, cut from the same blocks as the court cards, and a winner's crown."""

from typing import Final, NamedTuple

from copas.art.drawing import document, part, recolour, woodcut
from copas.art.palette import AMBER, BLUE, GREEN, OCHRE, RED, SLATE

_FAIR, _BLUSH = "#fbdcbc", "#f4a891"  # as the heads are drawn
_OLIVE = {_FAIR: "#e8b98c", _BLUSH: "#dd9470"}
_BROWN = {_FAIR: "#c68e63", _BLUSH: "#b97150"}
_PLUM, _BLACK = "#7a3b7e", "#33384a"


class _Sitter(NamedTuple):
    drawing: str
    clothes: str
    inks: dict[str, str]


_SITTERS: Final = {
    "ana": _Sitter("pearls", RED, {}),
    "rui": _Sitter("beard", GREEN, {}),
    "eva": _Sitter("kerchief", RED, {**_OLIVE, AMBER: _BLACK}),
    "gil": _Sitter("moustache", BLUE, {**_OLIVE, AMBER: SLATE}),
    "ines": _Sitter("pearls", OCHRE, {**_BROWN, AMBER: _BLACK}),
    # For people, of whom only a name is known: one for each seat.
    "seat0": _Sitter("plume", BLUE, {}),
    "seat1": _Sitter("plume", RED, {**_OLIVE, AMBER: _BLACK}),
    "seat2": _Sitter("plume", GREEN, {AMBER: OCHRE}),
    "seat3": _Sitter("plume", _PLUM, {**_BROWN, AMBER: _BLACK}),
    "seat4": _Sitter("plume", OCHRE, {**_OLIVE, AMBER: RED}),
}
CROWN: Final = "crown"
PORTRAITS: Final = (*_SITTERS, CROWN)


def portrait_svg(name: str) -> str:
    """On no ground: the page gives it a round one."""
    if name == CROWN:
        return document(woodcut(part("heads/crown"), RED), "-30 -50 60 40")
    drawing, clothes, inks = _SITTERS[name]
    return document(woodcut(recolour(part(f"portraits/{drawing}"), inks), clothes), "-45 -47 90 90")
