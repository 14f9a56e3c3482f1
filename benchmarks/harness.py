"""What the groups of rows share: the site, and cold visits to it."""

import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from benchmarks.browser import Start, cold_start
from copas.site.pipeline import build
from tests.checkout import ROOT, Checkout

RELEASED = "ec3db42"  # what the times of the build and the tests are set against


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    target: str
    holds: bool


def report(message: str) -> None:
    print(f"  {message}", file=sys.stderr)


def clone(commit: str, folder: Path) -> Checkout:
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", "--detach", commit], cwd=folder, check=True)
    return Checkout(folder)


def percentile_95(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=20)[-1]


@dataclass
class Bench:
    """The site is built when a row first asks for it."""

    runs: int
    scratch: Path
    given_site: Path | None = None

    @cached_property
    def site(self) -> Path:
        if self.given_site:
            return self.given_site
        build(self.scratch / "site", report)
        return self.scratch / "site"

    def median(self, measure: Callable[[], float]) -> float:
        return statistics.median(measure() for _ in range(self.runs))

    def starts(self, *visits: tuple[Path, str, str]) -> list[Start]:
        """The medians of cold visits, each to a site's page until a goal in `goals.js` is reached.

        They take turns, so that a change in the machine's speed falls on all alike.
        """
        turns = [[cold_start(*visit) for visit in visits] for _ in range(self.runs)]
        medians = []
        for (_, page, goal), starts in zip(visits, zip(*turns, strict=True), strict=True):
            report(f"{page}, {goal}: {', '.join(f'{start.seconds:.2f} s' for start in starts)}")
            medians.append(Start(*map(statistics.median, zip(*starts, strict=True))))
        return medians
