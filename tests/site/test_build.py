"""`copas build` and `copas serve`, run as commands on a copy of the project with two pages."""

import errno
import os
import re
import resource
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener
from uuid import uuid4
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from copas.site import BuildError
from copas.site.sphinx_run import run_sphinx
from tests.checkout import Checkout, contents, edit

BASE_URL = "https://example.org/cards/"
PT = "locales/pt_PT/LC_MESSAGES"


@pytest.fixture(scope="module")
def checkout(site: Path, tmp_path_factory: pytest.TempPathFactory) -> Checkout:
    return Checkout.small(tmp_path_factory.mktemp("small"))


@pytest.fixture(scope="module")
def out(checkout: Checkout) -> Path:
    checkout.run("copas", "build", "--out", "out")
    return checkout.root / "out"


@contextmanager
def edited(path: Path, old: str, new: str) -> Iterator[None]:
    before = path.read_bytes()
    edit(path, old, new)
    try:
        yield
    finally:
        path.write_bytes(before)


@contextmanager
def served(checkout: Checkout, *options: str) -> Iterator[tuple[str, str]]:
    """Gives what `copas serve` printed, and the Portuguese rules as it serves them."""
    command = checkout.command(
        "copas", "serve", "--port", 0, "--data", checkout.root / "data", *options
    )
    with subprocess.Popen(
        command,
        cwd=checkout.root,
        env=checkout.environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        try:
            printed = ""
            while not (address := re.search(r"Serving Copas at (\S+)", printed)):
                line = server.stdout.readline() if server.stdout else ""
                assert line, printed
                printed += line
            with build_opener(ProxyHandler({})).open(f"{address[1]}pt/rules.html") as response:
                yield printed, response.read().decode()
        finally:
            server.send_signal(signal.SIGTERM)


def test_a_build_with_nothing_changed_does_nothing(checkout: Checkout, out: Path) -> None:
    checkout.run("copas", "build", "--out", out)
    printed = checkout.run("copas", "build", "--out", out)
    assert "Writing the pages" not in printed
    assert "up to date" in printed


def test_an_edit_to_the_server_redoes_only_the_wheel(checkout: Checkout, out: Path) -> None:
    checkout.run("copas", "build", "--out", out)
    with edited(checkout.root / "copas/server/room.py", "\n\n", "\n\n# A note.\n"):
        printed = checkout.run("copas", "build", "--out", out)
    assert re.findall(r"\] (?!Wrote)(.*)", printed) == ["Packing the wheel"]


def test_an_edited_translation_rereads_only_its_page(checkout: Checkout, out: Path) -> None:
    checkout.run("copas", "build", "--out", out)
    [home] = checkout.cache.folder.glob("work/*/sphinx/pt/clean-*")
    read_at = (home / "index.doctree").stat().st_mtime_ns
    with edited(checkout.catalog("pt_PT", "rules"), "Não leves", "Foge das"):
        printed = checkout.run("copas", "build", "--out", out)
    assert re.findall(r"Writing the pages \((\w+)\)", printed) == ["pt"]
    assert (home / "index.doctree").stat().st_mtime_ns == read_at
    assert "Foge das copas." in (out / "pt/rules.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("docs/rules.md", "copas.\n", "copas.\n\n```{copas-activity} snap\n```\n", "'snap'"),
        (
            "docs/rules.md",
            "copas.\n",
            "copas.\n\n```{notebooklite} snap.ipynb\n```\n",
            "snap.ipynb",
        ),
        ("docs/rules.md", "Take no", "Avoid the", "missing"),
        (f"{PT}/site/build.po", 'msgid "Page not', '#, fuzzy\nmsgid "Page not', ": fuzzy"),
        (f"{PT}/site/build.po", "{done} de", "{feito} de", "mismatched placeholders"),
    ],
    ids=["warning", "notebook", "missing", "fuzzy", "placeholders"],
)
def test_a_fault_fails_the_build_each_time_and_leaves_the_last_good_site(
    checkout: Checkout, out: Path, file: str, old: str, new: str, cause: str
) -> None:
    good = contents(out)
    with edited(checkout.root / file, old, new):
        for _ in range(2):
            done = checkout.attempt("copas", "build", "--out", out)
            assert done.returncode == 1
            assert cause in done.stderr
            assert "Traceback" not in done.stderr
    assert contents(out) == good


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("docs/rules.md", "copas.\n", "copas.\n\n```\n{unique}\n```\n"),
        ("copas/site/static/root.css", "body {", "/* {unique} */ body {"),
        ("copas/hosts/page.py", "\n\n", "\n\n# {unique}\n"),
    ],
    ids=["pages", "styles", "python"],
)
def test_a_disk_that_takes_no_more_is_one_line_and_the_next_build_works(
    checkout: Checkout, out: Path, file: str, old: str, new: str
) -> None:
    good = contents(out)
    with edited(checkout.root / file, old, new.replace("{unique}", uuid4().hex)):
        done = checkout.attempt(
            *("copas", "build", "--out", out),
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)),
        )
        assert done.returncode == 1
        assert re.fullmatch(rf"copas: .*{os.strerror(errno.EFBIG)}.*\n", done.stderr)
        assert contents(out) == good
        checkout.run("copas", "build", "--out", checkout.root / "after")


def test_a_page_that_sphinx_could_not_write_is_one_line(
    checkout: Checkout, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def full(path: Path, *_: object, **__: object) -> None:
        if path.suffix == ".html":
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_text", full)
    with pytest.raises(BuildError, match=r"^Writing the pages failed: .*No space left on device$"):
        run_sphinx(checkout.root / "docs", tmp_path, "html", {})


def test_serve_falls_back_on_the_last_good_site(checkout: Checkout) -> None:
    with served(checkout) as (printed, page):
        assert "http://127.0.0.1:" in printed
        assert "█" not in printed
        assert "Não leves copas." in page
    broken = edited(checkout.root / "docs/rules.md", "Take no", "Avoid the")
    with broken, served(checkout, "--host", "127.0.0.1") as (printed, page):
        assert "Serving the last good site" in printed
        assert "█" in printed
        assert "Não leves copas." in page


def test_a_base_url_gives_a_sitemap_and_absolute_links(checkout: Checkout, out: Path) -> None:
    assert not (out / "sitemap.xml").exists()
    out = checkout.root / "published"
    checkout.run("copas", "build", "--out", out, "--base-url", BASE_URL.rstrip("/"))
    listed = [node.text for node in ElementTree.parse(out / "sitemap.xml").findall(".//{*}loc")]
    pages = [f"{code}/{name}.html" for name in ("index", "rules") for code in ("en", "pt", "ia")]
    assert listed == [BASE_URL + page for page in pages]
    for page in [*pages, ""]:
        html = BeautifulSoup((out / (page or "index.html")).read_text("utf-8"), "html.parser")
        assert html.select("link[rel=canonical]")[0]["href"] == BASE_URL + page
        preview = str(html.select("meta[property='og:image']")[0]["content"])
        assert preview.startswith(BASE_URL)
        assert (out / preview.removeprefix(BASE_URL)).read_bytes().startswith(b"\x89PNG")
