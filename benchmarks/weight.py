"""What a first visit to the rules fetches, in the heaviest language, scrolled to its end."""

from collections.abc import Iterator

from benchmarks.browser import visiting
from benchmarks.harness import Bench, Row
from copas.i18n import LANGUAGES

LIMIT_KB = 300


def rows(bench: Bench) -> Iterator[Row]:
    weights = []
    for language in LANGUAGES:
        with visiting(bench.site) as visit:
            visit.page.goto(f"{visit.server.address}{language.code}/rules.html")
            visit.page.locator("footer").scroll_into_view_if_needed()
            visit.page.wait_for_load_state("networkidle")
            weights.append(visit.server.bytes_sent() / 1000)
    measure = "`rules.html`, all that it fetches, compressed"
    yield Row(measure, f"{max(weights):.0f} kB", f"under {LIMIT_KB} kB", max(weights) < LIMIT_KB)
