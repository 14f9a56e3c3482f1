"""Rules in a family's own words, and the link and file that carry a rulebook."""

import base64
import random

import pytest

from copas import Rules
from copas.records.rule_set import MAX_OWN_BYTES, RULE_SET, RuleSet, stored_rule_set
from tests.activities.house_rules.test_form import MINE, form

BOOK = RuleSet(Rules(burst_at=31, direction="clockwise"), "Os Silva", "Avó dá primeiro.\n<b>&#")
LINK_2 = "book=b31.cw&name=Os%20Silva&own=Av%C3%B3%20d%C3%A1%20primeiro.%0A%3Cb%3E%26%23&v=2"
STORED_1 = r'{"version":1,"rules":"b31.cw","name":"Os Silva","own":"Avó dá primeiro.\n<b>&#"}'
FILE_1 = r"""{
  "format": "copas-rulebook",
  "version": 1,
  "rules": "b31.cw",
  "name": "Os Silva",
  "own": "Avó dá primeiro.\n<b>&#"
}
"""


def opening(content: bytes):
    tab = form(MINE)
    tab.send("open", size=str(len(content)), content=base64.b64encode(content).decode())
    return tab


def test_the_frozen_link_and_stored_rules_open_whole():
    assert stored_rule_set({RULE_SET.key: STORED_1}) == BOOK
    tab = form(MINE, LINK_2)
    tab.tap("adopt")
    assert stored_rule_set(tab.stored) == BOOK


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_frozen_file_opens_however_an_editor_saved_it(encoding):
    tab = opening(FILE_1.replace("\n", "\r\n").encode(encoding))
    assert stored_rule_set(tab.stored) == MINE
    tab.tap("adopt")
    assert stored_rule_set(tab.stored) == BOOK


def test_the_address_and_the_saved_file_carry_the_whole_rulebook():
    tab = form(BOOK)
    assert tab.link == LINK_2
    [content] = tab.attributes("[data-download]", "data-download")
    assert base64.b64decode(content).decode() == FILE_1


def test_own_words_are_text_and_said_to_be_unknown_to_the_computer():
    tab = form(MINE, LINK_2)
    assert "<b>&#" in tab.texts("blockquote")[0]
    assert "the computer and the score pad don't know them" in tab.text


def test_a_link_cut_anywhere_is_refused():
    for length in range(len("book="), len(LINK_2)):
        tab = form(MINE, LINK_2[:length])
        assert "damaged or incomplete" in tab.text, length
        assert not tab.offers("adopt")


def test_words_past_the_limit_stay_in_the_field_and_the_last_good_ones_stand():
    tab = form(BOOK)
    tab.send("type", own="é" * (MAX_OWN_BYTES // 2 + 1))
    assert "2 letters too many" in tab.text
    assert "é" * 351 in tab.texts("textarea")[0]
    assert stored_rule_set(tab.stored) == BOOK


def test_the_longest_rulebook_still_makes_a_link_and_a_code():
    longest = RuleSet(BOOK.rules, "🂡" * 40, "é" * (MAX_OWN_BYTES // 2))
    tab = form(longest)
    tab.tap("code")
    assert tab.texts("svg")
    assert RuleSet.from_link(tab.link) == longest


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "isn't a Copas rulebook"),
        (b'{"format": "copas-backup", "version": 1}', "open it on the Backup page"),
        (b"[" * 15_000, "isn't a Copas rulebook"),
        (b" " * 20_001, "the limit is 20 kB"),
        (FILE_1[:60].encode(), "damaged or incomplete"),
        (FILE_1.replace("b31", "b5").encode(), "damaged or incomplete"),
        (FILE_1.replace(": 1", ": 2").encode(), "newer version"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_explained_and_changes_nothing(content, cause):
    tab = opening(content)
    assert cause in tab.text
    assert stored_rule_set(tab.stored) == MINE


def test_any_file_gives_an_offer_or_a_message():
    rng, whole = random.Random(15), FILE_1.encode()
    for _ in range(300):
        at = rng.randrange(len(whole))
        piece = rng.choice([b'"', b"\\ud800", b"\xff", b"null", b"[]", b"9", b"\\u0000", b""])
        tab = opening(whole[:at] + piece + whole[at + rng.randrange(4) :])
        assert tab.offers("adopt") != bool(tab.texts(".notice.wrong"))
        assert tab.html.encode()
