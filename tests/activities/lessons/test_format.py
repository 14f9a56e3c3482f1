"""A lesson's file, link and stored form."""

import base64
import json
import random
import tomllib
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from copas import Card, Round
from copas.game.lesson import Lesson, Note, Reply
from copas.game.viewer import Viewer
from copas.records.lessons.fields import BadLesson, from_fields, to_fields, writable
from copas.records.lessons.file import MAX_BYTES, read_lesson, write_lesson
from copas.records.lessons.links import read_link, write_link
from copas.records.lessons.shelf import SHELF
from tests.activities.damage import damaged_json
from tests.activities.lessons import frozen
from tests.activities.monkey import JUNK_JSON

LETTERS = "aé \"'\\\n\t#[]{}=<>&%.😀\x00\x7f\u2028\ud83d\u202e"


def any_lesson(chance):
    def text():
        return writable("".join(chance.choices(LETTERS, k=chance.randrange(12))))

    round_ = Round.deal(chance.randrange(999), players=chance.randint(3, 5))
    for _ in range(chance.choice([0, 5, 99])):
        round_ = round_ if round_.is_over else round_.play(chance.choice(round_.legal_cards))
    lesson = Lesson.of(round_, text(), seat=chance.choice([None, 0, 2]))
    for at, step in enumerate(lesson.steps):
        others = [card for card in step.choices if card != step.card]
        replies = tuple(Reply((card,), text()) for card in others[: chance.randrange(3)])
        if chance.random() < 0.3:
            lesson = lesson.noted(at, Note(text(), bool(others), instead=replies))
    return lesson


def link_of(content):
    return f"lesson={base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip('=')}&v=1"


def fault_of(read, given):
    with pytest.raises(BadLesson) as refusal:
        read(given)
    return refusal.value.fault, str(refusal.value.subject)


def test_version_1_opens_whole_as_a_file_a_link_and_from_storage():
    lesson = read_lesson(frozen.FILE)
    assert read_link(frozen.LINK) == (lesson, "5/ask", False)
    assert SHELF.read(frozen.STORED).get("1a2b") == lesson
    assert (lesson.title, lesson.done_text) == ("A lição da Avó", "Conta as cartas.")
    assert lesson.players == ("Ana", "Avó", "Zé", "Gil")
    assert (lesson.steps[0].sheet.totals, lesson.steps[0].sheet.rules.burst_at) == (
        (13, 0, 15, 12),
        31,
    )
    reply = Reply((Card("KH"),), "Nem pensar!")
    assert lesson.steps[5].note == Note('Diz "não" à <b>copa</b>\n{já}', True, instead=(reply,))
    assert lesson.steps[-1].is_score


@pytest.mark.parametrize("seed", range(20))
def test_any_lesson_comes_back_from_its_file_and_every_place_from_its_text(seed):
    lesson = any_lesson(random.Random(seed))
    assert read_lesson(write_lesson(lesson)) == lesson
    assert from_fields(json.loads(json.dumps(to_fields(lesson)))) == lesson
    for viewer in Viewer(lesson).every_place():
        assert Viewer.opened(lesson, viewer.place) == viewer


def test_damaged_data_is_refused_or_else_can_be_stepped_through_and_written_again():
    chance, read = random.Random(1), 0
    for _ in range(600):
        data = damaged_json(tomllib.loads(frozen.FILE.decode()), chance, JUNK_JSON, stop=0.05)
        with suppress(BadLesson):
            lesson = from_fields(data)
            read += bool(lesson.steps)
            assert to_fields(from_fields(to_fields(lesson))) == to_fields(lesson)
    assert 50 < read < 500


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + frozen.FILE,
        frozen.FILE.replace(b"\n", b"\r\n"),
        b"# From Grandma\n\n\n" + frozen.FILE.rstrip(),
        frozen.FILE.replace(b"2C QC QH KC", b"2c, qc,qh  Kc").replace(b"title", b"Title"),
    ],
    ids=["byte order mark", "Windows", "comment", "letter case and commas"],
)
def test_a_file_as_people_save_it_is_the_same_lesson(saved):
    assert read_lesson(saved) == read_lesson(frozen.FILE)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("version = 1", "version = 2", ("newer", "")),
        ("copas-lesson", "copas-backup", ("not_a_lesson", "")),
        ("seat = 0", "seat = ", ("syntax", "5")),
        ("seat = 0", "seat = 4", ("bad_field", "seat")),
        ("seat = 0", "seat = true", ("bad_field", "seat")),
        ("guess =", "gues =", ("unknown_field", "round.note.gues")),
        ("2C QC QH", "2C 8C QH", ("not_a_card", "8C")),
        ("2C QC QH", "2C 6S QH", ("illegal_card", "6S")),
        ('cards = "KH"', 'cards = "AC"', ("illegal_card", "AC")),
        ('cards = "KH"', 'cards = "2S"', ("card_twice", "2S")),
        ("KC 2S 3S", "KC 2C 3S", ("card_twice", "2C")),
        ("KC 2S 3S", "KC 3S", ("bad_deal", "")),
        ('"3 0 5 2"', '"3 0 5 3"', ("bad_score", "")),
        ('"b31"', '"b15"', ("bad_score", "")),
        ("Nem pensar!", "x" * 501, ("long_note", "2S")),
        ("Conta as cartas.", "x" * 501, ("long_story", "")),
        ("A lição da Avó", "x" * 81, ("long_title", "")),
        ('"Zé"', '"avó"', ("same_name", "Avó")),
        ('"Zé"', '"You"', ("same_name", "You")),
        ("seat = 0", "a." * 20_000 + "a = 0", ("not_a_lesson", "")),
        ("seat = 0", "seat = " + "[" * 20_000, ("syntax", "36")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_file_is_refused_with_its_cause(old, new, fault):
    assert fault_of(read_lesson, frozen.FILE.decode().replace(old, new).encode()) == fault


def test_a_note_needs_a_card_that_is_played_and_a_guess_needs_a_choice():
    lesson = read_lesson(frozen.FILE)
    unplayed = lesson.with_round(0, replace(lesson.rounds[0], round_=lesson.steps[5].round_))
    content = write_lesson(unplayed).replace(b', "2S"]', b"]")
    assert fault_of(read_lesson, content) == ("not_played", "2S")
    forced = write_lesson(lesson.with_note("KC", "", guess=True))
    assert fault_of(read_lesson, forced) == ("no_choice", "KC")


def test_a_link_cut_anywhere_or_missing_any_letter_is_refused():
    link = write_link(read_lesson(frozen.FILE))
    for at in range(1, len(link)):
        for spoilt in (link[:at], link[:at] + link[at + 1 :]):
            assert fault_of(read_link, spoilt)[0] == "cut_link", spoilt
    assert fault_of(read_link, link.replace("&v=1", "&v=2"))[0] == "newer"


def test_a_link_may_not_expand_past_the_limit_of_a_file():
    assert read_link(link_of(frozen.FILE.ljust(MAX_BYTES))).lesson == read_lesson(frozen.FILE)
    assert fault_of(read_link, link_of(frozen.FILE.ljust(2_000_000))) == ("too_large", "")


def test_the_manuals_sample_is_a_lesson():
    manual = (Path(__file__).parents[3] / "docs/manual/lessons.md").read_text("utf-8")
    sample = manual.partition("```toml\n")[2].partition("```")[0]
    assert read_lesson(sample.encode()).guesses == [4]
