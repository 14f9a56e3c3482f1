"""Where a round starts: a full deal, or an ending with a few cards left."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from copas.engine.cards import (
    ALL_COPAS,
    DECK,
    Card,
    Cards,
    CardsLike,
    count_copas,
    in_order,
    read_cards,
)
from copas.engine.errors import BadDeal
from copas.engine.seats import PLAYER_COUNTS, is_seat

REMOVED_FOR_THREE: Final = Card("2C")
_DECK_FOR_THREE: Final = tuple(card for card in DECK if card != REMOVED_FOR_THREE)


def deck_for(players: int) -> Cards:
    check_player_count(players)
    return _DECK_FOR_THREE if players == 3 else DECK


def hand_size(players: int) -> int:
    check_player_count(players)
    return len(DECK) // players


def shuffled_hands(players: int, rng: random.Random) -> tuple[Cards, ...]:
    # Only random() is promised to give the same numbers in every version of Python.
    deck = sorted(deck_for(players), key=lambda _: rng.random())
    return tuple(tuple(deck[seat::players]) for seat in range(players))


def read_hands(hands: Iterable[CardsLike]) -> tuple[Cards, ...]:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise BadDeal("players", f"hands must be a list with one hand a player, not {hands!r:.40}")
    return tuple(in_order(read_cards(hand)) for hand in hands)


@dataclass(frozen=True)
class Position:
    """The hands between two tricks, and what the earlier tricks left behind."""

    hands: tuple[Cards, ...]
    leader: int
    copas: tuple[int, ...]  # taken earlier, by seat
    sweeping: int | None  # the seat that took every earlier trick, if there were any

    def __post_init__(self) -> None:
        players = len(self.hands)
        check_player_count(players)
        check_seat("leader", self.leader, players)
        sizes = [len(hand) for hand in self.hands]
        if len(set(sizes)) > 1 or not 1 <= sizes[0] <= hand_size(players):
            raise BadDeal(
                "hand_size",
                f"hands must be the same size, from 1 to {hand_size(players)} cards, not {sizes}",
            )
        check_distinct([card for hand in self.hands for card in hand], players)
        self._check_copas()
        self._check_sweeping()

    @cached_property
    def is_full_deal(self) -> bool:
        return len(self.hands[0]) == hand_size(len(self.hands))

    @cached_property
    def copas_gone(self) -> int:
        return ALL_COPAS - sum(count_copas(hand) for hand in self.hands)

    def _check_copas(self) -> None:
        counts = self.copas
        if len(counts) != len(self.hands) or any(type(n) is not int or n < 0 for n in counts):
            raise BadDeal("copas", f"copas must be one whole number a seat, not {counts!r:.60}")
        if sum(counts) > self.copas_gone:
            raise BadDeal(
                "copas", f"{sum(counts)} copas are taken, but only {self.copas_gone} have gone"
            )

    def _check_sweeping(self) -> None:
        if self.sweeping is None:
            return
        check_seat("sweeping", self.sweeping, len(self.hands))
        if (
            self.is_full_deal
            or self.sweeping != self.leader
            or self.copas[self.sweeping] != self.copas_gone
        ):
            raise BadDeal(
                "sweep", "a seat that took every earlier trick leads, and has every copa gone"
            )


def check_player_count(players: int) -> None:
    if type(players) is not int or players not in PLAYER_COUNTS:
        raise BadDeal("players", f"Copas is for 3, 4 or 5 players, not {players!r:.40}")


def check_seat(role: str, seat: object, players: int) -> None:
    if not is_seat(seat, players):
        raise BadDeal("seat", f"{role} must be a seat from 0 to {players - 1}, not {seat!r:.40}")


def check_distinct(cards: Iterable[Card], players: int) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise BadDeal("duplicate", f"{card} appears twice", card)
        seen.add(card)
    if players == 3 and REMOVED_FOR_THREE in seen:
        message = f"three players play without {REMOVED_FOR_THREE}"
        raise BadDeal("removed_card", message, REMOVED_FOR_THREE)
