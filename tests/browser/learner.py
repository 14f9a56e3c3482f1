"""Someone taking the course in a browser, beside the live activity that it must match."""

from playwright.sync_api import Page, expect

from copas.exercises.ending.question import PlayEnding
from tests.activities.learn.learner import Learner

# The others' cards come at once.
NO_PAUSES = """{
  const wait = setTimeout;
  setTimeout = (then, delay, ...rest) =>
    wait(then, document.querySelector("[data-auto]")?.dataset.delay == delay ? 0 : delay, ...rest);
}"""
SHOWS = """(html) => {
  const shown = document.querySelector(".stage")?.cloneNode(true);
  if (!shown) return false;
  const wanted = shown.cloneNode();
  wanted.innerHTML = html;
  // Focus and an open panel belong to the reader.
  for (const each of [shown, wanted].flatMap((root) => [...root.querySelectorAll("*")])) {
    each.removeAttribute("tabindex");
    each.removeAttribute("open");
  }
  return shown.isEqualNode(wanted);
}"""


class Twins:
    """Makes each tap in the page and on the live activity, and waits until both show the same."""

    def __init__(self, page: Page, language: str, link: str = "") -> None:
        self.page, self.live = page, Learner(link, language)
        self.agree()

    def agree(self) -> None:
        self.page.wait_for_function(SHOWS, arg=str(self.live.html))

    def press(self, name: str, value: str = "") -> None:
        self.tap(f"[data-action={name}]" + (f"[data-value='{value}']" if value else ""))
        self.live.press(name, value)
        if not self.live.session.activity.needs_python(self.live.state):
            self.agree()

    def follow(self, link: str) -> None:
        self.tap(f"a[href='#{link}']")
        self.live.follow(link)
        self.agree()

    def tap(self, selector: str) -> None:
        self.page.locator(".stage").locator(selector).first.dispatch_event("click")

    def answer(self, options) -> None:
        for option in options:
            self.press("answer", option)
        if self.live.offers("check"):
            self.press("check")

    def blunder(self) -> None:
        """Every hint, then a wrong answer or each wrong card, taken back."""
        question = self.live.step.question
        while self.live.offers("hint"):
            self.press("hint")
        if isinstance(question, PlayEnding):
            start = question.ending.start
            for card in sorted(set(start.hands[0]) - set(question.ending.right_cards(start))):
                self.press("play", str(card))
                if self.live.offers("undo"):
                    self.press("undo")
            return
        self.press("undo")
        wrong = [each for each in question.options if each not in question.solution][:1]
        self.answer(
            wrong
            or question.solution[:0:-1] + question.solution[:1] * (not self.live.offers("check"))
        )
        self.press("undo")

    def solve(self) -> None:
        question = self.live.step.question
        if isinstance(question, PlayEnding):
            self.press("play", str(question.ending.right_cards(question.ending.start)[0]))
        else:
            self.answer(question.solution)


def play_the_coached_round(page: Page) -> None:
    """The lowest legal card each time. The page needs `NO_PAUSES`."""
    for left in range(10, 0, -1):
        ready = page.locator(".hand button.card:not(.dim), [data-action=undo]").first
        expect(ready).to_be_attached()
        if page.locator("[data-action=undo]").count():
            page.locator("[data-action=gather]").dispatch_event("click")
        card = page.locator(".hand button.card:not(.dim)").first
        expect(card).to_be_attached()
        expect(page.locator(".hand [data-card]")).to_have_count(left)
        card.dispatch_event("click")
        expect(page.locator(".hand [data-card]")).to_have_count(left - 1)
    expect(page.locator(".counted li")).to_have_count(4)
