"""`copas build` in a copy of the project: once with only the downloads cached, then after edits."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator

from benchmarks.harness import Bench, Row
from copas.site.workspace import cache_folder
from tests.checkout import Checkout

TIMES = 5


def rows(bench: Bench) -> Iterator[Row]:
    checkout, cache = Checkout.whole(bench.scratch / "checkout"), bench.scratch / "cache"
    if (downloads := cache_folder() / "runtime" / "downloads").is_dir():
        shutil.copytree(downloads, cache / "runtime" / "downloads")
    command = checkout.command("copas", "build", "--out", bench.scratch / "rebuilt")

    def build() -> float:
        start = time.perf_counter()
        environment = {**os.environ, "COPAS_CACHE": str(cache)}
        subprocess.run(command, cwd=checkout.root, env=environment, check=True, capture_output=True)
        return time.perf_counter() - start

    def edit_and_build() -> float:
        # A block of code changes the page in every edition, and needs no translation.
        with (checkout.root / "docs" / "rules.md").open("a", encoding="utf-8") as page:
            page.write("\n```\n2C\n```\n")
        return build()

    cold = build()
    again = bench.median(edit_and_build)
    result = f"{cold / again:.1f} times faster ({again:.1f} s against {cold:.0f} s)"
    yield Row("Rebuild after editing one page", result, f"{TIMES} times", cold / again >= TIMES)
