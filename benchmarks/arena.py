"""The expert against the three yardsticks, beside the released expert, and against the bots."""

import json
import math
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.harness import RELEASED, Bench, Row, clone, report
from copas import Rules
from copas.bots.matches import Contest, Estimate, ratio_over_runs
from scripts.arena import PLAYERS
from scripts.yardsticks import YARDSTICKS
from tests.checkout import ROOT

Runs = Sequence[Sequence[float]]

ROUNDS = 2000
OF_THE_RELEASED = 0.9
TARGETS = {"steady": 0.65, "random": 0.35}


def rows(bench: Bench) -> Iterator[Row]:
    released = clone(RELEASED, bench.scratch / "released expert").root
    then, now = _yardstick_runs(released), _yardstick_runs(ROOT)
    changes = [_change(old, new) for old, new in zip(then, now, strict=True)]
    value = statistics.fmean(change.value for change in changes)
    margin = math.hypot(*(change.margin for change in changes)) / len(changes)
    each = "; ".join(
        f"{name} {_ratio(new)} against {_ratio(old)}"
        for name, old, new in zip(YARDSTICKS, then, now, strict=True)
    )
    yield Row(
        f"The expert's ratio against the three yardsticks, against {RELEASED}'s",
        f"{value:.3f} ± {margin:.3f} ({each})",
        f"at most {OF_THE_RELEASED}",
        value <= OF_THE_RELEASED,
    )
    with ProcessPoolExecutor() as pool:
        for field, target in TARGETS.items():
            result = Contest("expert", PLAYERS[field], 4, ROUNDS, Rules(), 1).result(pool.map)
            shown = f"{Estimate(result.ratio, result.margin)} in {result.rounds} rounds"
            measure = f"The expert's ratio against {field} play"
            yield Row(measure, shown, f"at most {target}", result.ratio <= target)


def _yardstick_runs(root: Path) -> list[Runs]:
    report(f"Playing the yardsticks with the expert in {root.name}")
    script = Path(__file__).with_name("yardstick_runs.py")
    command = [sys.executable, "-P", str(script), str(ROUNDS), *YARDSTICKS]
    env = os.environ | {"PYTHONPATH": str(root)}
    return list(json.loads(subprocess.check_output(command, env=env)))


def _ratio(runs: Runs) -> Estimate:
    return ratio_over_runs(*zip(*runs, strict=True))


def _change(old: Runs, new: Runs) -> Estimate:
    """The new ratio over the old, on the runs that both played. Pairing narrows the interval."""
    count = min(len(old), len(new))
    columns = [*zip(*new[:count], strict=True), *zip(*old[:count], strict=True)]
    shares = [[each / math.fsum(column) for each in column] for column in columns]
    residues = [a - b - c + d for a, b, c, d in zip(*shares, strict=True)]
    value = _ratio(new[:count]).value / _ratio(old[:count]).value
    return Estimate(value, value * 2 * statistics.stdev(residues) * math.sqrt(count))
