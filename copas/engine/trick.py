"""One trick, finished or not."""

from dataclasses import dataclass

from copas.engine.base import Drawable
from copas.engine.cards import Card, Cards, CardsLike, Suit, count_copas, read_cards
from copas.engine.position import check_distinct, check_player_count, check_seat


@dataclass(frozen=True, slots=True)
class Trick(Drawable):
    """The cards in the order played, starting with the leader's.

    >>> Trick.of("QS JS 6S AH").winning_card
    Card('JS')
    """

    players: int
    leader: int
    cards: Cards = ()

    @classmethod
    def of(cls, cards: CardsLike, leader: int = 0) -> "Trick":
        """A finished trick on its own, with one card from each player.

        >>> trick = Trick.of("QS JS 6S AH", leader=2)
        >>> trick.winner, trick.copas
        (3, 1)
        """
        played = read_cards(cards)
        check_player_count(len(played))
        check_seat("leader", leader, len(played))
        check_distinct(played, len(played))
        return cls(len(played), leader, played)

    @property
    def led(self) -> Suit | None:
        """The suit of the first card, if there is one."""
        return self.cards[0].suit if self.cards else None

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each card with the seat that played it."""
        return tuple(
            ((self.leader + order) % self.players, card) for order, card in enumerate(self.cards)
        )

    @property
    def winning_card(self) -> Card:
        """The highest card of the suit led so far. Needs at least one card."""
        if not self.cards:
            raise ValueError("no card has been played to this trick")
        best = self.cards[0]
        for card in self.cards:
            if card.beats(best):
                best = card
        return best

    @property
    def winner(self) -> int:
        """The seat that is taking the trick so far. Needs at least one card."""
        return (self.leader + self.cards.index(self.winning_card)) % self.players

    @property
    def copas(self) -> int:
        """How many it holds."""
        return count_copas(self.cards)

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == self.players
