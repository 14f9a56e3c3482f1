"""Random choices, drawn separately for each lane."""

import random
from itertools import cycle
from typing import Final

from copas.bots.playout.lanes import Lanes, Row, first, rather_not, tile

FACES: Final = 64
_DIGITS: Final = 6
_COINS: Final = 127  # a prime, so that reuse never falls into step with the tricks


class Dice:
    """Random bits for `width` lanes, repeated in each of the `copies` so they compare fairly."""

    def __init__(self, rng: random.Random, width: int, copies: int = 1) -> None:
        self._coins = cycle([tile(rng.getrandbits(width), width, copies) for _ in range(_COINS)])

    def lucky_lanes(self, faces: int, lanes: Lanes) -> Lanes:
        """A random part of `lanes`: each is kept with probability `faces / FACES`."""
        if faces >= FACES:
            return lanes
        lucky = 0
        for place in range(_DIGITS):
            coin = next(self._coins)
            lucky = lucky | coin if faces >> place & 1 else lucky & coin
        return lucky & lanes

    def pick(self, options: Row) -> Row:
        """One available option in each lane, all about equally likely: a knock-out by coins."""
        for _ in range(3):
            tails = [option and option & next(self._coins) for option in options]
            options = rather_not(options, tails)
        return first(options)


def roll(rng: random.Random, width: int) -> Row:
    """Throws a die in each lane. Item `n` is the lanes where it shows less than `n`."""
    everywhere = (1 << width) - 1
    below = [0, everywhere]
    for _ in range(_DIGITS):
        low = rng.getrandbits(width)
        high = everywhere ^ low
        below = [low & lanes for lanes in below] + [low | (high & lanes) for lanes in below[1:]]
    return below
