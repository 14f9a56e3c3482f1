"""`.ci/run` in a fresh clone of the last commit, and in one of the release before it."""

import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import RELEASED, Bench, Row, clone, report

RELEASE_CHECKS_BEGIN = "Running session release"
LINES_QUOTED = 40


class Seconds(NamedTuple):
    readme: float
    whole: float


def rows(bench: Bench) -> Iterator[Row]:
    now, before = (_ci_run(commit, bench.scratch / f"ci-{commit}") for commit in ("HEAD", RELEASED))
    yield _row("The README's test command", now.readme, before.readme, 0.5)
    yield _row("All of `.ci/run`", now.whole, before.whole, 0.75)


def _row(measure: str, now: float, before: float, most: float) -> Row:
    result = f"{now / before:.2f} ({now:.0f} s against {before:.0f} s)"
    return Row(f"{measure}, against {RELEASED}", result, f"at most {most}", now / before <= most)


def _ci_run(commit: str, folder: Path) -> Seconds:
    """The README's command comes first in it, and ends where the release checks begin."""
    root = clone(commit, folder / "clone").root
    environment = {**os.environ, "COPAS_CACHE": str(folder / "cache")}
    start, readme, printed = time.perf_counter(), None, []
    with subprocess.Popen(
        root / ".ci/run",
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        assert process.stdout
        for line in process.stdout:
            printed.append(line)
            if RELEASE_CHECKS_BEGIN in line:
                readme = time.perf_counter() - start
            if line.startswith("="):  # pytest's headings and totals
                report(f"{commit}, {time.perf_counter() - start:.0f} s: {line.strip().strip('= ')}")
    whole = time.perf_counter() - start
    if process.returncode:
        raise SystemExit("".join([*printed[-LINES_QUOTED:], f"`.ci/run` failed at {commit}."]))
    return Seconds(readme or whole, whole)
