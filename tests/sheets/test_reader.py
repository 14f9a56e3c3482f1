import csv
import io
import random
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from copas import Rules
from copas.engine.names import tidy_name
from copas.i18n import LANGUAGES, translator
from copas.sheets.cells import column_letter
from copas.sheets.export import write_sheet
from copas.sheets.game import WrittenGame, WrittenRound
from copas.sheets.reader import read_sheet
from copas.sheets.report import BadSheet, Doubt, Omission, SheetFault
from copas.sheets.rows import MAX_BYTES
from tests.activities.score.driving import WORKED_ROUNDS, Tab, csv_of

HEADER = "Ana,Rui,Inês\n"
PLAIN = HEADER + "3,2,5\n0,10*,0\n"
NUMBERED = "{},Ana,Rui,Inês\n1,3,2,5\n2,0,10*,0\n"
DATED = "Date,Ana,Rui,Inês\n{},3,2,5\n{},0,10*,0\n"
PRINTED = "Name,Ana,,Rui,,Inês,\nRound,Copas,Total,Copas,Total,Copas,Total\n"
PAIRS = "1,3,3,2,2,5,5\n2,0,13,10*,2,0,15\n"
BLOCKS = "1,3,2,5,3,2,5\n2,0,10*,0,13,2,15\n"
GAME = WrittenGame(
    ("Ana", "Rui", "Inês"), entries=(WrittenRound((3, 2, 5)), WrittenRound((0, 10, 0), 1))
)
VERSION_1 = (
    "\ufeff#copas,1\r\n#rules,b11.cw\r\n#rules name,'=Os Silva\r\n#first dealer,Total\r\n"
    "#date,'2026-03-14\r\nRound,Round,'=1+1,Total\r\n1,3,2,5\r\n2,0,10*,0\r\nTotal,13,2,15\r\n"
    "#set aside\r\n3,1,1,8\r\n"
)
EXPORTED = WrittenGame(
    ("Round", "=1+1", "Total"),
    Rules(burst_at=11, direction="clockwise"),
    "=Os Silva",
    first_dealer=2,
    entries=(*GAME.entries, WrittenRound((1, 1, 8))),
    started=date(2026, 3, 14),
)
AWKWARD_NAMES = (
    *("=1+1", "-x", "+351", "@a", "'a", "''", "'=", "Total", "Round", "Notes", "#rules", "-"),
    *("1", "2", "007", "10*", "TRUE", "a;=1+1", "a, -b", "a;'b", 'say "hi"', "sep=;", "🃏"),
)
WITH_RUNNING_TOTALS = (
    PRINTED + PAIRS,
    PRINTED + "1,3,,2,,5,\n2,,13,10*,-,,15\n",
    PRINTED.replace("Name,Ana,,Rui,,Inês,", ",,Ana,,Rui,,Inês") + PAIRS,
    PRINTED.replace("Name,Ana,,Rui,,Inês,", "Jogador,Ana,Ana,Rui,Rui,Inês,Inês") + PAIRS,
    PRINTED.replace("Round", "").replace("Name", "Round") + PAIRS,
    PRINTED.replace("Round", "Round,Copas,Total").replace("Inês,", "Inês,,,") + PAIRS,
    "Ana,,Rui,,Inês\nCopas,Total,Copas,Total,Copas,Total\n3,3,2,2,5,5\n0,13,10*,2,0,15\n",
    "Ana,,Rui,,Inês\nTotal,Copas,Total,Copas,Total,Copas\n3,3,2,2,5,5\n13,0,2,10*,15,0\n",
    *(
        "Round," + ",".join(pair.format(name) for name in GAME.players) + "\n" + PAIRS
        for pair in ("{0},Total", "{0},{0}", "{0} copas,{0} total", "Copas {0},Total da {0}")
    ),
    *(
        "Round,Ana,Rui,Inês," + ",".join(map(total.format, GAME.players)) + "\n" + BLOCKS
        for total in ("{} total", "Total ({})", "{}'s running total", "{}_PTS", "{}", "Soma")
    ),
)
SAVED_FORMS = (
    *WITH_RUNNING_TOTALS,
    *(PRINTED + PAIRS + rest for rest in ("3,,13,,2,,15\n4,,0,,0,,0", "Total,,13,,2,,15")),
    "Copas,at home,Friday\n" + PRINTED + PAIRS,
    ",Copas,,,Total\nRound,Ana,Rui,Inês,Ana,Rui,Inês\n" + BLOCKS,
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
    "Data,Ronda,Ana,Rui,Inês\n14/03/2026,1,3,2,5\n14/03/2026,2,0,10*,0\n",
    "Partita,Rotata,Ana,Rui,Inês,Summa\n1,1,3,2,5,10\n1,2,0,10*,0,20\n",
    "Ana,Rui,Inês,Quem deu\n3,2,5,Ana\n0,10*,0,Rui\n",
    "Ana,Rui,Inês,Who dealt?\n3,2,5,1\n0,10*,0,2\n",
    "Ana,Rui,Inês,Qui distribue\n3,2,5,\n0,10*,0,\n",
    "Ana;Rui;Inês\n3E+00;2,00E+00;5\n0;10*;0\n",
    "#copas,1\nAna,Rui,Inês,Round\n3,2,5,1\n0,10*,0,2\n",
    "Ana,Rui,Inês,Notas\n3,2,5,-\n0,10*,0,-\n",
    "Ana,Rui,Inês,Sweep\n3,2,5,0\n0,10*,0,yes\n",
    HEADER + "3,2,5,well played\n0,10*,0\n",
    HEADER + "3,2,5\nSubtotal,3,2,5\n0,10*,0\nTotal,13,2,15\n",
    "#FIRST DEALER,ANA\n#RULES,STD\n" + PLAIN,
    *(NUMBERED.format("Round") + f"3,{no},{no},{no}\nTotal,13,2,15" for no in "0-"),
    *(
        DATED.format(*dates)
        for dates in (
            *(("14-Mar", "14-Mar"), ("14 de março", "15 de março"), ("Mar 14", "Mar 15")),
            *(("31-Dec", "1-Jan"), ("23:50", "0:10"), ("11:50 AM", "1:10 PM"), (46095, 46096)),
            *(("3/31/2026", "4/1/2026"), ("31.03.26", "01.04.26"), ("2026-03-14T21:00Z", "")),
        )
    ),
)
# Each is scored as `GAME`, with one doubt: its kind, and its row or column.
DOUBTED: tuple[tuple[str, Doubt, int | str], ...] = (
    *(
        (f"Ana,Rui,Inês,{word}\n3,2,5,\n0,10*,0,\n", Doubt.EMPTY_COLUMN, "D")
        for word in ("Total", "SOMA", "Punctos", "Ronda")
    ),
    ("Round,Ana,Rui,Inês\n,3,2,5\n,0,10*,0\n", Doubt.EMPTY_COLUMN, "A"),
    ("Ana,Rui,Inês,Local\n3,2,5,Porto\n0,10*,0,\n", Doubt.SPARE_COLUMN, "D"),
    ("Ana,Mano,Rui,Inês\n3,1,2,5\n0,2,10*,0\n", Doubt.SPARE_COLUMN, "B"),
    *(
        (f"{line}\n{PLAIN}", Doubt.RULES, 1)
        for line in ("#regras,b31", "#regulas b31", "# burst at 41", "Limite,40", "Copas até 31")
    ),
    ("5,5\n" + PLAIN, Doubt.WORDS, 1),
    (HEADER + "3,2,5,Rui +5\n0,10*,0\n", Doubt.WORDS, 2),
    (PLAIN + "Total,13,2,15\nAna made a sweep\n", Doubt.SWEEP, 5),
    *(
        (NUMBERED.format("") + f"Total,13,2,15\n{row}", Doubt.WORDS, 5)
        for row in ("Rank,2,1,3", "Lugar,2.º,1.º,3.º", "Rango,5,2,3", "To go,38,49,36")
    ),
    ("Ronda,Ana,Rui,Inês\n1,3,2,5\nJogo 2\n2,0,10*,0\n", Doubt.WORDS, 3),
    (HEADER + "3,2,5\nTotal,3,2,5\n\n0,10*,0\n", Doubt.SECOND_GAME, 5),
    (DATED.format("01/02/2026", "02/01/2026"), Doubt.DATE_ORDER, 3),
    ("Data,#,Ana,Rui,Inês\n15/3,1,3,2,5\n14/3,2,0,10*,0\n", Doubt.DATE_ORDER, 3),
    ("Round,Ana,Rui,Inês\n#DIV/0!,3,2,5\n2,0,10*,0\n", Doubt.WORDS, 2),
    (PRINTED + "1,3,4,2,2,5,5\n2,0,14,10*,2,0,15\n", Doubt.RUNNING_TOTAL, 3),
    (PRINTED + PAIRS.replace("15", "x"), Doubt.RUNNING_TOTAL, 4),
    (PRINTED + PAIRS + "Total,,13,,2,,16", Doubt.RUNNING_TOTAL, 5),
    (PLAIN + "Total,3,12,5\n", Doubt.COLUMN_SUMS, 4),
)
REFUSED: tuple[tuple[str | bytes, str, int | None], ...] = (
    (b"x" * (MAX_BYTES + 1), "too_large", None),
    (b"PK\x03\x04\x14\x00", "workbook", None),
    (b"%PDF-1.7\n", "not_text", None),
    (PLAIN.encode("utf-16")[:-1], "not_text", None),
    (PLAIN.encode("utf-16-le"), "not_text", None),  # with no byte-order mark
    (b"\xef\xbb\xbf" + PLAIN.encode("cp1252"), "not_text", None),
    *((VERSION_1[1:] + "\0" * count, "not_text", None) for count in (1, 2)),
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
    (PRINTED.replace("Rui", "") + PAIRS, "unnamed", 1),
    (PRINTED + PAIRS.replace("1,3", "1,4"), "sum", 3),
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
    (HEADER + "0,10,0\n-,-,-\n3,2,5\n", "sum", 3),
    (HEADER + "3,2,5\n7,2,11\n9,5,16\n", "running_totals", 3),
    (NUMBERED.format("Round") + "4,3,2,5\n", "numbering", 4),
    (NUMBERED.format("Round") + "1,3,2,5\n", "numbering_again", 4),
    *(
        (DATED.format(*dates), "newest_first", 3)
        for dates in (
            *(("2026-03-15", "2026-03-14"), ("1 abr", "14 mar"), ("2 de maio", "30 de april")),
            *(("3/15/26", "3/14/26"), ("21:40", "21:30"), (46096, 46095)),
        )
    ),
    *(
        (f"{heading}Ana,3,1,4\nRui,2,6,4\nEva,5,3,2\n", "names_in_rows", None)
        for heading in ("Jogador,R1,R2,R3\n", "Round,1,2,3\n", ",1,2,3\n", "")
    ),
    (",R1,R2,R3\nAna,3,3,4\nRui,3,4,3\nEva,4,3,3\n", "names_in_rows", None),
    ("".join(f'"{line}"\n' for line in VERSION_1[1:].splitlines()), "one_column", None),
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
ACCENTED_NAMES = (
    *("João", "Inês", "André", "Luís", "António", "Gonçalo", "Simões", "Lúcia", "Sá", "Avô"),
    *("Tânia", "Álvaro", "Ângela", "Érica", "Íris", "Óscar", "Úrsula", "Maria da Conceição"),
)


def game_in(text: str) -> WrittenGame:
    return read_sheet(text.encode()).game


def test_the_worked_sheet_scores_as_the_rules_say() -> None:
    sheet = game_in(csv_of(*WORKED_ROUNDS)).sheet
    assert (sheet.totals, sheet.winners, sheet.losers) == ((33, 5, 30, 52), (1,), (3,))


@pytest.mark.parametrize("text", SAVED_FORMS)
def test_a_sheet_reads_the_same_however_it_was_laid_out(text: str) -> None:
    report = read_sheet(text.encode())
    assert (report.game, report.doubts) == (GAME, [])


@pytest.mark.parametrize("text", [PLAIN, NUMBERED.format("Round"), VERSION_1, *WITH_RUNNING_TOTALS])
def test_a_clean_sheet_has_no_notes(text: str) -> None:
    assert read_sheet(text.encode()).notes == ()


@pytest.mark.parametrize(("text", "kind", "place"), DOUBTED)
def test_a_doubt_names_its_row_or_column(text: str, kind: Doubt, place: int | str) -> None:
    report = read_sheet(text.encode())
    [doubt] = report.doubts
    assert (report.game, doubt.kind, doubt.row or doubt.facts["column"]) == (GAME, kind, place)
    assert len({doubt.text(translator(each.code)) for each in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(
    "text",
    ["Mano,Rui,Eva,Gil\n,2,3,5\n", "Ana,Rui,Eva,Baralhou\n2,3,5,\n", "Ana,Rui,Eva,Total\n2,3,5,0"],
)
def test_a_column_with_no_copas_may_be_a_player_and_is_doubted(text: str) -> None:
    report = read_sheet(text.encode())
    assert (len(report.game.players), report.doubts[0].kind) == (4, Doubt.IDLE_PLAYER)


@pytest.mark.parametrize("remark", ["capote!", "levou tudo", "tote le cartas", "x"])
@pytest.mark.parametrize("heading", ["Notas", "Sweep?", ""])
def test_any_remark_beside_a_plain_ten_may_mean_a_sweep(heading: str, remark: str) -> None:
    text = f"{heading},Ana,Rui,Eva\n,3,2,5\n{remark},0,10,0\n"
    [doubt] = read_sheet(text.encode()).doubts
    assert (doubt.kind, doubt.row) == (Doubt.SWEEP, 3)
    assert "10*" in doubt.text(translator("en"))


@pytest.mark.parametrize("language", [each.code for each in LANGUAGES])
@pytest.mark.parametrize("pending", [0, 10])
def test_our_printed_sheet_is_read_once_it_is_filled_in(language: str, pending: int) -> None:
    game = game_in(csv_of(*WORKED_ROUNDS))
    page = Tab(Tab().name().stored, language, activity="teach", link="4-french/sheet")
    label, *names = page.texts(".names > *")
    rows = [[label, *(cell for name in names for cell in (name, ""))]]
    rows += [page.texts("thead tr + tr th"), *([number] for number in page.texts("tbody th"))]
    for row, entry, line in zip(rows[2:], game.entries, game.sheet.rounds, strict=False):
        for seat, copas in enumerate(entry.cells()):
            row += [copas, str(line.totals[seat] + pending * (line.pending == seat))]
    report = read_sheet("\n".join(map(",".join, rows)).encode())
    assert (report.game, report.doubts) == (game, [])


def test_totals_that_show_an_unmarked_sweep_say_how_to_mark_it() -> None:
    doubts = read_sheet((PRINTED + PAIRS.replace("*", "")).encode()).doubts
    assert "Ana is “13”, but the rounds so far give 3" in doubts[0].text(translator("en"))


def test_a_last_row_that_could_be_a_round_or_the_totals_is_doubted() -> None:
    report = read_sheet(b"Round,Ana,Rui,Eva\n1,3,2,5\n,3,2,5\n")
    assert [(note.kind, note.row) for note in report.doubts] == [(Doubt.TOTALS_OR_ROUND, 3)]


def test_whatever_is_written_into_a_sheet_is_scored_refused_or_noted() -> None:
    rng, kinds = random.Random(11), set()
    forms = [text for text in (*SAVED_FORMS, VERSION_1[1:]) if not set(text) & set(";\t|")]
    for _ in range(3000):
        text = rng.choice(forms)
        rows = list(csv.reader(io.StringIO(text, newline="")))
        at, column = rng.randrange(len(rows) + 1), rng.randrange(8)
        if at == len(rows) or rng.random() < 0.3:
            rows.insert(at, [])
        rows[at] += [""] * (column + 1 - len(rows[at]))
        if rows[at][column]:
            continue
        extra = rows[at][column] = rng.choice(["xyzzy", "#xyzzy", "# xyzzy", "77", "?", "7 up"])
        try:
            report = read_sheet("\n".join(map(",".join, rows)).encode())
        except BadSheet:
            continue
        shown = [
            note
            for note in report.notes
            if (note.row == at + 1 and extra in str(note.facts.get("cell")))
            or (extra == "77" and note.facts.get("column") == column_letter(column))
            or (note.facts.get("cell") == extra and "column" in note.facts)
            or (extra in ("77", "7 up") and note.kind is Omission.UNPLAYED and note.row <= at + 1)
        ]
        assert shown or extra in report.game.players, rows
        kinds.update(note.kind for note in shown)
    assert {Doubt.WORDS, Doubt.RULES, Omission.WORDS, Omission.COLUMN} <= kinds


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_sheet_reads_the_same_however_it_was_encoded(encoding: str) -> None:
    rng = random.Random(1)
    for _ in range(200):
        names = tuple(rng.sample(["Rui", "ZÉ", "Ó", "Mãe", "Luís", "Conceição", "D’Arc"], 3))
        text = ",".join(names) + "\r\n" + "–,10*,-\r\n" * rng.randrange(3)
        saved = text.replace(",", rng.choice(",;\t|")).encode(encoding)
        assert read_sheet(saved).game.players == names


@pytest.mark.parametrize("name", ACCENTED_NAMES)
def test_a_name_from_an_old_mac_is_refused_or_doubted(name: str) -> None:
    try:
        [note] = read_sheet(f"Ana,Rui,{name}\r3,2,5\r".encode("mac_roman")).doubts
    except BadSheet as refusal:
        note = refusal.note
    assert "CSV UTF-8" in note.text(translator("en"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ACCENTED_NAMES)
def test_a_portuguese_name_from_windows_is_read_without_a_doubt(name: str, encoding: str) -> None:
    report = read_sheet(f"Ana,Rui,{name}\r\n3,2,5\r\n".encode(encoding))
    assert (report.game.players[2], report.doubts) == (name, [])


@pytest.mark.parametrize(
    "names", ["7,11,23", "1,2,3", "Ana,7,Eva", "Round,Rui,Total", "Total,Rui,Notes", "R,N,A"]
)
def test_a_player_may_be_named_like_a_number_or_a_label(names: str) -> None:
    game = game_in(f"{names}\n3,2,5\n0,0,10*\n")
    assert (game.players, game.sheet.totals) == (tuple(names.split(",")), (13, 12, 5))


def test_a_player_called_total_may_take_all_ten_beside_the_round_numbers() -> None:
    assert game_in("Volta,Ana,Rui,Total\n1,0,0,10*\n2,3,2,5\n").sheet.totals == (13, 12, 5)


def test_a_first_round_may_have_more_words_than_numbers() -> None:
    game = game_in("Date,Ana,Rui,Eva,Notes\n14/3,10*,,,wow\n14/3,3,2,5,\n")
    assert game.sheet.totals == (3, 12, 15)


def test_a_setting_may_be_typed_with_another_separator() -> None:
    game = game_in("#rules,b31\n#first dealer, Rui\n" + PLAIN.replace(",", ";"))
    assert (game.rules.burst_at, game.first_dealer) == (31, 1)


def test_a_round_that_equals_the_totals_is_still_a_round() -> None:
    assert game_in(HEADER + "3,2,5\n3,2,5\n").sheet.totals == (6, 4, 10)


@pytest.mark.parametrize("sums", ["3,12,5", "3,2,5"])
def test_plain_column_sums_are_accepted_with_a_note(sums: str) -> None:
    report = read_sheet(f"{PLAIN}Total,{sums}\n".encode())
    assert report.game == GAME
    assert report.doubts[0].text(translator("en")).startswith("Row 4: These totals only add")


@pytest.mark.parametrize(("content", "fault", "row"), REFUSED, ids=[case[1] for case in REFUSED])
def test_a_bad_sheet_is_refused_with_its_row_and_cause(
    content: str | bytes, fault: str, row: int | None
) -> None:
    with pytest.raises(BadSheet) as refusal:
        read_sheet(content.encode() if isinstance(content, str) else content, most_rounds=15)
    note = refusal.value.note
    assert (note.kind, note.row) == (SheetFault[fault.upper()], row)
    sentences = {note.text(translator(each.code)) for each in LANGUAGES}
    assert len(sentences) == len(LANGUAGES)
    assert all(len(each) < 300 and (row is None or f" {row}: " in each) for each in sentences)


def test_portuguese_quotes_a_name_as_a_columns_heading_which_needs_no_article() -> None:
    with pytest.raises(BadSheet) as refusal:
        read_sheet((HEADER + "3,12,5\n").encode())
    assert refusal.value.note.text(translator("pt")).startswith("Linha 2: A coluna «Rui» tem «12»")


def test_every_refusal_has_an_example() -> None:
    assert {SheetFault[fault.upper()] for _, fault, _ in REFUSED} == set(SheetFault)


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
        entries.append(WrittenRound(tuple(map(takers.count, seats)), sweeper))
    rules = Rules(burst_at=rng.randint(11, 201), sweep=rng.random() < 0.5)
    game = WrittenGame(tuple(players), rules, title, rng.choice(seats), tuple(entries))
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
            assert error.note.text(translator("en")).endswith(".")
            outcomes.add(error.note.kind.name.lower())
        else:
            assert read_sheet(write_sheet(game, translator("en"))).game == game
            outcomes.add("read")
    assert {"read", "sum", "count", "totals", "open_quote"} <= outcomes
