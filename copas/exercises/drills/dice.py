"""Seeded random choices that are the same in every version of Python, as links need."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """Built on `random()` alone: `choice`, `shuffle` and the rest may change between versions."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._random = random.Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random())

    def players(self) -> int:
        """Four, half of the time."""
        return self.pick((3, 4, 4, 5))

    def split(self, count: int, seats: int) -> list[int]:
        """Uneven shares that add up to `count`, as copas fall at a real table."""
        cuts = sorted(self.between(0, count) for _ in range(seats - 1))
        return [high - low for low, high in zip([0, *cuts], [*cuts, count], strict=True)]
