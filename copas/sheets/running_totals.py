"""Sheets with a column of totals for each player, as the printed one has."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from copas.engine.cards import ALL_COPAS
from copas.engine.scoresheet import Scoresheet
from copas.engine.seats import PLAYER_COUNTS
from copas.sheets.cells import read_number
from copas.sheets.layout import MOST_COLUMNS, SheetColumns
from copas.sheets.report import Doubt, SheetNote
from copas.sheets.rows import SheetRow
from copas.sheets.vocabulary import COPAS_WORDS, NAME_WORDS, RUNNING_WORDS, is_label

Rows = Sequence[SheetRow]
Beside = dict[int, int]  # from a player's column to that of their totals

_HEADER_WITHIN = 20  # rows
_COPAS = "|".join(COPAS_WORDS)
_COPAS_LABEL = re.compile(rf"(?i)^(?:{_COPAS})\b[ :_-]*(?:d[aeo] )?|[ :_(-]+(?:{_COPAS})\)?$")


@dataclass(frozen=True)
class RunningTotals:
    rows: Rows = ()
    beside: Beside = field(default_factory=dict)

    def check(self, sheet: Scoresheet, rounds: Rows, columns: SheetColumns) -> Iterator[SheetNote]:
        """A doubt for each player's first wrong total, which spoils all those below it."""
        numbers = [row.number for row in rounds[: len(sheet.rounds)]]
        for seat, player in enumerate(columns.players):
            column = self.beside.get(player, -1)
            for row in (row for row in self.rows if row[column].strip("-–—")):
                played = bisect(numbers, row.number)
                right = _fair_totals(sheet, played, seat)
                # A spreadsheet fills the rounds still to come with zeros.
                unplayed = {0} if row.number not in numbers[played - 1 : played] else set()
                stated = read_number(row[column])
                if stated is None or stated.value not in {*right, *unplayed}:
                    name, cell = sheet.players[seat], row[column]
                    yield SheetNote(
                        Doubt.RUNNING_TOTAL, row.number, name=name, cell=cell, expected=right[0]
                    )
                    break


def _fair_totals(sheet: Scoresheet, played: int, seat: int) -> list[int]:
    """Ten points that are pending may have been written in, or not yet."""
    if not played:
        return [0]
    line = sheet.rounds[played - 1]
    return [line.totals[seat], line.totals[seat] + ALL_COPAS * (line.pending == seat)]


def take_running_totals(rows: Rows) -> tuple[RunningTotals, Rows]:
    """The columns of running totals, and the sheet without them."""
    for at, (row, next_row) in enumerate(pairwise([*rows[:_HEADER_WITHIN], SheetRow(0, 0, {})])):
        if max(len(row.cells), len(next_row.cells)) > MOST_COLUMNS:
            continue
        stacked = _under_names(row, next_row)
        above, header, beside = stacked or ([], *_in_one_row(row))
        if len(beside) >= PLAYER_COUNTS[0]:
            below, totals = rows[at + 1 + bool(stacked) :], beside.values()
            rest = [*above, *(_without(each, *totals) for each in (header, *below))]
            kept = [*rows[:at], *(each for each in rest if each.cells)]
            return RunningTotals(below, beside), kept
    return RunningTotals(), rows


def _under_names(names: SheetRow, labels: SheetRow) -> tuple[Rows, SheetRow, Beside] | None:
    """Each name spans "Copas" and "Total". Gives what is left of its row, and one header."""
    copas = [at for at, cell in labels.cells.items() if is_label(cell, COPAS_WORDS)]
    after, before = (
        {at: at + side for at in copas if is_label(labels[at + side], RUNNING_WORDS)}
        for side in (1, -1)
    )
    beside = max(after, before, key=len)
    if len(beside) < PLAYER_COUNTS[0]:
        return None
    named = {at: names[at] or names[total] for at, total in beside.items()}
    cells = {at: cell for at, cell in sorted((labels.cells | named).items()) if cell}
    used = [at for at, cell in names.cells.items() if is_label(cell, NAME_WORDS)]
    used += [at for pair in beside.items() for at in pair if names[at] == named[pair[0]]]
    # A heading such as "Round" may span both rows.
    spanning = {at: cell for at, cell in _without(names, *used).cells.items() if not labels[at]}
    header = replace(names, width=labels.width, cells=dict(sorted((cells | spanning).items())))
    return [_without(names, *used, *spanning)], header, beside


def _in_one_row(header: SheetRow) -> tuple[SheetRow, Beside]:
    """The totals are headed "Ana total", "Ana" again, or only "Total"."""
    words = {at: cell for at, cell in header.cells.items() if not read_number(cell)}
    bare = [at for at, cell in words.items() if is_label(cell, RUNNING_WORDS)]
    names = {at: _COPAS_LABEL.sub("", cell) for at, cell in words.items() if at not in bare}
    names = {at: name for at, name in names.items() if name}
    by_name: Beside = {}
    for at, name in names.items():
        totals = (
            other
            for other, cell in words.items()
            if (other > at and cell == words[at]) or _heads_total_of(name, cell)
        )
        if at not in by_name.values() and (total := next(totals, None)) is not None:
            by_name[at] = total
    # Each after its name, or all after the last one.
    by_place = ({at - gap: at for at in bare if at - gap in names} for gap in (1, len(bare)))
    beside = max(by_name, *by_place, key=len)
    return replace(header, cells=header.cells | {at: names[at] for at in beside}), beside


def _heads_total_of(name: str, heading: str) -> bool:
    name, heading = name.casefold(), heading.casefold()
    rests = (
        heading.removeprefix(name),
        heading.removesuffix(name),
        heading.replace(f"({name})", ""),
    )
    return not is_label(heading, RUNNING_WORDS) and any(is_label(r, RUNNING_WORDS) for r in rests)


def _without(row: SheetRow, *columns: int) -> SheetRow:
    return replace(row, cells={at: cell for at, cell in row.cells.items() if at not in columns})
