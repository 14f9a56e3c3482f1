"""Rounds against experts on the play page: how long each of their cards takes."""

from collections.abc import Iterator

from benchmarks.browser import visiting
from benchmarks.harness import Bench, Row, percentile_95
from copas.engine.seats import PLAYER_COUNTS
from copas.records.play import solo
from copas.records.play.links import deal_link
from copas.records.rule_set import RuleSet

SHARE = 1 / 3

# Each time runs from the request for a bot's card to the reply, so it includes the drawing.
# The pauses that only pace the game for a reader are cut out.
TIME_THE_BOTS = """{
  const wait = setTimeout;
  window.setTimeout = (run, delay, ...rest) => wait(run, delay < 3000 ? 0 : delay, ...rest);
  window.moves = [];
  window.Worker = class extends Worker {
    postMessage(message) {
      if (message.request && JSON.parse(message.request).action?.name === "bot") {
        const start = performance.now();
        const note = () => moves.push(performance.now() - start);
        this.addEventListener("message", note, { once: true });
      }
      super.postMessage(message);
    }
  };
}"""
PLAY_THE_DEAL = """async (link) => {
  const pause = () => new Promise(requestAnimationFrame);
  location.hash = link;
  while (!document.querySelector(".hand")) await pause();
  while (!document.querySelector(".scores")) {
    const card = document.querySelector(".hand button.card:not(.dim)");
    card?.click();
    do await pause();
    while (card?.isConnected);
  }
}"""


def rows(bench: Bench) -> Iterator[Row]:
    [(cold, *_)] = bench.starts((bench.site, "en/drills.html", "pythonLive"))
    with visiting(bench.site) as visit:
        visit.page.add_init_script(TIME_THE_BOTS)
        visit.reach("en/play.html", "pythonLive")
        for seed in range(bench.runs):
            for players in PLAYER_COUNTS:
                game = solo.begin(seed, players, "expert", RuleSet())
                visit.page.evaluate(PLAY_THE_DEAL, deal_link(game))
        times = [ms / 1000 for ms in visit.page.evaluate("moves")]
    slow = percentile_95(times)
    yield Row(
        "Expert's move in the browser, 95th percentile, against the page host's cold start",
        f"{slow / cold:.2f} ({slow:.2f} s against {cold:.2f} s;"
        f" slowest of {len(times)} moves {max(times):.2f} s)",
        f"at most {SHARE:.2f}",
        slow <= cold * SHARE,
    )
