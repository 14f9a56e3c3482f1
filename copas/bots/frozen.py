"""Players that links name, so that results from different releases can be compared.

Each must choose the same cards for ever, as `tests/bots/test_frozen.py` checks. Before changing
code that one of them runs, give that player its own copy. A better player gets a new name.
"""

from collections.abc import Callable, Mapping
from typing import Final

from copas.bots.steady import steady_card
from copas.engine.cards import Card
from copas.engine.view import SeatView

FROZEN_PLAYERS: Final[Mapping[str, Callable[[SeatView], Card]]] = {"steady1": steady_card}
NEWEST_FROZEN: Final = "steady1"
