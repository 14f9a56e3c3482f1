"""A deal that the reader sets up by hand."""

import random
from dataclasses import dataclass, replace

from copas.engine.cards import Card, Cards, in_order
from copas.engine.notation import read_number, read_packed_cards, write_cards
from copas.engine.position import check_distinct, check_seat, deck_for, hand_size
from copas.engine.seats import PLAYER_COUNTS
from copas.ui.action import Action


@dataclass(frozen=True)
class DealSetup:
    hands: tuple[Cards, ...] = ((),) * 4
    leader: int = 0
    seat: int = 0  # who gets the next card
    last_tapped: Card | None = None
    is_refused: bool = False  # the reader asked to begin with unequal hands

    @classmethod
    def from_text(cls, text: str) -> "DealSetup":
        """The inverse of `str`. Raises ValueError."""
        if not text:
            return cls()
        written, leader = text.split("/")
        hands = tuple(in_order(read_packed_cards(hand)) for hand in written.split("."))
        setup = cls(hands, read_number(leader))
        if max(map(len, hands)) > hand_size(setup.players):
            raise ValueError("a hand has too many cards")
        check_seat("leader", setup.leader, setup.players)
        check_distinct(setup.cards, setup.players)
        return setup

    def __str__(self) -> str:
        is_blank = (self.hands, self.leader) == (DealSetup.hands, 0)
        return "" if is_blank else f"{'.'.join(map(write_cards, self.hands))}/{self.leader}"

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def cards(self) -> Cards:
        return tuple(card for hand in self.hands for card in hand)

    @property
    def undealt(self) -> Cards:
        return tuple(card for card in deck_for(self.players) if card not in self.cards)

    @property
    def is_playable(self) -> bool:
        return bool(self.hands[0]) and len(set(map(len, self.hands))) == 1

    def act(self, action: Action, seed: int) -> "DealSetup":
        setup = replace(self, last_tapped=None, is_refused=False)
        match action.name:
            case "place" if (seat := action.index_below(self.players)) is not None:
                return replace(setup, seat=seat)
            case "add" if action.value in map(str, self.undealt):
                return replace(setup._given(Card(action.value)), last_tapped=Card(action.value))
            case "remove" if action.value in map(str, self.cards):
                card = Card(action.value)
                hands = tuple(tuple(each for each in hand if each != card) for hand in self.hands)
                return replace(setup, hands=hands, last_tapped=card)
            case "deal-rest":
                chance = random.Random(seed)
                for card in sorted(self.undealt, key=lambda _: chance.random()):
                    setup = setup._given(card)
                return setup
            case "seat" if action.fields.get("players", "") in map(str, PLAYER_COUNTS):
                players = int(action.fields["players"])
                return setup._seated(players, action.index_below(players, "leader") or 0)
        return self

    def _given(self, card: Card) -> "DealSetup":
        """To the chosen seat or, once that is full, to the next with room."""
        order = ((self.seat + step) % self.players for step in range(self.players))
        seat = next(each for each in order if len(self.hands[each]) < hand_size(self.players))
        hands = (*self.hands[:seat], in_order((*self.hands[seat], card)), *self.hands[seat + 1 :])
        return replace(self, hands=hands, seat=seat)

    def _seated(self, players: int, leader: int) -> "DealSetup":
        """Cards that no longer fit go back to the deck."""
        deck, size = deck_for(players), hand_size(players)
        hands = (tuple(card for card in hand if card in deck)[:size] for hand in self.hands)
        return DealSetup((*hands, (), ())[:players], leader, min(self.seat, players - 1))
