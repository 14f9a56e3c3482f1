"""`copas build` in a copy of the project: once with only the downloads cached, then after edits."""

import os
import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import Bench, Row
from copas.site.cache import DOWNLOAD, Cache
from tests.checkout import ROOT, Checkout

TIMES = 5
BEFORE_ESSAYS = "53561bc"  # the last commit whose build ran no notebook
SLOWER_AT_MOST = 2
ESSAY_RUN = re.compile(r"Running \S+\.ipynb")


class TimedBuild(NamedTuple):
    seconds: float
    notebooks_run: int


def rows(bench: Bench) -> Iterator[Row]:
    checkout = Checkout.whole(bench.scratch / "checkout")
    released = _release(bench.scratch / "released")

    def edit_and_build() -> TimedBuild:
        # A block of code changes the page in every edition, and needs no translation.
        with (checkout.root / "docs" / "rules.md").open("a", encoding="utf-8") as page:
            page.write("\n```\n2C\n```\n")
        return _build(checkout)

    # In turns, so that a slow spell of the machine falls on both.
    pairs = [(_cold_build(released), _cold_build(checkout)) for _ in range(min(bench.runs, 3))]
    before, cold = map(_median_seconds, zip(*pairs, strict=True))
    yield Row(
        f"Cold build, against that of {BEFORE_ESSAYS}",
        f"{cold / before:.2f} ({cold:.0f} s against {before:.0f} s)",
        f"at most {SLOWER_AT_MOST}",
        cold / before <= SLOWER_AT_MOST,
    )
    rebuilds = [edit_and_build() for _ in range(bench.runs)]
    again = _median_seconds(rebuilds)
    result = f"{cold / again:.1f} times faster ({again:.1f} s against {cold:.0f} s)"
    yield Row("Rebuild after editing one page", result, f"{TIMES} times", cold / again >= TIMES)
    at_first, later = pairs[0][1].notebooks_run, sum(build.notebooks_run for build in rebuilds)
    result = f"runs {later}, against {at_first} in a cold build"
    yield Row("Rebuild with no notebook changed", result, "runs none", later == 0 < at_first)


def _median_seconds(builds: Iterable[TimedBuild]) -> float:
    return statistics.median(build.seconds for build in builds)


def _release(folder: Path) -> Checkout:
    archive = folder.with_suffix(".zip")
    subprocess.run(["git", "archive", "--output", archive, BEFORE_ESSAYS], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    return Checkout(folder)


def _cold_build(checkout: Checkout) -> TimedBuild:
    for made in ("cache", "out"):
        shutil.rmtree(checkout.root / made, ignore_errors=True)
    downloads, entries = Cache().entries / DOWNLOAD, checkout.root / "cache" / "runtime"
    shutil.copytree(downloads, entries / DOWNLOAD)
    return _build(checkout)


def _build(checkout: Checkout) -> TimedBuild:
    command = checkout.command("copas", "build", "--out", checkout.root / "out")
    environment = {**os.environ, "COPAS_CACHE": str(checkout.root / "cache")}
    start = time.perf_counter()
    printed = subprocess.check_output(command, cwd=checkout.root, env=environment, text=True)
    return TimedBuild(time.perf_counter() - start, len(ESSAY_RUN.findall(printed)))
