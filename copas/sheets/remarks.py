"""Notes on the words that the reader leaves out. Any that could bear on the score is a doubt."""

import re
from collections.abc import Iterable, Iterator

from copas.engine.cards import ALL_COPAS
from copas.sheets.cells import CellNumber, is_date, read_number, read_round_number
from copas.sheets.export import RULES
from copas.sheets.layout import Role, SheetColumns
from copas.sheets.report import Doubt, Omission, SheetNote
from copas.sheets.rows import SheetRow
from copas.sheets.vocabulary import (
    ROUND_WORDS,
    RULE_WORDS,
    SWEEP_WORDS,
    TOTAL_WORDS,
    is_label,
    words_in,
)

# "#key,value", but not a spreadsheet's "#REF!" or "#N/A".
_SETTING = re.compile(r"#\s*[^\W\d][^!?/]*")
# A likely limit, such as "to 31" or "b101", that is not part of a date or a time.
_LIMIT = re.compile(r"(?<![0-9/.:-])[1-9][0-9]?1(?![0-9]|[/.:-]\w)")
# Read as Windows-1252, the accents of a Mac or DOS file do not make such a word.
_LIKELY_WORD = re.compile(r"[!-~]+|[A-ZÁÂÉÍÓÚ][a-zàáâãçéêíóôõúü]*")


def is_comment(row: SheetRow) -> bool:
    return len(row.cells) == 1 and row.texts[0].startswith("# ")


def is_unknown_setting(row: SheetRow) -> bool:
    return len(row.cells) <= 2 and not is_comment(row) and bool(_SETTING.fullmatch(row.texts[0]))


def note_on_row(row: SheetRow, *, title: bool = False) -> SheetNote:
    """The note on a row that is left out. A number in it is a doubt, except in a title."""
    text = ", ".join(row.texts)
    if is_unknown_setting(row):
        return SheetNote(Doubt.RULES, row.number, cell=text, key=RULES)
    return _note(row, text, row.numbers > 1 if title else _has_digits(text))


def notes_on_cells(
    row: SheetRow, used: Iterable[int], columns: SheetColumns
) -> Iterator[SheetNote]:
    """For each cell beside the scores that is not what its column is for."""
    scores = [read_number(row[column]) for column in columns.players]
    for column in sorted(row.cells.keys() - used):
        cell = row[column]
        if _is_expected(cell, columns.others.get(column), columns):
            continue
        if CellNumber(ALL_COPAS) in scores and row.total(columns.players) == ALL_COPAS:
            # There are too many ways to say "every trick" to look for them.
            yield SheetNote(Doubt.SWEEP, row.number, cell=cell)
        elif CellNumber(ALL_COPAS, starred=True) in scores and not _has_digits(cell):
            yield SheetNote(Omission.WORDS, row.number, cell=cell)
        else:
            yield _note(row, cell, _has_digits(cell) or is_label(cell, TOTAL_WORDS))


def notes_on_accents(names: Iterable[str]) -> list[SheetNote]:
    """For a file that is not Unicode: a doubt on the first name that may have been misread."""
    odd = [name for name in names if not all(map(_LIKELY_WORD.fullmatch, name.split()))]
    return [SheetNote(Doubt.ACCENTS, name=name) for name in odd[:1]]


def _is_expected(cell: str, role: Role | None, columns: SheetColumns) -> bool:
    if role == "numbering":
        words = {word.strip("0123456789") for word in words_in(cell)} - ROUND_WORDS
        # What is left may be an initial, or the end of an ordinal.
        is_number = read_round_number(cell) is not None and all(len(word) <= 2 for word in words)
        return is_number or set(cell) <= set("IVX")
    if role in (None, "remarks"):
        return role is not None and read_number(cell) == CellNumber(0)
    return bool(read_number(cell)) or cell in columns.names or (role == "dates" and is_date(cell))


def _note(row: SheetRow, text: str, doubtful: bool) -> SheetNote:
    words = words_in(text)
    if words & SWEEP_WORDS:
        return SheetNote(Doubt.SWEEP, row.number, cell=text)
    if row.numbers <= 1 and (words & RULE_WORDS or _LIMIT.search(text)):
        return SheetNote(Doubt.RULES, row.number, cell=text, key=RULES)
    return SheetNote(Doubt.WORDS if doubtful else Omission.WORDS, row.number, cell=text)


def _has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))
