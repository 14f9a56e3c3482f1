import os
import subprocess
import sys
from pathlib import Path

import pytest

from copas.site import BuildError
from copas.site.cache import DOWNLOAD, OWNER, Cache
from copas.site.files import Contents, read_tree, write_tree
from tests.checkout import ROOT

MAKE = """
import os, sys, pathlib
from copas.site.cache import Cache
cache = Cache(lambda step: print(step, flush=True), pathlib.Path(sys.argv[1]))
"""


@pytest.fixture
def cache(tmp_path: Path) -> Cache:
    return Cache(print, tmp_path)


def refuse() -> Contents:
    raise RuntimeError("interrupted")


def other_build(cache: Cache, code: str) -> subprocess.Popen[str]:
    command = [sys.executable, "-c", MAKE + code, str(cache.folder)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def test_an_entry_is_made_once(cache: Cache) -> None:
    cache.entry("decks", "key", lambda: {"a/b": b"1"})
    assert read_tree(cache.entry("decks", "key", refuse)) == {"a/b": b"1"}


def test_an_interrupted_entry_is_made_again(cache: Cache) -> None:
    with pytest.raises(RuntimeError):
        cache.entry("decks", "key", refuse)
    assert read_tree(cache.entry("decks", "key", lambda: {"a": b"1"})) == {"a": b"1"}


@pytest.mark.parametrize("file", ["a", ".digest", "stray"])
def test_a_damaged_entry_is_made_again(cache: Cache, file: str) -> None:
    (cache.entry("decks", "key", lambda: {"a": b"1"}) / file).write_bytes(b"2")
    assert read_tree(cache.entry("decks", "key", lambda: {"a": b"3"})) == {"a": b"3"}


def test_a_second_build_waits_and_uses_what_the_first_made(cache: Cache) -> None:
    with cache.lock():
        other = other_build(cache, "print(*os.listdir(cache.entry('decks', 'key', dict)))")
        assert other.stdout and "Waiting" in other.stdout.readline()
        cache.keep("decks", "key", {"first": b"1"})
    assert "first" in other.communicate()[0]


def test_what_a_killed_build_was_writing_is_removed_by_the_next(cache: Cache) -> None:
    dying = "with cache.scratch() as folder: (folder / 'half').touch(); os._exit(1)"
    other_build(cache, dying).communicate()
    assert list(cache.folder.rglob("half"))
    with cache.building():
        assert not list(cache.folder.rglob("half"))


def test_a_build_forgets_only_what_is_long_unused_and_no_download(cache: Cache) -> None:
    names = [("decks", "old"), ("decks", "used again"), (DOWNLOAD, "old"), ("decks", "recent")]
    entries = [cache.keep(kind, key, {}) for kind, key in names]
    for entry in entries[:3]:
        os.utime(entry, (0, 0))
    with cache.building():
        cache.entry("decks", "used again", refuse)
    assert [entry.exists() for entry in entries] == [False, True, True, True]


def test_a_build_forgets_the_work_of_a_checkout_that_is_gone(cache: Cache) -> None:
    write_tree(cache.work.with_name("other"), {OWNER: bytes(cache.folder / "gone")})
    with cache.building():
        pass
    assert list(cache.work.parent.iterdir()) == [cache.work]


def test_a_cache_that_cannot_be_made_is_named(tmp_path: Path) -> None:
    (tmp_path / "file").touch()
    with pytest.raises(BuildError, match=r"^The build stopped: .*file.*COPAS_CACHE.*$"):
        Cache(print, tmp_path / "file" / "cache").entry("decks", "key", dict)
