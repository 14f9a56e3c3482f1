"""A sitting at the drills: whether what the page's process has allocated goes on growing."""

from collections.abc import Iterator
from typing import Any

from benchmarks.browser import Visit, visiting
from benchmarks.harness import Bench, Row
from benchmarks.live import CLICK_AT_RANDOM, WATCH_THE_WORKER

WARM_UP = 500
CLICKS = 1000
MOST = 1.1
# Unlike a process's size, these leave out free space and what it shares with other processes.
ALLOCATORS = (
    "malloc/allocated_objects",
    "blink_gc/main/allocated_objects",
    "v8/main",
    "v8/workers",
    "discardable",
)


def allocated(visit: Visit) -> int:
    """Bytes, from Chromium's own memory dump."""
    page, browser = visit.page, visit.page.context.browser
    assert browser
    devtools = browser.new_browser_cdp_session()
    events: list[dict[str, Any]] = []
    ended: list[object] = []
    devtools.on("Tracing.dataCollected", lambda batch: events.extend(batch["value"]))
    devtools.on("Tracing.tracingComplete", lambda event: ended.append(event))
    config = {
        "includedCategories": ["disabled-by-default-memory-infra"],
        "excludedCategories": ["*"],
        "memoryDumpConfig": {"triggers": []},
    }
    page.request_gc()
    devtools.send("Tracing.start", {"traceConfig": config})
    devtools.send("Tracing.requestMemoryDump", {"deterministic": True, "levelOfDetail": "detailed"})
    devtools.send("Tracing.end")
    while not ended:
        page.wait_for_timeout(50)
    dumps = (event.get("args", {}).get("dumps", {}).get("allocators", {}) for event in events)
    [ours] = (dump for dump in dumps if "v8/workers" in dump)
    return sum(int(ours[name]["attrs"]["size"]["value"], 16) for name in ALLOCATORS)


def rows(bench: Bench) -> Iterator[Row]:
    with visiting(bench.site) as visit:
        visit.page.add_init_script(WATCH_THE_WORKER)
        visit.reach("en/drills.html", "pythonLive")
        visit.page.evaluate(CLICK_AT_RANDOM, WARM_UP)
        before = allocated(visit)
        visit.page.evaluate(CLICK_AT_RANDOM, CLICKS)
        after = allocated(visit)
    yield Row(
        f"Allocated by the page's process, after {CLICKS:,} more clicks",
        f"{after / before:.3f} ({before / 1e6:.1f} MB to {after / 1e6:.1f} MB)",
        f"under {MOST}",
        after < before * MOST,
    )
