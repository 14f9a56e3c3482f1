"""Tunes the expert's playout weights: `python -m scripts.tune_bots --help`.

The tuned style plays whole rounds, with no search, against the mix of manners. Each step
nudges every weight at random, both ways on the same deals, and moves towards what cost less.
"""

import argparse
import math
import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Final

from copas.bots.manners import MANNERS
from copas.bots.playout import weights
from copas.bots.playout.dealing import DealSampler
from copas.bots.playout.dice import Dice
from copas.bots.playout.opponents import opponents
from copas.bots.playout.rounds import ParallelRounds
from copas.bots.playout.run import PlayoutSeat, play_out
from copas.bots.playout.styles import Greedy
from copas.bots.playout.tuned import MAX_WEIGHT, Tuned, Weights
from copas.bots.stakes import Standings, cost
from copas.engine.position import deck_for, hand_size
from copas.engine.round import Round

_TABLE_SIZES: Final = (4, 4, 3, 4, 4, 5)
_NUDGE: Final = 1.5
_NUDGES_A_STEP: Final = 8


class Exam:
    """One batch of deals, on which any weights get the same luck."""

    def __init__(self, players: int, rng: random.Random, rounds: int) -> None:
        self._view = Round.deal(0, players=players).view(0)  # the deals replace all its cards
        self._deals = _dealer(players).deal(rng, rounds)
        self._seat, self._luck = rng.randrange(players), rng.random()
        self._others = opponents([MANNERS] * players, rng, rounds)
        self._rounds = rounds

    def points(self, vector: Sequence[float]) -> float:
        """The mean points of a round for the seat that plays by these weights."""
        view, seat = self._view, self._seat
        tables = ParallelRounds(view, self._deals, self._rounds)
        players = list(self._others)
        players[seat] = PlayoutSeat(Greedy(Tuned(*unpack(vector)), 0))
        play_out(tables, players, Dice(random.Random(self._luck), self._rounds), seat)
        score = Standings.opening(view.players, view.rules)
        spent = (cost(end, score, seat).points * at.bit_count() for end, at in tables.outcomes())
        return math.fsum(spent) / self._rounds


@cache
def _dealer(players: int) -> DealSampler:
    return DealSampler(
        dict.fromkeys(deck_for(players), [1] * players), (hand_size(players),) * players
    )


def current_vector() -> list[float]:
    rows = [*weights.SUIT_WEIGHTS.values(), *weights.FOLLOW_WEIGHTS.values()]
    return [weight for row in rows for weight in row]


def unpack(vector: Sequence[float]) -> tuple[Weights, Weights]:
    values = (round(_clipped(value)) for value in vector)
    suit, follow = (
        {fact: tuple(next(values) for _ in row) for fact, row in table.items()}
        for table in (weights.SUIT_WEIGHTS, weights.FOLLOW_WEIGHTS)
    )
    return suit, follow


def tune(vector: list[float], steps: int, rounds: int, rate: float, seed: int) -> list[float]:
    rng = random.Random(seed)
    for step in range(steps):
        exam = Exam(_TABLE_SIZES[step % len(_TABLE_SIZES)], rng, rounds)
        slope, gains = [0.0] * len(vector), []
        for _ in range(_NUDGES_A_STEP):
            nudge = [rng.gauss(0, _NUDGE) for _ in vector]
            up, down = (
                exam.points([v + sign * n for v, n in zip(vector, nudge, strict=True)])
                for sign in (1, -1)
            )
            gains.append(down - up)
            slope = [s + (down - up) * n for s, n in zip(slope, nudge, strict=True)]
        pace = rate * (1 - 0.8 * step / steps) / _NUDGE / (math.hypot(*gains) or 1)
        vector = [_clipped(v + pace * s) for v, s in zip(vector, slope, strict=True)]
    return vector


def _clipped(weight: float) -> float:
    return max(-MAX_WEIGHT, min(MAX_WEIGHT, weight))


def module_text(vector: Sequence[float]) -> str:
    suit, follow = (
        "".join(f'    "{fact}": {row},\n' for fact, row in table.items())
        for table in unpack(vector)
    )
    return (
        '"""Weights for `tuned`, written by `python -m scripts.tune_bots`."""\n\n'
        "# The risk of each option: lead the lowest of a suit, lead the highest, discard the"
        " highest.\n# Each has two columns: a plain suit, then copas.\n"
        f"SUIT_WEIGHTS = {{\n{suit}}}\n\n"
        "# The risk of following with the highest card: when it could duck, and when it could"
        f" not.\nFOLLOW_WEIGHTS = {{\n{follow}}}\n"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Tune the playout weights, from the current ones.")
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--rate", type=float, default=0.3, help="how far a step moves a weight")
    parser.add_argument("--batches", type=int, default=128, help="of 64 rounds, in each exam")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path(weights.__file__))
    options = parser.parse_args(arguments)
    rounds, before = 64 * options.batches, current_vector()
    after = tune(before, options.steps, rounds, options.rate, options.seed)
    unseen = Exam(4, random.Random(f"held out {options.seed}"), 8 * rounds)
    print(f"points a round: {unseen.points(before):.3f} before, {unseen.points(after):.3f} after")
    options.out.write_text(module_text(after), encoding="utf-8")


if __name__ == "__main__":
    main()
