"""A long sitting at the drills: how soon each click shows, and whether memory grows."""

from collections.abc import Iterator

from benchmarks.browser import visiting
from benchmarks.harness import Bench, Row, percentile_95

ACTIONS = 1000
# Until every kind of question has come up, the browser is still loading art and compiling.
WARM_UP = 200
FRAME_MS = 1000 / 60
FRAMES = 3
GROWTH = 0.1

WATCH_THE_WORKER = """window.Worker = class extends Worker {
  constructor(...settings) {
    super(...settings);
    this.addEventListener("message", ({ data }) => "reply" in data && window.replied?.());
  }
};"""
# Each time runs from a click on any of the question's controls until its picture is painted.
CLICK_AT_RANDOM = """async (count) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const usable = '.stage button[data-action]:not([data-action="choose"], [aria-disabled="true"])';
  const times = [];
  while (times.length < count) {
    await new Promise((done) => setTimeout(done, Math.random() * 17));
    const buttons = [...document.querySelectorAll(usable)].filter((button) => !button.disabled);
    // Mostly what moves the question on, or the sitting would dwell on cards that can be unpicked.
    const onward = buttons.filter((button) => button.matches("[data-focus], .primary"));
    const pool = onward.length && Math.random() < 0.8 ? onward : buttons;
    const button = pool[Math.floor(Math.random() * pool.length)];
    if (!button) continue;
    const start = performance.now();
    await new Promise((done) => {
      window.replied = done;
      button.click();
    });
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}"""


def rows(bench: Bench) -> Iterator[Row]:
    with visiting(bench.site) as visit:
        visit.page.add_init_script(WATCH_THE_WORKER)
        blank = visit.memory()
        visit.reach("en/drills.html", "pythonLive")
        times = visit.page.evaluate(CLICK_AT_RANDOM, WARM_UP)
        before = visit.memory() - blank
        times += visit.page.evaluate(CLICK_AT_RANDOM, ACTIONS)
        after = visit.memory() - blank
    slow = percentile_95(times)
    yield Row(
        "Click to new picture, 95th percentile",
        f"{slow / FRAME_MS:.1f} frames at 60 Hz ({slow:.0f} ms)",
        f"{FRAMES} frames",
        slow <= FRAMES * FRAME_MS,
    )
    yield Row(
        f"Memory over {ACTIONS:,} actions",
        f"{after / before - 1:+.0%} ({before / 1e6:.0f} MB to {after / 1e6:.0f} MB)",
        f"flat: under {GROWTH:+.0%}",
        after < before * (1 + GROWTH),
    )
