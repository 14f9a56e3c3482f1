"""What one seat may know of a round."""

from dataclasses import dataclass

from copas.engine.base import Drawable
from copas.engine.cards import Cards, Suit
from copas.engine.rules import Rules
from copas.engine.trick import Trick

Voids = tuple[frozenset[Suit], ...]  # by seat: the suits that its plays show it lacks


@dataclass(frozen=True, repr=False)
class SeatView(Drawable):
    """What one seat may know of a round: nothing that tells who holds the other cards.

    >>> from copas import Round
    >>> view = Round.from_position(["5S 2D", "4C AH", "2S KH"]).play_all("5S AH").view(2)
    >>> view.legal_cards, view.unseen, view.voids[1]
    ((Card('2S'),), (Card('4C'), Card('2D')), frozenset({'S'}))
    >>> view
    <SeatView of seat 2: hand 2S KH, table 5S AH, copas (0, 0, 0)>
    """

    seat: int
    rules: Rules
    hand: Cards
    legal_cards: Cards  #: Empty unless it is this seat's turn.
    turn: int  #: The seat to play.
    trick: Trick  #: In progress.
    tricks: tuple[Trick, ...]  #: Finished.
    copas: tuple[int, ...]  #: Taken so far, by seat.
    hand_sizes: tuple[int, ...]
    unseen: Cards  #: The other hands, pooled and sorted.
    voids: Voids  #: By seat: the suits that its plays show it lacks.
    sweeping: int | None  #: The seat that has taken every trick so far.
    is_first_trick: bool
    copas_broken: bool  #: Whether any copa has been played.

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def is_over(self) -> bool:
        return not any(self.hand_sizes)

    def __repr__(self) -> str:
        hand, table = (
            " ".join(map(str, cards)) or "empty" for cards in (self.hand, self.trick.cards)
        )
        return f"<SeatView of seat {self.seat}: hand {hand}, table {table}, copas {self.copas}>"
