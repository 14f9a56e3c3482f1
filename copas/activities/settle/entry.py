"""The cards that a reader has entered so far, and the edits that keep them consistent."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from copas.engine.cards import Card, Cards
from copas.engine.position import check_distinct, check_player_count, check_seat, deck_for

Ask = Literal["trick", "best"]
Turns = tuple[Card | None, ...]  # None is a gap, which waits for another card

TABLE: Final = -1  # a place for cards; the others are seats
# By number of players: as much as the solver finishes in a moment on a phone.
MOST_CARDS: Final = {3: 8, 4: 6, 5: 5}


class TableTooFull(ValueError):
    def __init__(self, most: int) -> None:
        super().__init__(f"more than {most} cards on the table")
        self.most = most


@dataclass(frozen=True)
class EnteredCards:
    """May be unfinished or unplayable, but never has a card twice or too many on the table."""

    ask: Ask
    hands: tuple[Cards, ...] = ((),) * 4  # by seat; empty when only a trick is asked about
    turns: Turns = ()  # the table in the order played; it never ends with a gap
    leader: int = 0

    def __post_init__(self) -> None:
        check_player_count(self.players)
        check_seat("leader", self.leader, self.players)
        check_distinct(self.cards, self.players)
        if len(self.turns) > self.capacity(TABLE):
            raise TableTooFull(self.capacity(TABLE))
        if self.turns[-1:] == (None,) or (self.ask == "trick" and any(self.hands)):
            raise ValueError("a gap after the last card, or hands beside a trick")

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def table(self) -> Cards:
        return tuple(card for card in self.turns if card)

    @property
    def next_turn(self) -> int:
        """Where a card for the table goes: in the first gap, or else at the end."""
        return (*self.turns, None).index(None)

    @property
    def has_too_many(self) -> bool:
        return any(len(hand) > MOST_CARDS[self.players] for hand in self.hands)

    @property
    def cards(self) -> Cards:
        return (*self.table, *(card for hand in self.hands for card in hand))

    def seat_of(self, turn: int) -> int:
        return (self.leader + turn) % self.players

    def at(self, place: int) -> Cards:
        return self.table if place == TABLE else self.hands[place]

    def capacity(self, place: int) -> int:
        """How many cards a place can hold. Asking for the best card needs someone yet to play."""
        if place != TABLE:
            return MOST_CARDS[self.players]
        return self.players if self.ask == "trick" else self.players - 1

    def add(self, card: Card, place: int) -> "EnteredCards":
        if place == TABLE:
            turn = self.next_turn
            return replace(self, turns=(*self.turns[:turn], card, *self.turns[turn + 1 :]))
        hands = list(self.hands)
        hands[place] = tuple(sorted((*hands[place], card)))
        return replace(self, hands=tuple(hands))

    def remove(self, card: Card) -> "EnteredCards":
        return self._keeping(set(self.cards) - {card}, self.hands, self.leader)

    def with_players(self, players: int) -> "EnteredCards":
        """Change the number of players, keeping each card that still has a seat or a turn."""
        room = EnteredCards(self.ask, ((),) * players).capacity(TABLE)
        kept = set(deck_for(players)) - set(self.turns[room:])
        hands = (*self.hands, *((),) * players)[:players]
        return self._keeping(kept, hands, self.leader if self.leader < players else 0)

    def _keeping(self, kept: set[Card], hands: tuple[Cards, ...], leader: int) -> "EnteredCards":
        """Drop all but `kept`. A gap stays on the table, so that later cards keep their players."""
        turns = [card if card in kept else None for card in self.turns]
        while turns and not turns[-1]:
            turns.pop()
        hands = tuple(tuple(card for card in hand if card in kept) for hand in hands)
        return EnteredCards(self.ask, hands, tuple(turns), leader)
