"""What one seat may know of a round."""

from dataclasses import dataclass

from copas.engine.cards import Cards, Suit
from copas.engine.rules import Rules
from copas.engine.trick import Trick


@dataclass(frozen=True)
class SeatView:
    """Holds nothing that changes when the other hands swap cards."""

    seat: int
    rules: Rules
    hand: Cards
    legal_cards: Cards  # empty unless it is this seat's turn
    turn: int
    trick: Trick
    tricks: tuple[Trick, ...]
    copas: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    unseen: Cards  # the other hands, pooled and sorted
    voids: tuple[frozenset[Suit], ...]  # by seat: the suits that its plays show it lacks
    sweeping: int | None
    is_first_trick: bool
    copas_broken: bool

    @property
    def players(self) -> int:
        return len(self.hand_sizes)
