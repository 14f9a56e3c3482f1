"""One row as a round, and the check that the rounds are all there and in order."""

import re
from collections.abc import Sequence

from copas.activities.score.game import Entry
from copas.activities.score.sheets.cells import read_number
from copas.activities.score.sheets.columns import Columns
from copas.activities.score.sheets.errors import BadSheet
from copas.activities.score.sheets.rows import Row
from copas.engine.cards import ALL_COPAS

_ROUND_NUMBER = re.compile(r"[^0-9]*([0-9]{1,6})(?:[.,]0+)?[^0-9]*")


def read_entry(row: Row, columns: Columns, previous: Entry | None) -> Entry:
    numbers = [read_number(row[column]) for column in columns.players]
    copas = tuple(number.value for number in numbers if number)
    if previous and _grows_by_a_round(previous.copas, copas):
        raise BadSheet("running_totals", row.number)
    for name, column, number in zip(columns.names, columns.players, numbers, strict=True):
        if number is None or number.value > ALL_COPAS:
            raise BadSheet("count", row.number, name=name, cell=row[column])
        if number.starred and number.value != ALL_COPAS:
            raise BadSheet("star", row.number, name=name, cell=row[column])
    if sum(copas) != ALL_COPAS:
        raise BadSheet("sum", row.number, found=sum(copas))
    starred = (seat for seat, number in enumerate(numbers) if number and number.starred)
    return Entry(copas, next(starred, None))


def _grows_by_a_round(before: tuple[int, ...], after: tuple[int, ...]) -> bool:
    if len(after) != len(before) or sum(after) != sum(before) + ALL_COPAS:
        return False
    return all(then <= now for then, now in zip(before, after, strict=True))


def check_numbering(rounds: Sequence[Row], label: int) -> None:
    """Order changes the score, so a gap or a repeat is refused. Some programs count from 0."""
    lowest, highest = 0, 1
    for row in rounds:
        if found := _ROUND_NUMBER.fullmatch(row[label]):
            number = int(found[1])
            if not lowest <= number <= highest:
                raise BadSheet("numbering", row.number, cell=row[label], expected=highest)
            lowest = highest = number + 1
        else:
            # A round labelled "bonus", say, may or may not use up a number.
            highest += 1
