"""Reading the backup file."""

import json
import random

import pytest

from copas.activities.backup.file import MAX_BYTES, MAX_DEPTH, Refusal, read_backup, write_backup
from copas.activities.backup.holdings import all_slots
from copas.records.storage import MAX_STORED_LENGTH
from tests.activities.backup.frozen import VERSION_1
from tests.activities.backup.keeper import STORED, Keeper, edited
from tests.activities.damage import damaged_json

JUNK = (None, True, -1, 0, 2, 10**30, 1.5, float("nan"), "", "x", "\ud800", [], [[]], {}, [0, 10])
SCRAPS = (b"", b"0", b"9" * 5000, b'"', b"\\", b"[", b"}", b",", b"\x00", b"\xff", b"[" * 99)


def test_version_1_is_restored_whole_and_saved_again_alike():
    keeper = Keeper().choose(VERSION_1)
    assert keeper.stored == STORED
    assert json.loads(keeper.file)["data"] == json.loads(VERSION_1)["data"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_means_the_same(encoding):
    text = json.dumps(json.loads(VERSION_1), indent=4, ensure_ascii=False).replace("\n", "\r\n")
    assert Keeper().choose(text.encode(encoding)).stored == STORED


def test_brackets_in_a_name_are_not_nesting():
    name = '\\"' + "[" * (MAX_DEPTH + 1)
    parts = read_backup(edited({"copas.rules": {"name": name}}), all_slots())
    assert parts["copas.rules"].value.name == name


def test_an_optional_field_from_a_later_release_is_carried_along():
    keeper = Keeper().choose(edited({"copas.drills": {"fastest": 12}}))
    assert json.loads(keeper.file)["data"]["copas.drills"]["fastest"] == 12


REFUSED = {
    "oversized": (VERSION_1.ljust(MAX_BYTES + 1), "over 10 MB"),
    "no bytes": (b"", "damaged or incomplete"),
    "cut short": (VERSION_1[:-40], "damaged or incomplete"),
    "a score sheet": (b"Ana,Rui,Eva\n0,10,0\n", "isn't a Copas backup"),
    "other JSON": (b'{"version":1,"data":{}}', "isn't a Copas backup"),
    "nested": (b"[" * 10**6, "nested too deeply"),
    "endless string": (b'"' + b'\\"' * 10**6, "damaged or incomplete"),
    "newer": (edited(version=2), "newer version"),
    "newer part": (edited({"copas.score": {"version": 99}}), "newer version"),
    "unknown part": (edited({"copas.league": {"version": 1}}), "newer version"),
    "no version": (edited(version=True), "This backup is damaged"),
    "repeated key": (VERSION_1.replace(b"copas.rules", b"copas.drills"), "This backup is damaged"),
    "no parts": (edited(data={}), "is empty"),
    "damaged part": (
        edited({"copas.score": {"past": 3}}),
        "“Score pad” part of this backup is damaged",
    ),
    "huge part": (edited({"copas.course": {"last": "x" * MAX_STORED_LENGTH}}), "too large for"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(case):
    content, cause = REFUSED[case]
    keeper = Keeper().choose(content)
    assert cause in keeper.text and "Nothing here has changed." in keeper.text
    assert keeper.stored == {}


def test_a_file_too_large_for_the_host_to_read_is_refused_by_its_size():
    keeper = Keeper()
    keeper.click("open", size=str(MAX_BYTES + 1), content="")
    assert "over 10 MB" in keeper.text


def test_a_file_cut_short_anywhere_is_refused():
    for length in range(len(VERSION_1.rstrip())):
        with pytest.raises(Refusal):
            read_backup(VERSION_1[:length], all_slots())


def mangled(chance):
    if chance.random() < 0.5:
        return json.dumps(damaged_json(json.loads(VERSION_1), chance, JUNK, stop=0.1)).encode()
    at = chance.randrange(len(VERSION_1))
    return VERSION_1[:at] + chance.choice(SCRAPS) + VERSION_1[at + chance.randrange(4) :]


def test_any_file_is_refused_or_gives_parts_that_can_be_shown_merged_and_saved_again():
    chance, slots, accepted = random.Random(1), all_slots(), 0
    for _ in range(1000):
        content = mangled(chance)
        try:
            parts = read_backup(content, slots)
        except Refusal:
            continue
        accepted += 1
        assert parts.keys() == json.loads(content)["data"].keys()
        assert read_backup(write_backup(parts), slots) == parts
        for keeper in (Keeper(), Keeper(STORED)):
            stored = keeper.choose(content).stored
            assert all(slots[key].read(stored) is not None for key in parts)
    assert 20 < accepted < 500
