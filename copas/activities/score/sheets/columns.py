"""Which columns are players, and which number the rounds or hold notes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from copas.activities.score.sheets.cells import (
    NOTE_WORDS,
    ROUND_WORDS,
    TOTAL_WORDS,
    column_letter,
    is_label,
    read_number,
    read_text,
)
from copas.activities.score.sheets.errors import BadSheet
from copas.activities.score.sheets.rows import Row
from copas.engine.cards import ALL_COPAS
from copas.engine.errors import BadNames
from copas.engine.scoresheet import MAX_NAME_LENGTH, Scoresheet

# Under any other heading, this many rounds must agree: one could be a slip in a player's column.
_PROOF_ROUNDS = 2


@dataclass(frozen=True)
class Columns:
    names: tuple[str, ...]
    players: tuple[int, ...]  # by seat
    label: int | None  # round numbers, and the word for the totals


def find_columns(header: Row, rounds: Sequence[Row], *, exported: bool) -> Columns:
    """`rounds` are the rows below the header, without those labelled as totals."""
    first = min(min(row.cells) for row in (header, *rounds))
    named = [column for column in header.cells if column != first]
    known = frozenset({first, *named})
    if rounds or not exported:
        named = _without_extras(header, rounds, named)
    label: int | None
    if exported or _labels_rounds(header[first], rounds, first, named):
        label, seats = first, named
    elif not header[first]:
        raise BadSheet("unnamed", header.number, column=column_letter(first))
    elif named and _proves_numbering(rounds, named[-1], [first, *named[:-1]]):
        label, seats = named[-1], [first, *named[:-1]]
    else:
        label, seats = None, [first, *named]
    _refuse_unnamed(header, rounds, known)
    return Columns(_read_names(header, seats), tuple(seats), label)


def _without_extras(header: Row, rounds: Sequence[Row], named: list[int]) -> list[int]:
    scored = {at for row in rounds for at, cell in row.cells.items() if read_number(cell)}
    kept = [at for at in named if at in scored or not is_label(header[at], NOTE_WORDS)]
    return kept[:-1] if _ends_in_a_sum(header, rounds, kept) else kept


def _refuse_unnamed(header: Row, rounds: Sequence[Row], known: frozenset[int]) -> None:
    for row in rounds:
        for column in (column for column in row.cells if column not in known):
            if column < max(header.cells):
                raise BadSheet("unnamed", header.number, column=column_letter(column))
            raise BadSheet("stray", row.number, column=column_letter(column), cell=row[column])


def _ends_in_a_sum(header: Row, rounds: Sequence[Row], named: list[int]) -> bool:
    """A last column of tens, added up by the spreadsheet, rather than a player called Total."""
    others = frozenset(named[:-1])
    tens = (row for row in rounds if _sum(row, named[-1:]) == ALL_COPAS)
    beside_copas = any(_sum(row, others.intersection(row.cells)) for row in tens)
    return beside_copas and is_label(header[named[-1]], TOTAL_WORDS)


def _labels_rounds(heading: str, rounds: Sequence[Row], first: int, others: list[int]) -> bool:
    """The heading suggests what the first column is, and the sums have the last word."""
    if not is_label(heading, ROUND_WORDS | NOTE_WORDS):
        return _proves_numbering(rounds, first, others)
    players = frozenset(others)
    played = [row for row in rounds if not players.isdisjoint(row.cells)]
    values = [_sum(row, [first]) for row in played]
    counting = values in (list(range(len(values))), list(range(1, len(values) + 1)))
    rests = (_sum(row, players.intersection(row.cells)) for row in played)
    needed = all(value + rest == ALL_COPAS for value, rest in zip(values, rests, strict=True))
    cells = [row[first] for row in played]
    return counting or not (needed and any(cells) and all(map(read_number, cells)))


def _proves_numbering(rounds: Sequence[Row], column: int, others: list[int]) -> bool:
    opening = [(_sum(row, [column]), _sum(row, others)) for row in rounds[:_PROOF_ROUNDS]]
    return opening == [(number, ALL_COPAS) for number in range(1, _PROOF_ROUNDS + 1)]


def _sum(row: Row, columns: Iterable[int]) -> int:
    return sum(number.value for column in columns if (number := read_number(row[column])))


def _read_names(header: Row, players: list[int]) -> tuple[str, ...]:
    names = tuple(read_text(header[column]) for column in players)
    try:
        return Scoresheet(names).players
    except BadNames as error:
        if error.fault == "duplicate":
            raise BadSheet("duplicate_name", header.number, name=error.name) from error
        if error.fault == "long":
            raise BadSheet("long_name", header.number, limit=MAX_NAME_LENGTH) from error
        raise BadSheet("players", header.number, found=len(names)) from error
