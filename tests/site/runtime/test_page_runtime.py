"""What a page's Python holds."""

import gzip
import json
from pathlib import Path

import pytest

from copas.site.cache import Cache
from copas.site.runtime.bytecode import run_in_pyodide
from copas.site.runtime.page_runtime import OPTIONAL_WHEELS
from tests.checkout import Checkout

PACK = """
from pathlib import Path
from copas.site.runtime.page_runtime import page_runtime
from copas.site.cache import Cache
page_runtime(Cache())
"""
# Each line leans on a module that the standard library imports late, or from C.
LATE_IMPORTS = b"""
import csv, dataclasses, io, json, pathlib, random, tomllib, traceback, warnings
for codec in ("utf-16", "utf-16-le", "utf-16-be", "utf-8-sig", "cp1252"):
    assert "\\xe9".encode(codec).decode(codec) == "\\xe9"
assert random.Random("a text seed").random() < 1
assert tomllib.loads("day = 2020-01-02")["day"].strftime("%Y") == "2020"
assert list(csv.reader(io.StringIO("a,b"))) == [["a", "b"]]
assert dataclasses.make_dataclass("Card", ["rank"], frozen=True)("7").rank == "7"
assert list(pathlib.Path("/job").glob("*.py"))
try:
    json.loads("{")
except ValueError:
    assert "JSONDecodeError" in traceback.format_exc()
open("/job/done", "w").close()
"""
READ_SHEETS = b"""
from copas.sheets.reader import read_sheet
for codec in ("utf-8-sig", "cp1252", "utf-16", "utf-32"):
    sheet = "Ana,Rui,In\\xeas\\n1,2,7".encode(codec)
    assert read_sheet(sheet).game.players[2] == "In\\xeas", codec
open("/job/done", "w").close()
"""


def bundle(site: Path, name: str) -> dict[str, bytes]:
    [path] = site.glob(f"_runtime/{name}-*.bin")
    with gzip.open(path) as stream:
        return {path: stream.read(size) for path, size in json.loads(stream.readline())}


def test_a_page_gets_no_source_no_jupyter_and_no_build_tools(site: Path) -> None:
    names = [*bundle(site, "library"), *bundle(site, "copas")]
    assert {"copas/engine/round.pyc", "copas/_catalogs/pt_PT.mo"} <= set(names)
    unwanted = ("copas/site", "copas/hosts/widget", "IPython", "unittest", *OPTIONAL_WHEELS)
    assert [name for name in names if name.endswith(".py") or name.startswith(unwanted)] == []


def test_the_cut_down_library_has_what_it_imports_late(site: Path) -> None:
    assert "done" in run_in_pyodide(
        Cache(), "Trying", {"main.py": LATE_IMPORTS}, bundle(site, "library")
    )


def test_a_library_is_fetched_only_by_the_pages_that_use_it(site: Path) -> None:
    [manifest] = site.glob("_runtime/manifest-*.json")
    users = {
        listed["url"].partition("-")[0]: listed["onlyFor"]
        for listed in json.loads(manifest.read_bytes())["bundles"]
    }
    assert users["charset_normalizer"] == ["score"]
    assert "house_rules" in users["segno"]
    assert "play" not in users["segno"]


def test_a_page_can_read_a_sheet_in_each_encoding(site: Path) -> None:
    modules = bundle(site, "library") | bundle(site, "copas") | bundle(site, "charset_normalizer")
    assert "done" in run_in_pyodide(Cache(), "Trying", {"main.py": READ_SHEETS}, modules)


@pytest.mark.slow
@pytest.mark.parametrize("module", ["yaml", "tkinter", "asyncio"])
def test_importing_what_a_page_lacks_fails_the_build(tmp_path: Path, module: str) -> None:
    checkout = Checkout.whole(tmp_path)
    with (tmp_path / "copas/ui/cards.py").open("a") as source:
        source.write(f"def f():\n    import {module}\n")
    (tmp_path / "pack.py").write_text(PACK)
    assert f"copas.ui.cards imports {module}" in checkout.attempt("pack").stderr


def test_the_notices_hold_real_licences(site: Path) -> None:
    text = (site / "notices.txt").read_text("utf-8-sig")
    for words in (
        "Pyodide 314",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "segno 1",
        "ipywidgets 8",
        "@lumino/widgets",
        "Project Jupyter Contributors",
    ):
        assert words in text
