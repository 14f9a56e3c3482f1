import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from copas.site import BuildError
from copas.site.publish import RECORD, publish
from tests.checkout import ROOT, contents

FIRST = {"index.html": b"one", "en/rules.html": b"rules", "_art/old/card.svg": b"card"}
SECOND = {"index.html": b"two", "en/rules.html": b"rules", "_art/new/card.svg": b"card"}
FROZEN_RECORD = '{"version": 1, "files": ["en/old.html"]}'


def site_in(folder: Path) -> dict[str, bytes]:
    return {name: data for name, data in contents(folder).items() if name != RECORD}


def test_a_new_build_replaces_the_old_one_and_writes_only_what_changed(tmp_path: Path) -> None:
    assert publish(FIRST, tmp_path) == 3
    assert publish(SECOND, tmp_path) == 2
    assert publish(SECOND, tmp_path) == 0
    assert site_in(tmp_path) == SECOND
    assert not (tmp_path / "_art/old").exists()


def test_files_that_the_build_did_not_write_are_never_deleted(tmp_path: Path) -> None:
    (tmp_path / "CNAME").write_bytes(b"mine")
    publish(FIRST, tmp_path)
    (tmp_path / "_art/old/notes.txt").write_bytes(b"mine")
    publish(SECOND, tmp_path)
    assert site_in(tmp_path) == {**SECOND, "CNAME": b"mine", "_art/old/notes.txt": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "en"])
def test_a_file_that_the_build_did_not_write_is_never_overwritten(
    tmp_path: Path, name: str
) -> None:
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(BuildError, match=f"did not write.*{name}"):
        publish(FIRST, tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_file_that_happened_to_match_does_not_become_ours_to_delete(tmp_path: Path) -> None:
    (tmp_path / "robots.txt").write_bytes(b"same")
    publish({"robots.txt": b"same"}, tmp_path)
    publish(FIRST, tmp_path)
    assert (tmp_path / "robots.txt").read_bytes() == b"same"


def test_nothing_is_written_or_deleted_through_a_link(tmp_path: Path) -> None:
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    publish(FIRST, out)
    (out / "en").rename(elsewhere)
    (out / "en").symlink_to(elsewhere)
    with pytest.raises(BuildError, match="did not write"):
        publish({"en/rules.html": b"new"}, out)
    publish({"index.html": b"two"}, out)
    assert contents(elsewhere) == {"rules.html": b"rules"}


def test_what_a_killed_build_was_writing_is_removed_by_the_next(tmp_path: Path) -> None:
    publish(FIRST, tmp_path)
    dying = f"""
import os, pathlib
from copas.site.publish import publish
pathlib.Path.replace = lambda *_: os._exit(1)
publish({SECOND}, pathlib.Path({str(tmp_path)!r}))
"""
    subprocess.run([sys.executable, "-c", dying], cwd=ROOT)
    assert site_in(tmp_path) != FIRST
    publish(FIRST, tmp_path)
    assert site_in(tmp_path) == FIRST
    assert not list(tmp_path.glob(".copas-staging-*"))


def test_a_damaged_page_is_mended(tmp_path: Path) -> None:
    publish(FIRST, tmp_path)
    (tmp_path / "index.html").write_bytes(b"onx")
    (tmp_path / "en/rules.html").unlink()
    publish(FIRST, tmp_path)
    assert site_in(tmp_path) == FIRST


def test_a_record_in_the_first_format_is_understood(tmp_path: Path) -> None:
    (tmp_path / "en").mkdir()
    (tmp_path / "en/old.html").write_bytes(b"old")
    (tmp_path / RECORD).write_text(FROZEN_RECORD)
    publish(FIRST, tmp_path)
    assert site_in(tmp_path) == FIRST


@pytest.mark.parametrize("name", ["../precious", "/precious", "a/../../precious", "", 7])
def test_a_record_that_points_outside_the_folder_is_refused(tmp_path: Path, name: object) -> None:
    (tmp_path / RECORD).write_text(json.dumps({"version": 1, "files": [name]}))
    with pytest.raises(BuildError, match="damaged"):
        publish(FIRST, tmp_path)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, len(FROZEN_RECORD)), st.binary(max_size=3))
def test_any_damage_to_the_record_gives_a_site_or_a_clear_error(
    tmp_path_factory: pytest.TempPathFactory, place: int, noise: bytes
) -> None:
    out, record = tmp_path_factory.mktemp("out"), FROZEN_RECORD.encode()
    (out / RECORD).write_bytes(record[:place] + noise + record[place + 1 :])
    try:
        publish(FIRST, out)
    except BuildError as error:
        assert "damaged" in str(error)
        assert site_in(out) == {}
    else:
        assert site_in(out) == FIRST
