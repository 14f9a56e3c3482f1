"""What a first visit to a page fetches, in the heaviest language, scrolled to its end."""

from collections.abc import Iterator

from benchmarks.browser import visiting
from benchmarks.harness import Bench, Row
from copas.i18n import LANGUAGES

LIMITS_KB = {"rules.html": 150, "odds.html": 400}
PYTHON_FOLDERS = ("/_runtime/", "/lite/")


def rows(bench: Bench) -> Iterator[Row]:
    for page, limit in LIMITS_KB.items():
        weights, python = [], 0
        for language in LANGUAGES:
            with visiting(bench.site) as visit:
                visit.page.goto(f"{visit.server.address}{language.code}/{page}")
                visit.page.locator("footer").scroll_into_view_if_needed()
                visit.page.wait_for_load_state("networkidle")
                weights.append(visit.server.bytes_sent() / 1000)
                python += sum(path.startswith(PYTHON_FOLDERS) for path, _ in visit.server.sent)
        yield Row(
            f"`{page}`, all that it fetches, compressed",
            f"{max(weights):.0f} kB, with {python} requests for Python",
            f"under {limit} kB, and no Python",
            max(weights) < limit and not python,
        )
