"""The cards that a reader has entered so far, and the edits that keep them consistent."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from copas.engine.cards import Card, Cards
from copas.engine.position import check_distinct, check_seat, check_table, deck_for

Ask = Literal["trick", "best"]

TABLE: Final = -1  # a place for cards; the others are seats
# By number of players: as much as the solver finishes in a moment on a phone.
MOST_CARDS: Final = {3: 8, 4: 6, 5: 5}


@dataclass(frozen=True)
class EnteredCards:
    """May be unfinished or unplayable, but never has a card twice or too many in one place."""

    ask: Ask
    hands: tuple[Cards, ...] = ((),) * 4  # by seat; empty when only a trick is asked about
    table: Cards = ()  # in the order played
    leader: int = 0

    def __post_init__(self) -> None:
        check_table(self.players)
        check_seat("leader", self.leader, self.players)
        check_distinct(self.cards, self.players)
        for place in (TABLE, *range(self.players)):
            if len(self.at(place)) > self.room(place):
                raise ValueError(f"more than {self.room(place)} cards in one place")

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def cards(self) -> Cards:
        return (*self.table, *(card for hand in self.hands for card in hand))

    def at(self, place: int) -> Cards:
        return self.table if place == TABLE else self.hands[place]

    def room(self, place: int) -> int:
        """In a position, someone has yet to play. Hands outlast a change of players."""
        if self.ask == "trick":
            return self.players if place == TABLE else 0
        return self.players - 1 if place == TABLE else max(MOST_CARDS.values())

    def add(self, card: Card, place: int) -> "EnteredCards":
        if place == TABLE:
            return replace(self, table=(*self.table, card))
        hands = list(self.hands)
        hands[place] = tuple(sorted((*hands[place], card)))
        return replace(self, hands=tuple(hands))

    def remove(self, card: Card) -> "EnteredCards":
        def without(cards: Cards) -> Cards:
            return tuple(each for each in cards if each != card)

        return replace(self, hands=tuple(map(without, self.hands)), table=without(self.table))

    def seating(self, players: int) -> "EnteredCards":
        """Keeps every card that still has a place."""
        leader = self.leader if self.leader < players else 0
        entry, deck = EnteredCards(self.ask, ((),) * players, leader=leader), deck_for(players)
        for place in (TABLE, *range(min(players, self.players))):
            for card in [card for card in self.at(place) if card in deck][: entry.room(place)]:
                entry = entry.add(card, place)
        return entry
