"""What the groups of rows share: the two sites, and visits to them that several rows need."""

import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from benchmarks import baseline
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
    """Each property is built or measured when a row first asks for it."""

    runs: int
    scratch: Path
    given_site: Path | None = None

    @cached_property
    def site(self) -> Path:
        if self.given_site:
            return self.given_site
        build(self.scratch / "site", report)
        return self.scratch / "site"

    @cached_property
    def baseline_start(self) -> Start:
        """The examples notebook in an untuned embed, until a click works."""
        site = baseline.build(self.scratch / "baseline", report)
        return self.start(site, "index.html", "notebookClick")

    @cached_property
    def page_start(self) -> Start:
        """The page host, until Python answers for the drills."""
        return self.start(self.site, "en/drills.html", "pythonLive")

    def median(self, measure: Callable[[], float]) -> float:
        return statistics.median(measure() for _ in range(self.runs))

    def start(self, site: Path, page: str, goal: str) -> Start:
        """The medians of cold visits to a page, each until a goal in `goals.js` is reached."""
        starts = [cold_start(site, page, goal) for _ in range(self.runs)]
        report(f"{page}, {goal}: {', '.join(f'{start.seconds:.2f} s' for start in starts)}")
        return Start(*map(statistics.median, zip(*starts, strict=True)))
