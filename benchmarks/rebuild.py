"""`copas build` in a copy of the project: once with only the downloads cached, then after edits."""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Bench, Row
from copas.site.cache import DOWNLOAD, Cache
from copas.site.files import write_tree
from tests.checkout import ROOT, Checkout

TIMES = 5
FIRST_RELEASE, SLOWER_AT_MOST = "5778bc9", 1.5


def rows(bench: Bench) -> Iterator[Row]:
    checkout = Checkout.whole(bench.scratch / "checkout")
    released = _release(bench.scratch / "released")

    def edit_and_build() -> float:
        # A block of code changes the page in every edition, and needs no translation.
        with (checkout.root / "docs" / "rules.md").open("a", encoding="utf-8") as page:
            page.write("\n```\n2C\n```\n")
        return _build(checkout)

    # In turns, so that a slow spell of the machine falls on both.
    pairs = [(_cold_build(released), _cold_build(checkout)) for _ in range(min(bench.runs, 3))]
    before, cold = map(statistics.median, zip(*pairs, strict=True))
    yield Row(
        f"Cold build, against that of {FIRST_RELEASE}",
        f"{cold / before:.2f} ({cold:.0f} s against {before:.0f} s)",
        f"at most {SLOWER_AT_MOST}",
        cold / before <= SLOWER_AT_MOST,
    )
    again = bench.median(edit_and_build)
    result = f"{cold / again:.1f} times faster ({again:.1f} s against {cold:.0f} s)"
    yield Row("Rebuild after editing one page", result, f"{TIMES} times", cold / again >= TIMES)


def _release(folder: Path) -> Checkout:
    archive = folder.with_suffix(".zip")
    subprocess.run(["git", "archive", "--output", archive, FIRST_RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    return Checkout(folder)


def _cold_build(checkout: Checkout) -> float:
    for made in ("cache", "out"):
        shutil.rmtree(checkout.root / made, ignore_errors=True)
    downloads, entries = Cache().entries / DOWNLOAD, checkout.root / "cache" / "runtime"
    shutil.copytree(downloads, entries / DOWNLOAD)
    # The first release keeps the same files in one folder.
    write_tree(entries / "downloads", {file.name: file for file in downloads.glob("*/[!.]*")})
    return _build(checkout)


def _build(checkout: Checkout) -> float:
    command = checkout.command("copas", "build", "--out", checkout.root / "out")
    environment = {**os.environ, "COPAS_CACHE": str(checkout.root / "cache")}
    start = time.perf_counter()
    subprocess.run(command, cwd=checkout.root, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start
