"""The backup page: what it lists, what it asks and what it writes."""

import base64

import pytest

from copas import activities
from copas._paths import SOURCES
from copas.activities.backup import activity
from copas.activities.backup.holdings import all_slots
from copas.engine.rules import Rules
from copas.records.play.saved_game import SAVED_GAME
from copas.records.progress import PROGRESS, Progress
from copas.records.rule_set import RULE_SET, RuleSet
from copas.records.score.saved import PAD
from copas.records.storage import Slot
from tests.activities.backup.frozen import NOTEBOOK_VERSION_1, VERSION_1
from tests.activities.backup.keeper import STORED, Keeper, file_of
from tests.activities.play.tab import new_game

NOTEBOOK = "copas-notebook.engine"
CLASHING = RULE_SET.write(RuleSet(Rules(burst_at=21), "Café")) | SAVED_GAME.write(new_game(9))


def with_slot(monkeypatch, slot):
    slots = {**all_slots(), slot.key: slot}
    monkeypatch.setattr(activity, "all_slots", lambda: slots)


def test_every_activitys_slots_are_included():
    keys = {slot.key for name in activities.names() for slot in activities.load(name).slots}
    assert {slot.key for slot in activity.ACTIVITY.resumes} == keys >= STORED.keys()


def test_every_notebooks_edits_are_included():
    keys = {f"copas-notebook.{path.stem}" for path in SOURCES.glob("notebooks/*.ipynb")}
    assert all_slots().keys() >= keys >= {NOTEBOOK}


def test_a_notebooks_edits_come_back_and_other_ones_are_a_choice():
    edits = {NOTEBOOK: NOTEBOOK_VERSION_1}
    keeper = Keeper().choose(file_of(edits))
    assert keeper.stored == edits and "The rules engine You've changed 2 cells." in keeper.text
    translated = {NOTEBOOK: NOTEBOOK_VERSION_1.replace("# Cards", "# Cartas")}
    assert Keeper(translated).choose(file_of(edits)).stored == translated
    keeper = Keeper({NOTEBOOK: NOTEBOOK_VERSION_1.replace("1 + 1", "2 < 3")}).choose(file_of(edits))
    assert "this version has: 2 < 3" in keeper.text and "this version has: 1 + 1" in keeper.text
    keeper.click("restore", **{NOTEBOOK: "file"})
    assert keeper.stored == edits


def test_a_slot_with_no_words_or_merge_of_its_own_is_saved_and_restored(monkeypatch):
    count = Slot("copas.count", 1, lambda n: {"n": n}, lambda data: data["n"])
    with_slot(monkeypatch, count)
    assert Keeper().choose(file_of(count.write(0))).stored == count.write(0)
    assert "copas.count" in Keeper(count.write(2)).choose(file_of(count.write(1))).text


def test_an_empty_browser_has_nothing_to_save():
    keeper = Keeper()
    assert "Nothing is saved" in keeper.text and "data-download" not in keeper.html


def test_the_page_lists_what_is_here_and_what_the_file_brought():
    keeper = Keeper({"copas.drills": STORED["copas.drills"]}).choose(VERSION_1)
    for row in (
        "Course You've earned 6 stars. This came from the file.",
        "Your best streak is 8. The file added nothing to this.",
        "This game for 4 has reached trick 3 of round 1.",
        "You've played 40 rounds.",
        "5 players · Experts · Fast",
        "The pad holds 2 games.",
        "Avó · A player bursts at 31 points.",
    ):
        assert row in keeper.text


def test_restoring_twice_changes_nothing():
    keeper = Keeper().choose(VERSION_1).choose(VERSION_1)
    assert keeper.stored == STORED and "Nothing here has changed." in keeper.text


def test_the_course_keeps_its_best_stars_and_its_place():
    here = Progress({"corners": 3, "four-suits": 1, "other": 2}, last="other")
    merged = PROGRESS.read(Keeper(PROGRESS.write(here)).choose(VERSION_1).stored)
    assert merged.stars == {**here.stars, "four-suits": 3, "ready-order": 2}
    assert merged.last == "other"


@pytest.mark.parametrize("language", ["en", "pt", "ia"])
def test_where_only_one_can_be_kept_the_reader_chooses_each(language):
    keeper = Keeper(CLASHING, language).choose(VERSION_1)
    assert keeper.stored == CLASHING and "Café" in keeper.text and "Avó" in keeper.text
    keeper.click("restore", **{RULE_SET.key: "file", SAVED_GAME.key: "here"})
    assert keeper.wait().stored == STORED | SAVED_GAME.write(new_game(9))


def test_no_answer_keeps_what_is_here_and_cancelling_writes_nothing():
    keeper = Keeper(CLASHING).choose(VERSION_1)
    keeper.click("cancel")
    assert keeper.stored == CLASHING
    keeper.choose(VERSION_1).click("restore")
    assert keeper.wait().stored == STORED | CLASHING and "You kept what was here." in keeper.text


def test_what_another_tab_saves_during_the_choice_is_merged_too():
    keeper = Keeper(CLASHING).choose(VERSION_1)
    keeper.stored["copas.drills"] = '{"version":1,"streak":0,"best":30,"owed":{}}'
    keeper.ask()
    keeper.click("restore")
    assert "Your best streak is 30. The file brought this up to date." in keeper.wait().text


def test_a_write_that_storage_refused_is_not_called_restored():
    keeper = Keeper()
    keeper.click("open", size="1", content=base64.b64encode(VERSION_1).decode())
    keeper.stored = {}
    keeper.ask()
    assert "couldn't save your backup" in keeper.wait().text and "Nothing is saved" in keeper.text
    assert keeper.stored == {}


def test_a_write_that_another_tab_outran_is_not_called_restored():
    keeper = Keeper()
    keeper.click("open", size="1", content=base64.b64encode(VERSION_1).decode())
    keeper.stored = dict(CLASHING)
    keeper.ask()
    assert "Another tab" in keeper.wait().text and keeper.stored == CLASHING


@pytest.mark.parametrize("text", ["{broken", '{"version":99}'])
def test_data_that_cannot_be_read_is_never_overwritten(text):
    keeper = Keeper({PAD.key: text}).choose(VERSION_1)
    assert "data that can't be read" in keeper.text and keeper.stored == {PAD.key: text}
    keeper.click("set-aside")
    restored = Keeper(keeper.stored).choose(VERSION_1)
    assert restored.stored == {**STORED, "copas.score.aside1": text}
    assert "leave out" not in restored.text


def test_what_a_backup_would_leave_out_is_named():
    keeper = Keeper({**STORED, PAD.key: "{broken", "copas.league": '{"version":1}'})
    assert "can't read: Score pad, copas.league." in keeper.text
    assert Keeper().choose(keeper.file).stored.keys() == STORED.keys() - {PAD.key}
