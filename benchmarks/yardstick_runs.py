"""Prints each run of the expert's games against each yardstick, as JSON.

It is run with this commit's `copas` and with the released one's, so it uses only what both have.
"""

import json
import runpy
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from copas import Rules
from copas.bots.matches import Contest

_SEED = 5  # no tuning used these deals


def runs(name: str, rounds: int) -> list[tuple[float, float]]:
    """The expert's points and its opponents' mean, in each run."""
    yardsticks = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "yardsticks.py"))
    tallies: list[Any] = []

    def noting(play: Callable[[int], Any], numbers: range) -> Iterable[Any]:
        tallies.extend(map(play, numbers))
        return tallies[-len(numbers) :]

    Contest("expert", yardsticks["YARDSTICKS"][name], 4, rounds, Rules(), _SEED).result(noting)
    return [(tally.points, tally.field_points) for tally in tallies]


if __name__ == "__main__":
    rounds, *names = sys.argv[1:]
    with ProcessPoolExecutor(len(names)) as pool:
        print(json.dumps(list(pool.map(runs, names, [int(rounds)] * len(names)))))
