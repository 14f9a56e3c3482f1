"""The rules of the Portuguese card game Copas.

A card is its rank, then its suit. From low to high the ranks are `2 3 4 5 6 Q J K 7 A`, and the
suits are `C S H D`: clubs, spades, copas and diamonds. Seats are numbered from 0 in playing order.
Nothing changes in place: a move returns a new object. In a notebook, these objects draw themselves.
"""

from importlib import import_module as _import_module

from copas.engine.base import CopasError
from copas.engine.base import Drawable as _Drawable
from copas.engine.cards import BadCard, Card
from copas.engine.errors import (
    BadDeal,
    BadNames,
    BadNotation,
    BadRules,
    IllegalPlay,
    ImpossibleScore,
)
from copas.engine.round import Round
from copas.engine.rules import Rules
from copas.engine.scoresheet import Scoresheet
from copas.engine.trick import Trick
from copas.engine.view import SeatView

__all__ = [  # noqa: RUF022 (in the order of the reference)
    "Card",
    "Trick",
    "Round",
    "SeatView",
    "Scoresheet",
    "Rules",
    "CopasError",
    "BadCard",
    "BadDeal",
    "BadNames",
    "BadNotation",
    "BadRules",
    "IllegalPlay",
    "ImpossibleScore",
]


def _draw(thing: object) -> str:
    # Imported on first use, so that `import copas` loads the engine alone.
    picture: str = _import_module("copas.hosts.display").draw(thing)
    return picture


_Drawable._draw = _draw
