"""Rows of totals. They are never trusted, only checked against the rounds above them."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from operator import add

from copas.activities.score.game import Game
from copas.activities.score.sheets.cells import TOTAL_WORDS, is_label, read_number
from copas.activities.score.sheets.columns import Columns
from copas.activities.score.sheets.errors import BadSheet
from copas.activities.score.sheets.rows import Row
from copas.engine.cards import ALL_COPAS

Totals = tuple[int, ...]


def is_labelled_totals(row: Row) -> bool:
    return is_label(row.texts[0], TOTAL_WORDS) or _is_labelled_at_the_end(row)


def _is_labelled_at_the_end(row: Row) -> bool:
    # Beside a round, such a word is only a note.
    values = [number.value for text in row.texts if (number := read_number(text))]
    is_round = ALL_COPAS in (sum(values), sum(values[1:]))
    return not is_round and is_label(row.texts[-1], TOTAL_WORDS)


def may_be_unlabelled_totals(rounds: Sequence[Row], columns: Columns) -> bool:
    """Whether the last row cannot be a round, or is the only one without a number."""
    if len(rounds) < 2:
        return False
    *earlier, last = rounds
    label = columns.label
    total = sum(number.value for at in columns.players if (number := read_number(last[at])))
    if not total or (label is not None and any(map(str.isdigit, last[label]))):
        return False
    unnumbered = label is not None and not last[label] and all(row[label] for row in earlier)
    return unnumbered or total != ALL_COPAS


def check_totals(
    totals: Sequence[Row], rounds: Sequence[Row], game: Game, columns: Columns
) -> int | None:
    """Gives a row that holds plain column sums which are not the scores, if there is one."""
    if not totals:
        return None
    zeros = (0,) * len(game.players)
    scores = [zeros, *(line.totals for line in game.sheet.rounds)]
    taken = [entry.copas for entry in game.entries]
    # To a spreadsheet's SUM, "10*" is text.
    unstarred = [entry.copas if entry.sweeper is None else zeros for entry in game.entries]
    sums = [list(accumulate(each, _added, initial=zeros)) for each in (taken, unstarred)]
    numbers = [row.number for row in rounds]
    summed = None
    for row in totals:
        played = bisect(numbers, row.number)
        score = scores[min(played, len(scores) - 1)]
        stated = _stated(row, columns)
        if not _disagreements(stated, score):
            continue
        if any(not _disagreements(stated, each[played]) for each in sums):
            summed = row.number
            continue
        seat = _disagreements(stated, score)[0]
        name = game.players[seat]
        raise BadSheet("totals", row.number, name=name, found=stated[seat], expected=score[seat])
    return summed


def _stated(row: Row, columns: Columns) -> dict[int, int]:
    """By seat. With no column of its own, the label pushes the numbers along or covers one."""
    if not row.numbers and len(row.cells) == 1:
        return {}
    start = min(row.cells)
    covers = start == columns.players[0] and is_label(row[start], TOTAL_WORDS)
    shift = covers and max(row.cells) > columns.players[-1]
    stated = {}
    for seat, column in enumerate(columns.players):
        if number := read_number(row[column + shift]):
            stated[seat] = number.value
        elif column + shift != start or not covers:
            name = columns.names[seat]
            raise BadSheet("totals_cell", row.number, name=name, cell=row[column + shift])
    return stated


def _disagreements(stated: dict[int, int], totals: Totals) -> list[int]:
    return [seat for seat, total in stated.items() if total != totals[seat]]


def _added(first: Totals, second: Totals) -> Totals:
    return tuple(map(add, first, second))
