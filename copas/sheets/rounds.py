"""Rows as rounds, checked against the sheet's own numbers, dates and totals."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import accumulate, pairwise
from operator import add

from copas.engine.cards import ALL_COPAS
from copas.sheets.cells import NO_YEAR, read_date, read_number, read_round_number
from copas.sheets.game import WrittenGame, WrittenRound
from copas.sheets.layout import SheetColumns
from copas.sheets.report import BadSheet, Doubt, SheetFault, SheetNote
from copas.sheets.rows import SheetRow
from copas.sheets.vocabulary import TOTAL_WORDS, is_label

Totals = tuple[int, ...]


def with_rounds(blank: WrittenGame, rows: Sequence[SheetRow], columns: SheetColumns) -> WrittenGame:
    entries: list[WrittenRound] = []
    for row in rows:
        entries.append(_read_round(row, columns, entries[-1] if entries else None))
    return replace(blank, entries=tuple(entries))


def _read_round(
    row: SheetRow, columns: SheetColumns, previous: WrittenRound | None
) -> WrittenRound:
    numbers = [read_number(row[column]) for column in columns.players]
    copas = tuple(number.value for number in numbers if number)
    if previous and _grows_by_a_round(previous.copas, copas):
        raise BadSheet(SheetFault.RUNNING_TOTALS, row.number)
    for name, column, number in zip(columns.names, columns.players, numbers, strict=True):
        if number is None or number.value > ALL_COPAS:
            raise BadSheet(SheetFault.COUNT, row.number, name=name, cell=row[column])
        if number.starred and number.value != ALL_COPAS:
            raise BadSheet(SheetFault.STAR, row.number, name=name, cell=row[column])
    if sum(copas) != ALL_COPAS:
        raise BadSheet(SheetFault.SUM, row.number, found=sum(copas))
    starred = (seat for seat, number in enumerate(numbers) if number and number.starred)
    return WrittenRound(copas, next(starred, None))


def _grows_by_a_round(before: tuple[int, ...], after: tuple[int, ...]) -> bool:
    if len(after) != len(before) or sum(after) != sum(before) + ALL_COPAS:
        return False
    return all(then <= now for then, now in zip(before, after, strict=True))


def check_numbering(rounds: Sequence[SheetRow], column: int) -> None:
    """A gap or a repeat is refused. Some programs count from 0."""
    lowest, highest = 0, 1
    for row in rounds:
        number = read_round_number(row[column])
        if number is None:
            # A round labelled "bonus", say, may or may not use up a number.
            highest += 1
        elif lowest <= number <= highest:
            lowest = highest = number + 1
        elif number == 1 and lowest > 2:
            raise BadSheet(SheetFault.NUMBERING_AGAIN, row.number)
        else:
            raise BadSheet(SheetFault.NUMBERING, row.number, cell=row[column], expected=highest)


def check_dates(rounds: Sequence[SheetRow], columns: SheetColumns) -> list[SheetNote]:
    """Dates that only run backwards are refused, unless round numbers say otherwise."""
    dated = [column for column, role in columns.others.items() if role == "dates"]
    # A date and a time may have a column each.
    cells = [(row, " ".join(filter(None, (row[at] for at in dated)))) for row in rounds]
    cells = [(row, cell) for row, cell in cells if cell]
    # 01/02 has two meanings, and each must hold for the whole column.
    readings = [[_read_time(cell, day_first) for _, cell in cells] for day_first in (True, False)]
    fewest_unread = min(times.count(None) for times in readings)
    orders = [_steps(times) for times in readings if times.count(None) == fewest_unread]
    back = min((steps[-1] for steps in orders if -1 in steps), default=None)
    if back is None:
        return []
    row, cell = cells[back]
    numbered = columns.numbering is not None and any(row[columns.numbering] for row in rounds)
    if all(-1 in steps and 1 not in steps for steps in orders) and not numbered:
        raise BadSheet(SheetFault.NEWEST_FIRST, row.number)
    return [SheetNote(Doubt.DATE_ORDER, row.number, cell=cell)]


def _read_time(cell: str, day_first: bool) -> datetime | None:
    if days := read_number(cell):  # as a spreadsheet stores a date
        return datetime(1899, 12, 30) + timedelta(days.value)
    return read_date(cell, day_first=day_first)


def _steps(times: Sequence[datetime | None]) -> dict[int, int]:
    """Where time first goes forwards (1) and backwards (-1), by index."""
    steps: dict[int, int] = {}
    known = [(at, time) for at, time in enumerate(times) if time]
    for (_, before), (at, after) in pairwise(known):
        gap = (after - before) / timedelta(days=1)
        # With no date a game may pass midnight, and with no year it may pass New Year.
        wraps = after.year == NO_YEAR and gap < (-0.5 if before.date() == after.date() else -183)
        if gap:
            steps.setdefault(1 if gap > 0 or wraps else -1, at)
    return steps


def is_labelled_totals(row: SheetRow) -> bool:
    # At the end of a round, such a word is only a remark.
    at_the_end = is_label(row.texts[-1], TOTAL_WORDS) and not row.makes_ten
    return at_the_end or is_label(row.texts[0], TOTAL_WORDS)


def may_be_unlabelled_totals(rounds: Sequence[SheetRow], columns: SheetColumns) -> bool:
    """Whether the last row cannot be a round, or is the only one without a number."""
    if len(rounds) < 2:
        return False
    *earlier, last = rounds
    before = (at for at in sorted(columns.others) if at < columns.players[0])
    label = next(before, None) if columns.numbering is None else columns.numbering
    total = last.total(columns.players)
    if not total or (label is not None and any(map(str.isdigit, last[label]))):
        return False
    unnumbered = label is not None and not last[label] and all(row[label] for row in earlier)
    return unnumbered or total != ALL_COPAS


def check_totals(
    totals: Sequence[SheetRow], rounds: Sequence[SheetRow], game: WrittenGame, columns: SheetColumns
) -> list[SheetNote]:
    """Plain column sums that are not the scores pass, with a doubt."""
    zeros = (0,) * len(game.players)
    scores = [zeros, *(line.totals for line in game.sheet.rounds)]
    taken = [entry.copas for entry in game.entries]
    # To a spreadsheet's SUM, "10*" is text.
    unstarred = [entry.copas if entry.sweeper is None else zeros for entry in game.entries]
    sums = [list(accumulate(each, _added, initial=zeros)) for each in (taken, unstarred)]
    numbers = [row.number for row in rounds]
    doubts = []
    for row in totals:
        played = bisect(numbers, row.number)
        score = scores[min(played, len(scores) - 1)]
        stated = _stated(row, columns)
        if not _disagreements(stated, score):
            continue
        if any(not _disagreements(stated, each[played]) for each in sums):
            doubts.append(SheetNote(Doubt.COLUMN_SUMS, row.number))
            continue
        seat = _disagreements(stated, score)[0]
        name = game.players[seat]
        raise BadSheet(
            SheetFault.TOTALS, row.number, name=name, found=stated[seat], expected=score[seat]
        )
    return doubts


def totals_columns(row: SheetRow, columns: SheetColumns) -> list[int]:
    """The column of each seat's total. A label in a player's column may push them all along."""
    start, after = min(row.cells), columns.players[-1] + 1
    covers = start == columns.players[0] and is_label(row[start], TOTAL_WORDS)
    pushed = covers and bool(row[after] and read_number(row[after]))
    return [column + pushed for column in columns.players]


def _stated(row: SheetRow, columns: SheetColumns) -> dict[int, int]:
    stated = {}
    for seat, column in enumerate(totals_columns(row, columns)):
        if number := read_number(row[column]):
            stated[seat] = number.value
        elif column != min(row.cells) or not is_label(row[column], TOTAL_WORDS):
            name = columns.names[seat]
            raise BadSheet(SheetFault.TOTALS_CELL, row.number, name=name, cell=row[column])
    return stated


def _disagreements(stated: dict[int, int], totals: Totals) -> list[int]:
    return [seat for seat, total in stated.items() if total != totals[seat]]


def _added(first: Totals, second: Totals) -> Totals:
    return tuple(map(add, first, second))
