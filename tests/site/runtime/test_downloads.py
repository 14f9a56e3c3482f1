"""Pinned downloads, from a folder of wheels that stands in for the registry."""

import hashlib
import os
import sys
import venv
from importlib import metadata
from pathlib import Path

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from copas.site import BuildError
from copas.site.cache import Cache
from copas.site.files import zipped
from copas.site.runtime.downloads import PINS, Pin, fetch

WHEEL = zipped(
    {
        "deck.py": b"CARDS = 40",
        "deck-1.0.dist-info/METADATA": b"Metadata-Version: 2.1\nName: deck\nVersion: 1.0\n",
        "deck-1.0.dist-info/WHEEL": b"Wheel-Version: 1.0\nTag: py3-none-any\n",
    }
)
PIN = Pin("deck", "1.0", hashlib.sha256(WHEEL).hexdigest())


@pytest.fixture
def offered(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    wheel = tmp_path / "registry" / "deck-1.0-py3-none-any.whl"
    wheel.parent.mkdir()
    wheel.write_bytes(WHEEL)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheel.parent))
    return wheel


@pytest.mark.slow
@pytest.mark.parametrize("damaged", [WHEEL[:100], WHEEL.replace(b"deck", b"duck")], ids=len)
def test_a_cut_or_corrupt_download_is_fetched_again_and_a_good_one_is_kept(
    offered: Path, tmp_path: Path, damaged: bytes
) -> None:
    [kept] = fetch(Cache(print, tmp_path), PIN)
    kept.write_bytes(damaged)
    assert fetch(Cache(print, tmp_path), PIN)[0].read_bytes() == WHEEL
    offered.unlink()
    assert fetch(Cache(print, tmp_path), PIN)[0].read_bytes() == WHEEL


@pytest.mark.slow
def test_a_file_that_differs_from_its_pin_is_refused(offered: Path, tmp_path: Path) -> None:
    with pytest.raises(BuildError, match=r"deck 1\.0 does not match its pinned SHA-256"):
        fetch(Cache(print, tmp_path), Pin("deck", "1.0", "0" * 64))


@pytest.mark.slow
def test_a_newer_release_changes_nothing(offered: Path, tmp_path: Path) -> None:
    offered.with_name("deck-2.0-py3-none-any.whl").write_bytes(b"newer")
    assert fetch(Cache(print, tmp_path), PIN)[0].read_bytes() == WHEEL


@pytest.mark.slow
def test_a_failed_download_names_the_package(offered: Path, tmp_path: Path) -> None:
    offered.unlink()
    with pytest.raises(BuildError, match=r"(?s)A download failed.*deck==1\.0"):
        fetch(Cache(print, tmp_path), PIN)


@pytest.mark.slow
def test_an_environment_without_pip_downloads_and_stays_without(
    offered: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    venv.create(tmp_path / "bare", symlinks=True)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "bare" / "bin" / "python"))
    monkeypatch.setitem(sys.modules, "pip", None)
    assert fetch(Cache(print, tmp_path), PIN)[0].read_bytes() == WHEEL
    assert not list((tmp_path / "bare").rglob("pip*"))


def test_pyodide_is_the_one_that_the_kernel_wants() -> None:
    assert PINS["pyodide"].version == PYODIDE_VERSION


@pytest.mark.parametrize("name", ["anywidget", "htpy", "ipywidgets", "segno"])
def test_the_browser_gets_the_version_that_the_build_uses(name: str) -> None:
    assert PINS[name].version == metadata.version(name)
