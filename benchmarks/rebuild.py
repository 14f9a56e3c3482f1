"""Builds in a copy of the project: with only the downloads cached, after an edit, and on a save."""

import re
import shutil
import statistics
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from benchmarks.harness import RELEASED, Bench, Row, clone, report
from benchmarks.saves import seconds_until_shown
from copas.site.cache import DOWNLOAD, Cache
from tests.checkout import Checkout

TIMES = 5
TIMES_ON_A_SAVE = 10
ESSAY_RUN = re.compile(r"Running \S+\.ipynb")


class TimedBuild(NamedTuple):
    seconds: float
    notebooks_run: int


def rows(bench: Bench) -> Iterator[Row]:
    checkout = Checkout.whole(bench.scratch / "checkout")
    released = _installed(clone(RELEASED, bench.scratch / "released"))

    def edit_and_build() -> TimedBuild:
        # A block of code changes the page in every edition, and needs no translation.
        with (checkout.root / "docs" / "rules.md").open("a", encoding="utf-8") as page:
            page.write("\n```\n2C\n```\n")
        return _build(checkout)

    # In turns, so that a slow spell of the machine falls on both.
    pairs = [(_cold_build(released), _cold_build(checkout)) for _ in range(min(bench.runs, 3))]
    for old, new in pairs:
        report(f"cold: {new.seconds:.0f} s against {old.seconds:.0f} s")
    before, cold = map(_median_seconds, zip(*pairs, strict=True))
    result = f"{cold / before:.2f} ({cold:.0f} s against {before:.0f} s)"
    yield Row(f"Cold build, against {RELEASED}", result, "at most 1", cold <= before)

    def against_cold(measure: str, seconds: float, times: int) -> Row:
        result = f"{cold / seconds:.1f} times faster ({seconds:.1f} s against {cold:.0f} s)"
        return Row(measure, result, f"{times} times", cold / seconds >= times)

    rebuilds = [edit_and_build() for _ in range(bench.runs)]
    yield against_cold("Rebuild after editing one page", _median_seconds(rebuilds), TIMES)
    at_first, later = pairs[0][1].notebooks_run, sum(build.notebooks_run for build in rebuilds)
    result = f"runs {later}, against {at_first} in a cold build"
    yield Row("Rebuild with no notebook changed", result, "runs none", later == 0 < at_first)
    for kind, seconds in seconds_until_shown(checkout, bench.runs):
        measure = f"From saving a {kind} until the browser shows it"
        yield against_cold(measure, seconds, TIMES_ON_A_SAVE)


def _installed(checkout: Checkout) -> Checkout:
    """With an environment of its own: an older commit needs libraries that we have dropped."""
    checkout.run("venv", ".venv")
    installed = Checkout(checkout.root, str(checkout.root / ".venv" / "bin" / "python"))
    installed.run("pip", "install", "--quiet", "--constraint", "constraints.txt", "--editable", ".")
    return installed


def _median_seconds(builds: Iterable[TimedBuild]) -> float:
    return statistics.median(build.seconds for build in builds)


def _cold_build(checkout: Checkout) -> TimedBuild:
    for made in (checkout.cache.folder, checkout.root / "out"):
        shutil.rmtree(made, ignore_errors=True)
    shutil.copytree(Cache().entries / DOWNLOAD, checkout.cache.entries / DOWNLOAD)
    return _build(checkout)


def _build(checkout: Checkout) -> TimedBuild:
    start = time.perf_counter()
    printed = checkout.run("copas", "build", "--out", "out")
    return TimedBuild(time.perf_counter() - start, len(ESSAY_RUN.findall(printed)))
