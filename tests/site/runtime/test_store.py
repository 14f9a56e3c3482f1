import os
from pathlib import Path

import pytest

from copas.site.runtime.store import Contents, entry, read_tree


def refuse() -> Contents:
    raise RuntimeError("interrupted")


def test_an_entry_is_made_once(tmp_path: Path) -> None:
    entry(tmp_path, "decks", "key", lambda: {"a/b": b"1"})
    assert read_tree(entry(tmp_path, "decks", "key", refuse)) == {"a/b": b"1"}


def test_an_interrupted_entry_is_made_again(tmp_path: Path) -> None:
    with pytest.raises(RuntimeError):
        entry(tmp_path, "decks", "key", refuse)
    assert read_tree(entry(tmp_path, "decks", "key", lambda: {"a": b"1"})) == {"a": b"1"}


def test_a_damaged_entry_is_made_again(tmp_path: Path) -> None:
    (entry(tmp_path, "decks", "key", lambda: {"a": b"1"}) / "a").write_bytes(b"2")
    assert read_tree(entry(tmp_path, "decks", "key", lambda: {"a": b"1"})) == {"a": b"1"}


def test_two_builds_may_make_the_same_entry(tmp_path: Path) -> None:
    def overtaken() -> Contents:
        return read_tree(entry(tmp_path, "decks", "key", lambda: {"a": b"1"}))

    assert read_tree(entry(tmp_path, "decks", "key", overtaken)) == {"a": b"1"}


def test_only_entries_long_unused_are_forgotten(tmp_path: Path) -> None:
    old, recent = (entry(tmp_path, "decks", key, dict) for key in ("old", "recent"))
    os.utime(old, (0, 0))
    entry(tmp_path, "decks", "new", dict)
    assert (old.exists(), recent.exists()) == (False, True)
