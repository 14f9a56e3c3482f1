"""How soon a first visit answers a click, and what it costs, against the baseline."""

from collections.abc import Iterator

from benchmarks import baseline
from benchmarks.browser import Start
from benchmarks.harness import Bench, Row, report

MB = 1_000_000


def rows(bench: Bench) -> Iterator[Row]:
    stock, page, frames, notebook = bench.starts(
        (baseline.build(bench.scratch / "baseline", report), "index.html", "notebookClick"),
        (bench.site, "en/drills.html", "pythonLive"),
        (bench.site, "en/examples.html", "exampleClick"),
        (bench.site, "en/examples.html", "notebookClick"),
    )
    yield _sooner("First working click on `examples.html`", frames, stock, 25)
    yield _sooner("Python live on `drills.html`", page, stock, 8)
    yield Row(
        "Bytes until then",
        _share(page.fetched, stock.fetched),
        "at most 0.5",
        page.fetched <= stock.fetched / 2,
    )
    yield _sooner("First working click in our notebook", notebook, stock, 3)
    whole = _share(page.whole_memory, stock.whole_memory)
    yield Row(
        "Memory that the live page host adds to the browser",
        f"{_share(page.memory, stock.memory)}; whole browser {whole}",
        "under 0.5",
        page.memory < stock.memory / 2,
    )


def _sooner(measure: str, ours: Start, stock: Start, times: int) -> Row:
    ratio = stock.seconds / ours.seconds
    result = f"{ratio:.1f} times sooner ({ours.seconds:.2f} s against {stock.seconds:.1f} s)"
    return Row(measure, result, f"{times} times", ratio >= times)


def _share(ours: float, stock: float) -> str:
    return f"{ours / stock:.2f} ({ours / MB:.1f} MB against {stock / MB:.1f} MB)"
