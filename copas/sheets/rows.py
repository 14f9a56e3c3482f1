"""From a file's bytes to its rows, whatever the encoding, separator and line ends."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from copas.engine.cards import ALL_COPAS
from copas.engine.names import tidy_name
from copas.engine.seats import PLAYER_COUNTS
from copas.sheets.cells import read_number
from copas.sheets.report import BadSheet, SheetFault

MAX_BYTES = 1024 * 1024
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# In order of preference: a name is likelier to hold a comma than a tab.
_SEPARATORS = "\t;,|"
_SAMPLED_ROWS = 200
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# How a PDF, a PNG, a JPEG, an RTF and a damaged UTF-8 file begin, when taken for text.
_NOT_TEXT = ("%PDF", "‰PNG", "ÿØÿ", "{\\rtf", "ï»¿")
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n|\r|\n|\Z)', re.IGNORECASE)
# Follows the last line. A quotation mark left open swallows it.
_END = "\uffff"


@dataclass(frozen=True)
class SheetRow:
    number: int
    width: int
    cells: dict[int, str]  # by column, without the empty ones

    def __getitem__(self, column: int) -> str:
        return self.cells.get(column, "")

    @property
    def texts(self) -> list[str]:
        return list(self.cells.values())

    @property
    def numbers(self) -> int:
        """How many of its filled cells could be scores."""
        return sum(read_number(cell) is not None for cell in self.cells.values())

    @property
    def makes_ten(self) -> bool:
        """Whether its numbers add up as a round's do, with or without the first."""
        values = [number.value for text in self.texts if (number := read_number(text))]
        return ALL_COPAS in (sum(values), sum(values[1:]))

    def total(self, columns: Iterable[int]) -> int:
        return sum(number.value for column in columns if (number := read_number(self[column])))


def read_rows(text: str) -> list[SheetRow]:
    """The rows that are not blank."""
    if declared := _SEPARATOR_LINE.match(text):
        # Excel neither shows nor counts this line.
        text = text[declared.end() :]
    candidates = (declared[1] if declared else "") + _SEPARATORS
    separator = max(candidates, key=lambda each: _fitness(text, each))
    rows = list(_split(text, separator))
    if not rows or not text.strip(_SEPARATORS + " \r\n"):
        raise BadSheet(SheetFault.EMPTY)
    if all(len(row.cells) == 1 for row in rows) and any(map(_is_packed, rows)):
        raise BadSheet(SheetFault.ONE_COLUMN)
    return rows


def _is_packed(row: SheetRow) -> bool:
    return any(row.texts[0].count(each) >= PLAYER_COUNTS[0] - 1 for each in _SEPARATORS)


def decode(data: bytes) -> tuple[str, bool]:
    """The file's text, and whether it was Unicode."""
    if len(data) > MAX_BYTES:
        raise BadSheet(SheetFault.TOO_LARGE)
    if data.startswith(_WORKBOOKS):
        raise BadSheet(SheetFault.WORKBOOK)
    from charset_normalizer import from_bytes  # slow to import, and the pad starts without it

    # A sheet is not prose, so the library's test of likeness to prose gets next to no sample.
    match = from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS
    ).best()
    text = str(match)
    if match is None or "\0" in text or text.startswith(_NOT_TEXT):
        raise BadSheet(SheetFault.NOT_TEXT)
    return text.lstrip("\ufeff").removesuffix("\x1a"), match.encoding != "cp1252"


def _fitness(text: str, separator: str) -> tuple[int, int]:
    """How well a separator fits: how many numbers it finds or, with no rounds yet, names."""
    numbers = widest = 0
    try:
        for row in islice(_split(text, separator), _SAMPLED_ROWS):
            numbers += row.numbers if row.width > 1 else 0
            widest = max(widest, len(row.cells))
    except BadSheet:
        # Unless another separator finds enough names, this fault is the one to report.
        widest = PLAYER_COUNTS[0] - 1
    return numbers, min(widest, PLAYER_COUNTS[0])


def _split(text: str, separator: str) -> Iterator[SheetRow]:
    lines = io.StringIO(f"{text}\n{_END}", newline="")
    records = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
    number = 0
    try:
        for number, record in enumerate(records, 1):
            if record and record[-1].endswith(f"\n{_END}"):
                raise BadSheet(SheetFault.OPEN_QUOTE, number)
            cells = {
                at: tidy for at, cell in enumerate(record) if cell and (tidy := tidy_name(cell))
            }
            if cells and record != [_END]:
                yield SheetRow(number, len(record), cells)
    except csv.Error as error:
        raise BadSheet(SheetFault.LONG_CELL, number + 1) from error
