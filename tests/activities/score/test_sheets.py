import csv
import io
import random
from datetime import date
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from copas import Rules
from copas.activities.parts.names import tidy_name
from copas.activities.parts.rule_set import RuleSet
from copas.activities.score.game import Entry, Game
from copas.activities.score.sheets.errors import BadSheet, SheetFault
from copas.activities.score.sheets.reader import read_sheet
from copas.activities.score.sheets.rows import MAX_BYTES
from copas.activities.score.sheets.wording import reading_notes, sheet_refusal
from copas.activities.score.sheets.writer import write_sheet
from copas.i18n import LANGUAGES, translator
from tests.activities.score.driving import WORKED_ROUNDS, csv_of

HEADER = "Ana,Rui,Inês\n"
PLAIN = HEADER + "3,2,5\n0,10*,0\n"
NUMBERED = "{},Ana,Rui,Inês\n1,3,2,5\n2,0,10*,0\n"
GAME = Game(("Ana", "Rui", "Inês"), entries=(Entry((3, 2, 5)), Entry((0, 10, 0), 1)))
VERSION_1 = (
    "\ufeff#copas,1\r\n#rules,b11.cw\r\n#rules name,'=Os Silva\r\n#first dealer,Total\r\n"
    "#date,'2026-03-14\r\nRound,Round,'=1+1,Total\r\n1,3,2,5\r\n2,0,10*,0\r\nTotal,13,2,15\r\n"
    "#set aside\r\n3,1,1,8\r\n"
)
EXPORTED = Game(
    ("Round", "=1+1", "Total"),
    RuleSet(Rules(burst_at=11, direction="clockwise"), "=Os Silva"),
    first_dealer=2,
    entries=(*GAME.entries, Entry((1, 1, 8))),
    started=date(2026, 3, 14),
)
AWKWARD_NAMES = (
    *("=1+1", "-x", "+351", "@a", "'a", "''", "'=", "Total", "Round", "Notes", "#rules", "-"),
    *("1", "2", "007", "10*", "TRUE", "a;=1+1", "a, -b", "a;'b", 'say "hi"', "sep=;", "🃏"),
)
SAVED_FORMS = (
    *(PLAIN.replace(",", separator) for separator in (";", "\t", " , ", "|")),
    *(PLAIN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", ",,,\n", "\n,,\n\n")),
    *(NUMBERED.format(word) for word in ("Round", "RONDA", "rotata", "#", "", "N.º", "Volta")),
    *(NUMBERED.format("") + f"{word},13,2,15" for word in ("Total", "TOTAIS:", "totales", "")),
    *(PLAIN + totals for totals in ("Total,13,2,15", "13,2,15", "13,2,15,Soma", "Total,2,15")),
    *(title + PLAIN for title in ("Copas\n\n", "Sexta, 14 de março\n", "2026\n", "a,b,c\n\n")),
    "Ana, Rui, Inês, at home\n" + PLAIN.replace(",", ";"),
    "Copas,Friday,Lisbon\n" + NUMBERED.format("Round"),
    "sep=;\r\n" + PLAIN.replace(",", ";"),
    '"Ana","Rui","Inês"\n"3","2","5"\n"0","10*","0"',
    "\n\n,,Ana,Rui,Inês\n,,3,2,5\n,,0,10*,0",
    HEADER + "3.0,2.00,'5\n,10 *,\n",
    HEADER + "3,2,5\n–,10*,—\n# that was lucky\n",
    HEADER + "3,2,5\n-,*10\n",
    "Ana;Rui;Inês\n3,0;2,0;5,0\n0,0;10*;0,0\n",
    "Ana,\xa0Rui ,Ine\u0302s\n3,2,５\n0,10*,0\n",
    ",Ana,Rui,Inês\n0,3,2,5\n1,0,10*,0\n",
    "Round,Ana,Rui,Inês\nRound 1,3,2,5\nRound 2,0,10*,0\nRound 3,,,\n",
    "Ana,Rui,Inês,Ronda\n3,2,5,1\n0,10*,0,2\n",
    "Ana,Rui,Inês,Total,Notas\n3,2,5,10,\n0,10*,0,10,capote!\n",
    PLAIN + "Total,13,2,15\nRui is winning\n",
)
REFUSED: tuple[tuple[str | bytes, SheetFault, int | None], ...] = (
    (b"x" * (MAX_BYTES + 1), "too_large", None),
    (b"PK\x03\x04\x14\x00", "workbook", None),
    (b"%PDF-1.7\n", "not_text", None),
    (PLAIN.encode("utf-16")[:-1], "not_text", None),
    (b"\xef\xbb\xbf" + PLAIN.encode("cp1252"), "not_text", None),
    (" \n,,\n", "empty", None),
    ('\nAna,Rui,"Inês\n3,2,5\n', "open_quote", 2),
    (HEADER + "x" * 200_000, "long_cell", 2),
    ("Ana Rui Inês\n3 2 5\n", "no_header", 1),
    ("3,0,5,2\n4,0,6,0\n", "round_for_header", 1),
    ("1,2,3,4\n4,0,6,0\n", "round_for_header", 1),
    (HEADER + "three,two,five\n3,2,5\n", "two_headers", 2),
    (PLAIN + PLAIN, "header_again", 4),
    ("Ana,Rui\n5,5\n", "players", 1),
    ("A,B,C,D,E,F\n5,5,0,0,0,0\n", "players", 1),
    ("Ana,,Inês\n3,2,5\n", "unnamed", 1),
    (",Rui,Eva,Gil\n3,0,5,2\n", "unnamed", 1),
    (HEADER + "3,2,5,1\n", "stray", 2),
    ("Ana,Rui," + "E" * 101, "long_name", 1),
    ("Ana,Rui,Ana\n", "duplicate_name", 1),
    *((f"{HEADER}\n{cell},2,5\n", "count", 3) for cell in ("-3", "2.5", "x", "11", "9" * 5000)),
    (PLAIN + "ten,,\n", "count", 4),
    (PLAIN + "#REF!,,\n", "count", 4),
    (HEADER + "3,2,5*\n", "star", 2),
    ('sep=,\n"Two\nlines"\n\n' + HEADER + "3,2,4\n", "sum", 4),
    ("Ana,Rui,Eva,Gil\n1,3,5,2\n", "sum", 2),
    ("Round,Ana,Rui,Eva\n1,3,4,2\n", "sum", 2),
    (HEADER + "0,10,0\n-,-,-\n", "sum", 3),
    (HEADER + "3,2,5\n7,2,11\n9,5,16\n", "running_totals", 3),
    (NUMBERED.format("Round") + "4,3,2,5\n", "numbering", 4),
    (csv_of(*WORKED_ROUNDS, "5 5 0 0"), "after_burst", 14),
    (PLAIN + "#set aside\n3,2,5\n", "not_over", 4),
    (PLAIN + "Total,13,two,15\n", "totals_cell", 4),
    (NUMBERED.format("Round") + "Total,13,2,16\n", "totals", 4),
    (HEADER + "10,0,0\n0,10,0\n" * 8, "too_many_rounds", 17),
    ("#copas,2\n" + PLAIN, "version", 1),
    ("#rules,b5\n" + PLAIN, "setting", 1),
    ("#rules b31\n" + PLAIN, "setting", 1),
    ("#first dealer,Zé\n" + PLAIN, "setting", 1),
    ("#rules,b31\n#rules,b41\n" + PLAIN, "setting_again", 2),
)


def game_in(text: str) -> Game:
    return read_sheet(text.encode()).game


def test_the_worked_sheet_scores_as_the_rules_say() -> None:
    sheet = game_in(csv_of(*WORKED_ROUNDS)).sheet
    assert (sheet.totals, sheet.winners, sheet.losers) == ((33, 5, 30, 52), (1,), (3,))


@pytest.mark.parametrize("text", SAVED_FORMS)
def test_a_sheet_reads_the_same_however_it_was_laid_out(text: str) -> None:
    assert game_in(text) == GAME


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_sheet_reads_the_same_however_it_was_encoded(encoding: str) -> None:
    rng = random.Random(1)
    for _ in range(200):
        names = tuple(rng.sample(["Rui", "ZÉ", "Ó", "Mãe", "Luís", "Conceição", "D’Arc"], 3))
        text = ",".join(names) + "\r\n" + "–,10*,-\r\n" * rng.randrange(3)
        saved = text.replace(",", rng.choice(",;\t|")).encode(encoding)
        assert read_sheet(saved).game.players == names


@pytest.mark.parametrize(
    "names", ["7,11,23", "1,2,3", "Ana,7,Eva", "Round,Rui,Total", "Total,Rui,Notes", "R,N,A"]
)
def test_a_player_may_be_named_like_a_number_or_a_label(names: str) -> None:
    game = game_in(f"{names}\n3,2,5\n0,0,10*\n")
    assert (game.players, game.sheet.totals) == (tuple(names.split(",")), (13, 12, 5))


def test_a_setting_may_be_typed_with_another_separator() -> None:
    game = game_in("#rules,b31\n#first dealer, Rui\n" + PLAIN.replace(",", ";"))
    assert (game.rule_set.rules.burst_at, game.first_dealer) == (31, 1)


def test_a_round_that_equals_the_totals_is_still_a_round() -> None:
    assert game_in(HEADER + "3,2,5\n3,2,5\n").sheet.totals == (6, 4, 10)


@pytest.mark.parametrize("sums", ["3,12,5", "3,2,5"])
def test_plain_column_sums_are_accepted_with_a_note(sums: str) -> None:
    reading = read_sheet(f"{PLAIN}Total,{sums}\n".encode())
    assert reading.game == GAME
    assert reading_notes(reading, translator("en"))[0].startswith("Row 4: These totals only add")


@pytest.mark.parametrize(("content", "fault", "row"), REFUSED, ids=[case[1] for case in REFUSED])
def test_a_bad_sheet_is_refused_with_its_row_and_cause(
    content: str | bytes, fault: SheetFault, row: int | None
) -> None:
    with pytest.raises(BadSheet) as refusal:
        read_sheet(content.encode() if isinstance(content, str) else content, most_rounds=15)
    assert (refusal.value.fault, refusal.value.row) == (fault, row)
    sentences = {sheet_refusal(refusal.value, translator(each.code)) for each in LANGUAGES}
    assert len(sentences) == len(LANGUAGES)
    assert all(len(each) < 300 and (row is None or f" {row}: " in each) for each in sentences)


def test_every_refusal_has_an_example() -> None:
    assert {fault for _, fault, _ in REFUSED} == set(get_args(SheetFault))


def test_version_1_of_the_export_is_still_written_and_read() -> None:
    assert write_sheet(EXPORTED, translator("en")) == VERSION_1.encode()
    assert game_in(VERSION_1) == EXPORTED


def test_an_export_survives_being_saved_again_by_a_portuguese_spreadsheet() -> None:
    rows = csv.reader(io.StringIO(VERSION_1.lstrip("\ufeff")))
    padded = "".join(";".join([*row, "", "", ""][:4]) + "\r\n" for row in rows)
    assert read_sheet(padded.encode("cp1252")).game == EXPORTED


names = st.sampled_from(AWKWARD_NAMES) | st.text(max_size=12).map(tidy_name).filter(bool)


@pytest.mark.slow
@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(names, min_size=3, max_size=5, unique=True), names, st.integers())
def test_an_export_reads_back_the_same_and_holds_no_formula(
    players: list[str], title: str, seed: int
) -> None:
    rng, seats = random.Random(seed), range(len(players))
    entries = []
    for _ in range(rng.choice([0, 1, 2, 20])):
        takers = rng.choices(rng.sample(seats, rng.randint(1, 3)), k=10)
        sweeper = rng.choice([None, takers[0]]) if len(set(takers)) == 1 else None
        entries.append(Entry(tuple(map(takers.count, seats)), sweeper))
    rules = Rules(burst_at=rng.randint(11, 201), sweep=rng.random() < 0.5)
    game = Game(tuple(players), RuleSet(rules, title), rng.choice(seats), tuple(entries))
    data = write_sheet(game, translator(rng.choice(LANGUAGES).code))
    assert read_sheet(data).game == game
    for separator in ",;":
        rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_any_bytes_give_a_game_or_a_worded_refusal() -> None:
    rng, outcomes = random.Random(6), set()
    pieces = [*(bytes([byte]) for byte in b",;\t\n\r\"'*-#019 \x00\xff"), b"Total", b"Round", b""]
    for _ in range(2000):
        data = bytearray(rng.choice([VERSION_1, *SAVED_FORMS]).encode())
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice([0, 1, 1, 8])] = rng.choice(pieces)
        try:
            game = read_sheet(bytes(data)).game
        except BadSheet as error:
            assert sheet_refusal(error, translator("en")).endswith(".")
            outcomes.add(error.fault)
        else:
            assert read_sheet(write_sheet(game, translator("en"))).game == game
            outcomes.add("read")
    assert {"read", "sum", "count", "totals", "open_quote"} <= outcomes
