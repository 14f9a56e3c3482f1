"""Doing the same again must leave nothing more behind. These count; the benchmark weighs."""

from playwright.sync_api import Page, expect

from tests.browser.harness import open_page, wait_for_live

AFTER_CHANGE = """window.afterChange = (act) => new Promise((changed, failed) => {
  const timer = setTimeout(failed, 30000, new Error(`nothing came of ${act}`));
  new MutationObserver((_, observer) => {
    observer.disconnect();
    clearTimeout(timer);
    changed();
  }).observe(document.querySelector(".stage"), { subtree: true, childList: true });
  act();
});"""
WATCH_SIZES = """window.sizes = new Set();
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  const scale = String(frames.transform).match(/scale[^)]*/);
  sizes.add(`${this.style.getPropertyValue("--card")} ${scale}`);
  const animation = animate.call(this, frames, timing);
  animation.pause();
  animation.currentTime = timing.duration * window.flown;
  return animation;
};"""
# Each click comes while the cards of the one before are frozen in flight.
STEP_THROUGH = """async (flown) => {
  window.flown = flown;
  const stage = document.querySelector("[data-activity] .stage");
  for (const action of [...Array(4).fill("next"), ...Array(4).fill("back")]) {
    await afterChange(() => stage.querySelector(`[data-action=${action}]`).click());
  }
  document.getAnimations().forEach((animation) => animation.finish());
  return [...sizes];
}"""
# It ends on the same question each time, with every card at rest.
ANSWER_QUESTIONS = """async (questions) => {
  const stage = document.querySelector(".stage");
  while (questions) {
    const next = stage.querySelector("[data-action=next]");
    await afterChange(() => (next ?? stage.querySelector("button[data-action=answer]")).click());
    if (next) questions--;
  }
  await afterChange(() => location.replace("#1/trick/7/only"));
  document.getAnimations().forEach((animation) => animation.finish());
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}"""
# Pyodide registers each proxy of a Python object that it gives to JavaScript.
COUNT_PROXIES = """() => {
  self.proxies = 0;
  const { register } = FinalizationRegistry.prototype;
  FinalizationRegistry.prototype.register = function (...given) {
    proxies++;
    return register.apply(this, given);
  };
}"""


def test_cards_caught_in_flight_are_drawn_at_no_new_size(new_page) -> None:
    """A browser keeps the letters, shadows and pictures that it has drawn, for each size."""
    page = new_page(reduced_motion="no-preference")
    page.add_init_script(AFTER_CHANGE + WATCH_SIZES)
    open_page(page, "en", "examples", "following-suit")
    expect(page.locator(".announcer").first).to_be_attached()
    sizes = page.evaluate(STEP_THROUGH, 0.1)
    assert len(sizes) > 1
    assert page.evaluate(STEP_THROUGH, 0.3) == sizes


def test_more_questions_leave_no_more_nodes_listeners_proxies_or_history(page: Page) -> None:
    # Each card's picture is a document with nodes of its own, which comes and goes with the cache.
    page.route("**/*.svg", lambda route: route.abort())
    page.add_init_script(AFTER_CHANGE)
    open_page(page, "en", "drills", "1/trick/7/only")
    wait_for_live(page)
    [worker] = page.workers
    worker.evaluate(COUNT_PROXIES)
    devtools = page.context.new_cdp_session(page)

    def counts_after(questions: int) -> dict[str, int]:
        # In the page, because Playwright holds on to the elements that it has clicked.
        page.evaluate(ANSWER_QUESTIONS, questions)
        page.request_gc()
        page.request_gc()
        return {
            **devtools.send("Memory.getDOMCounters"),
            "history": page.evaluate("history.length"),
            "proxies": worker.evaluate("() => proxies"),
        }

    early = [counts_after(1) for _ in range(5)]
    late = [counts_after(questions) for questions in (200, 1, 1, 1, 1)]
    # The last control clicked keeps its own picture alive, whose size is a matter of chance.
    # One node left behind by each question would add 200 to every late count.
    fewest_early, fewest_late = (min(each.pop("nodes") for each in run) for run in (early, late))
    assert fewest_late - fewest_early < 100
    assert late == early
