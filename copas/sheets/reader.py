"""Reads a CSV score sheet into a game, with notes on whatever was left out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from copas.engine.cards import ALL_COPAS
from copas.sheets.cells import is_date, read_number, read_round_number
from copas.sheets.export import FORMAT, RULES, SET_ASIDE, blank_game, take_settings
from copas.sheets.game import WrittenGame
from copas.sheets.layout import SheetColumns, find_columns, find_header, has_names_in_rows
from copas.sheets.remarks import (
    is_comment,
    is_unknown_setting,
    note_on_row,
    notes_on_accents,
    notes_on_cells,
)
from copas.sheets.report import BadSheet, Doubt, Omission, SheetFault, SheetNote, SheetReport
from copas.sheets.rounds import (
    check_dates,
    check_numbering,
    check_totals,
    is_labelled_totals,
    may_be_unlabelled_totals,
    totals_columns,
    with_rounds,
)
from copas.sheets.rows import SheetRow, decode, read_rows
from copas.sheets.running_totals import take_running_totals
from copas.sheets.vocabulary import RANK_WORDS, TOTAL_WORDS, is_label

Rows = Sequence[SheetRow]


def read_sheet(data: bytes, *, most_rounds: int | None = None) -> SheetReport:
    """Raises BadSheet, and nothing else, for a file that is ambiguous or impossible."""
    text, is_unicode = decode(data)
    settings, rows = take_settings(read_rows(text))
    notes = [note_on_row(row) for row in rows if _is_aside(row)]
    rows = [row for row in rows if not _is_aside(row)]
    if not rows:
        raise BadSheet(SheetFault.EMPTY)
    try:
        game, found = _read_game(rows, settings, most_rounds)
    except BadSheet as error:
        if has_names_in_rows(rows):
            raise BadSheet(SheetFault.NAMES_IN_ROWS) from error
        raise
    # A square of numbers can make ten both ways. Then the "players" are R1, R2 and R3.
    if all(name[-1].isdigit() for name in game.players) and has_names_in_rows(rows):
        raise BadSheet(SheetFault.NAMES_IN_ROWS)
    if (marker := settings.get(SET_ASIDE)) and len(marker.cells) > 1:
        notes.append(SheetNote(Doubt.WORDS, marker.number, cell=", ".join(marker.texts[1:])))
    if not is_unicode:
        notes += notes_on_accents([*game.players, game.rules_name])
    notes = sorted(notes + found, key=lambda note: note.row or 0)
    return SheetReport(game, RULES in settings, tuple(notes))


def _is_aside(row: SheetRow) -> bool:
    return is_comment(row) or is_unknown_setting(row)


def _read_game(
    rows: Rows, settings: Mapping[str, SheetRow], most_rounds: int | None
) -> tuple[WrittenGame, list[SheetNote]]:
    running, rows = take_running_totals(rows)
    start = find_header(rows)
    header = rows[start]
    body, totals, footnotes = _sort_rows(header, rows[start + 1 :])
    columns = find_columns(header, body, exported=FORMAT in settings)
    blank = blank_game(columns.names, settings)
    rounds = _played(body, columns)
    notes = [note_on_row(title, title=True) for title in rows[:start]]
    notes += [*columns.notes, *map(note_on_row, footnotes)]
    if _ends_in_its_totals(blank, rounds, columns):
        last = rounds.pop()
        body.remove(last)
        totals.append(last)
        is_ten = last.total(columns.players) == ALL_COPAS
        notes.append(SheetNote(Doubt.TOTALS_OR_ROUND if is_ten else Omission.TOTALS, last.number))
    if most_rounds is not None and len(rounds) > most_rounds:
        raise BadSheet(SheetFault.TOO_MANY_ROUNDS, rounds[most_rounds].number, limit=most_rounds)
    game = with_rounds(blank, rounds, columns)
    if columns.numbering is not None:
        check_numbering(rounds, columns.numbering)
    notes += check_dates(rounds, columns)
    _check_ending(game, rounds, settings.get(SET_ASIDE))
    notes += check_totals(totals, rounds, game, columns)
    notes += running.check(game.sheet, rounds, columns)
    notes += _second_game(rounds[: len(game.sheet.rounds)], totals, columns)
    notes += _left_out(body, rounds, totals, columns)
    return game, notes


def _sort_rows(header: SheetRow, rows: Rows) -> tuple[list[SheetRow], ...]:
    """The rows that may be rounds, the totals, and the footnotes and rankings."""
    last_score = max((row.number for row in rows if row.numbers), default=0)
    names = [text.casefold() for text in header.texts]
    body: list[SheetRow] = []
    totals: list[SheetRow] = []
    footnotes: list[SheetRow] = []
    below_totals = False
    for row in rows:
        if [text.casefold() for text in row.texts] == names:
            raise BadSheet(SheetFault.HEADER_AGAIN, row.number)
        is_ranking = is_label(row.texts[0], RANK_WORDS) and row.texts[0].casefold() not in names
        if row.numbers < len(row.cells) and is_labelled_totals(row):
            (totals if len(row.cells) > 1 else footnotes).append(row)
            below_totals = True
        elif is_ranking or (below_totals and (row.number > last_score or _is_summary(row, names))):
            footnotes.append(row)
        else:
            body.append(row)
            below_totals = below_totals and not row.makes_ten
    return body, totals, footnotes


def _is_summary(row: SheetRow, names: Sequence[str]) -> bool:
    """Of a row below the totals: it has a label of its own, and is not a round."""
    first = row.texts[0]
    labelled = first[0].isalpha() and not first[-1].isdigit() and not is_date(first)
    unlike_a_round = labelled and first.casefold() not in names and not row.makes_ten
    return unlike_a_round or is_label(row.texts[-1], RANK_WORDS)


def _played(body: Rows, columns: SheetColumns) -> list[SheetRow]:
    """The rows of rounds that were played. A blank form may already have numbers and zeros."""

    def has_copas(row: SheetRow) -> bool:
        numbers = [read_number(row[column]) for column in columns.players]
        return any(number is None or any(number) for number in numbers)

    scored = [at for at, row in enumerate(body) if has_copas(row)]
    between = body[scored[0] : scored[-1] + 1] if scored else []
    return [row for row in between if any(row[column] for column in columns.players)]


def _ends_in_its_totals(blank: WrittenGame, rounds: Rows, columns: SheetColumns) -> bool:
    """A last row with no label is the totals only if it matches them to the point."""
    if not may_be_unlabelled_totals(rounds, columns):
        return False
    game = with_rounds(blank, rounds[:-1], columns)
    try:
        check_totals(rounds[-1:], rounds[:-1], game, columns)
    except BadSheet:
        return False
    return True


def _check_ending(game: WrittenGame, rounds: Rows, set_aside: SheetRow | None) -> None:
    """Rounds may follow the burst only below the row that sets them aside."""
    sheet = game.sheet
    counted, later = rounds[: len(sheet.rounds)], rounds[len(sheet.rounds) :]
    if set_aside and counted and counted[-1].number > set_aside.number:
        raise BadSheet(SheetFault.NOT_OVER, set_aside.number)
    if later and not (set_aside and set_aside.number < later[0].number):
        seat = sheet.totals.index(max(sheet.totals))
        raise BadSheet(
            SheetFault.AFTER_BURST,
            later[0].number,
            other=counted[-1].number,
            key=RULES,
            name=sheet.players[seat],
            found=sheet.totals[seat],
        )


def _second_game(rounds: Rows, totals: Rows, columns: SheetColumns) -> Iterator[SheetNote]:
    """Rounds below the last totals, with no numbers to show that the same game goes on."""
    later = [row for row in rounds if totals and row.number > totals[-1].number]
    if later and (columns.numbering is None or not read_round_number(later[0][columns.numbering])):
        yield SheetNote(Doubt.SECOND_GAME, later[0].number, other=totals[-1].number)


def _left_out(body: Rows, rounds: Rows, totals: Rows, columns: SheetColumns) -> Iterator[SheetNote]:
    played = {row.number for row in rounds}
    end = max(played, default=0)
    if unplayed := next((row for row in body if row.number > end), None):
        yield SheetNote(Omission.UNPLAYED, unplayed.number)
    for row in body:
        if row.number in played or row.number > end:
            yield from notes_on_cells(row, columns.players, columns)
        else:
            yield SheetNote(Doubt.WORDS, row.number, cell=", ".join(row.texts))
    for row in totals:
        cells = {at: cell for at, cell in row.cells.items() if not is_label(cell, TOTAL_WORDS)}
        yield from notes_on_cells(replace(row, cells=cells), totals_columns(row, columns), columns)
