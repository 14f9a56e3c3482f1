"""A player's face. The stylesheet supplies the picture, as it does for a card."""

from typing import Final

import htpy as h

from copas.engine.names import GUESTS
from copas.ui.words import Seats

_OF_GUESTS: Final = dict(zip(GUESTS, ("ana", "rui", "eva", "gil", "ines"), strict=True))


def portrait_of(seat: int, seats: Seats) -> str:
    """A name says nothing of a stranger's looks, so each gets the youth, in other colours."""
    is_guest = seat != seats.reader and seats.names[seat] in _OF_GUESTS
    return _OF_GUESTS[seats.names[seat]] if is_guest else f"seat{seat}"


def portrait(name: str, *, crowned: bool = False) -> h.Element:
    """Decoration: put the player's name beside it."""
    crown = crowned and h.span(".crown", data_portrait="crown")
    return h.span(".portrait", data_portrait=name, aria_hidden="true")[crown]
