"""Each whole deal of the examples on a weak signal, with a cold cache."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.browser import visiting
from benchmarks.harness import Bench, Row
from benchmarks.weight import PYTHON_FOLDERS
from copas.activities.examples.catalogue import chapter, example
from copas.game.viewer import Viewer
from copas.i18n import LANGUAGES

LIMIT_KB = 250
READING_MS = 2500  # for the opening words: far less than a reader takes


class Walk(NamedTuple):
    fetched: int
    python: int  # requests for it
    taps: int
    requests: int  # after the first tap


def rows(bench: Bench) -> Iterator[Row]:
    """The deals take turns with the languages."""
    codes = [language.code for language in LANGUAGES]
    walks = [_walk(bench, name, codes[n % len(codes)]) for n, name in enumerate(chapter("deals"))]
    heaviest, python = max(walks).fetched / 1000, sum(walk.python for walk in walks)
    yield Row(
        "Slow link: a whole deal with its guesses, from a cold start, compressed",
        f"{heaviest:.0f} kB, with {python} requests for Python",
        f"under {LIMIT_KB} kB, and no Python",
        heaviest < LIMIT_KB and not python,
    )
    requests, taps = sum(walk.requests for walk in walks), sum(walk.taps for walk in walks)
    yield Row(
        "Slow link: requests between its first card and its last",
        f"{requests} in {taps} taps",
        "none",
        not requests,
    )


def _walk(bench: Bench, name: str, language: str) -> Walk:
    """With a card other than the one played at each guess, and a look at every hand."""
    with visiting(bench.site, slow=True) as visit:
        page, server = visit.page, visit.server
        page.emulate_media(reduced_motion="reduce")
        page.goto(f"{server.address}{language}/examples.html#{name}", wait_until="commit")
        page.wait_for_selector(f"[data-key={name}]")
        page.wait_for_timeout(READING_MS)
        before, taps, viewer = len(server.sent), 0, Viewer(example(name))
        while not viewer.is_last:
            action, value = "next", ""
            if viewer.asking:
                other = next(card for card in viewer.step.choices if card != viewer.step.card)
                action, value = "play", str(other)
            elif viewer.guess and not viewer.is_open:
                action = "open-hands"
            control = f"[data-action={action}]" + f"[data-value='{value}']" * bool(value)
            page.locator(control).dispatch_event("click")
            viewer, taps = viewer.act(action, value), taps + 1
            page.wait_for_url(f"**#{name}/{viewer.place}")
        page.wait_for_load_state("networkidle")
        python = sum(path.startswith(PYTHON_FOLDERS) for path, _ in server.sent)
        return Walk(server.bytes_sent(), python, taps, len(server.sent) - before)
