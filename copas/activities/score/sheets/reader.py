"""The one CSV reader, for the pad's import and for `copas score`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from copas.activities.score.game import Entry, Game
from copas.activities.score.sheets.columns import Columns, find_columns
from copas.activities.score.sheets.errors import BadSheet
from copas.activities.score.sheets.header import find_header
from copas.activities.score.sheets.rounds import check_numbering, read_entry
from copas.activities.score.sheets.rows import Row, read_rows
from copas.activities.score.sheets.settings import FORMAT, RULES, SET_ASIDE, take_settings
from copas.activities.score.sheets.totals import (
    check_totals,
    is_labelled_totals,
    may_be_unlabelled_totals,
)


@dataclass(frozen=True)
class Reading:
    game: Game
    states_rules: bool
    summed_row: int | None  # a totals row that adds up the copas, where the scores differ


def read_sheet(data: bytes, *, most_rounds: int | None = None) -> Reading:
    """Raises BadSheet, and nothing else, for a file that is ambiguous or impossible."""
    settings, rows = take_settings(read_rows(data))
    if not rows:
        raise BadSheet("empty")
    start = find_header(rows)
    header = rows[start]
    rounds, totals = _sort_rows(header, rows[start + 1 :])
    columns = find_columns(header, rounds, exported=FORMAT in settings.rows)
    # A printed form has its round numbers before it has scores.
    rounds = [row for row in rounds if any(row[column] for column in columns.players)]
    blank = settings.blank_game(columns.names)
    if _ends_in_its_totals(blank, rounds, columns):
        totals.append(rounds.pop())
    if most_rounds is not None and len(rounds) > most_rounds:
        raise BadSheet("too_many_rounds", rounds[most_rounds].number, limit=most_rounds)
    game = _with_rounds(blank, rounds, columns)
    if columns.label is not None:
        check_numbering(rounds, columns.label)
    _check_ending(game, rounds, settings.rows.get(SET_ASIDE))
    return Reading(game, RULES in settings.rows, check_totals(totals, rounds, game, columns))


def _sort_rows(header: Row, body: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """The rounds and the totals. Mere words below the last totals are a footnote."""
    last_score = max((row.number for row in body if row.numbers), default=0)
    rounds: list[Row] = []
    totals: list[Row] = []
    for row in body:
        if row.cells == header.cells:
            raise BadSheet("header_again", row.number)
        if row.numbers < len(row.cells) and is_labelled_totals(row):
            totals.append(row)
        elif not (totals and totals[-1].number >= last_score):
            rounds.append(row)
    return rounds, totals


def _with_rounds(blank: Game, rounds: Sequence[Row], columns: Columns) -> Game:
    entries: list[Entry] = []
    for row in rounds:
        entries.append(read_entry(row, columns, entries[-1] if entries else None))
    return replace(blank, entries=tuple(entries))


def _ends_in_its_totals(blank: Game, rounds: Sequence[Row], columns: Columns) -> bool:
    """A last row with no label is the totals only if it matches them to the point."""
    if not may_be_unlabelled_totals(rounds, columns):
        return False
    game = _with_rounds(blank, rounds[:-1], columns)
    try:
        check_totals(rounds[-1:], rounds[:-1], game, columns)
    except BadSheet:
        return False
    return True


def _check_ending(game: Game, rounds: Sequence[Row], set_aside: Row | None) -> None:
    """Rounds may follow the burst only below the row that sets them aside."""
    sheet = game.sheet
    counted, later = rounds[: len(sheet.rounds)], rounds[len(sheet.rounds) :]
    if set_aside and counted and counted[-1].number > set_aside.number:
        raise BadSheet("not_over", set_aside.number)
    if later and not (set_aside and set_aside.number < later[0].number):
        seat = sheet.totals.index(max(sheet.totals))
        raise BadSheet(
            "after_burst",
            later[0].number,
            other=counted[-1].number,
            key=RULES,
            name=sheet.players[seat],
            found=sheet.totals[seat],
        )
