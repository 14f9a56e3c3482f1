"""The Portuguese card game Copas. The names here, `copas.bots` and `copas.notebook` are public."""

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

__all__ = [
    "BadCard",
    "BadDeal",
    "BadNames",
    "BadNotation",
    "BadRules",
    "Card",
    "CopasError",
    "IllegalPlay",
    "ImpossibleScore",
    "Round",
    "Rules",
    "Scoresheet",
    "SeatView",
    "Trick",
]


def _draw(thing: object) -> str:
    # Imported on first use, so that `import copas` loads the engine alone.
    picture: str = _import_module("copas.hosts.display").draw(thing)
    return picture


_Drawable._artist = _draw
