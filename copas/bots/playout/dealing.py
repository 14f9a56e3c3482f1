"""Deals the hidden cards at random, differently in each lane."""

import random
from collections.abc import Mapping, Sequence

from copas.bots.playout.dice import FACES, roll
from copas.bots.playout.lanes import Lanes, Row
from copas.engine.cards import Card

Room = tuple[int, ...]  # how many more cards each seat needs
Deals = dict[Card, Row]  # by card, then by seat: the lanes in which that seat holds it


class DealSampler:
    """A deal is as likely as the product of `odds[card][seat]` over its cards.

    Counting the ways to finish from each state first means that no deal is ever rejected, however
    tightly the voids bind.
    """

    def __init__(self, odds: Mapping[Card, Sequence[int]], sizes: Room) -> None:
        self._cards, self._sizes = list(odds), sizes
        self._shares: dict[Room, list[tuple[int, Room, int]]] = {}
        ways = {(0,) * len(sizes): 1}
        for card in reversed(self._cards):
            earlier: dict[Room, int] = {}
            for rest, finishes in ways.items():
                for seat, weight in enumerate(odds[card]):
                    if weight and rest[seat] < sizes[seat]:
                        room = (*rest[:seat], rest[seat] + 1, *rest[seat + 1 :])
                        earlier[room] = so_far = earlier.get(room, 0) + weight * finishes
                        self._shares.setdefault(room, []).append((seat, rest, so_far))
            ways = earlier
        if sizes not in ways:
            raise ValueError("no deal agrees with this view's voids and hand sizes")

    def deal(self, rng: random.Random, width: int) -> Deals:
        deals: Deals = {}
        states: dict[Room, Lanes] = {self._sizes: (1 << width) - 1}
        for card in self._cards:
            below = roll(rng, width)
            holders = deals[card] = [0] * len(self._sizes)
            later: dict[Room, Lanes] = {}
            for room, lanes in states.items():
                shares = self._shares[room]
                whole = shares[-1][2]
                for seat, rest, so_far in shares:
                    if given := lanes & below[(so_far * FACES + whole // 2) // whole]:
                        lanes ^= given
                        holders[seat] |= given
                        later[rest] = later.get(rest, 0) | given
            states = later
        return deals
