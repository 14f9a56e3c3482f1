"""What one cell says: a number, a date or a name."""

import re
import unicodedata
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from copas.engine.names import tidy_name
from copas.sheets.vocabulary import MONTHS

_NUMBER = re.compile(r"'?(\*?) ?\+?([0-9]{1,6})(?:[.,]0*)? ?(\*?)")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,9})?[Ee]\+0?[0-2]")
_NONE = re.compile(r"'?[-\u2010-\u2015\u2212]*")
_ROUND_NUMBER = re.compile(r"[^0-9/]*([0-9]{1,6})(?:[.,]0+)?[^0-9]*")
_TIME = re.compile(r"T?(?<![0-9])([0-9]{1,2})[:h]([0-9]{2})(?::([0-9]{2}))? ?([ap]m)?.*", re.I)
# A leap year, for a date that has none.
NO_YEAR = 4
# Where a spreadsheet might see a formula, a number or a truth value. It may split a line at the
# other separator, so what follows a comma or a semicolon counts as the start of a cell too.
_CELL_START = r"^{}(?=[\W\d_]|(?i:true|false|verdadeiro|falso)$)"
_AFTER_SEPARATOR = r"""(?<=[,;]){}(?='|[ "]*[=+@-])"""
_NEEDS_GUARD = re.compile(f"{_CELL_START}|{_AFTER_SEPARATOR}".format("", ""))
_GUARD = re.compile(f"{_CELL_START}|{_AFTER_SEPARATOR}".format("'", "'"))


class CellNumber(NamedTuple):
    value: int
    starred: bool = False


@lru_cache(maxsize=256)
def read_number(cell: str) -> CellNumber | None:
    """An empty cell or a dash is 0. None if the cell holds anything but a whole number."""
    text = unicodedata.normalize("NFKC", cell)
    if _NONE.fullmatch(text):
        return CellNumber(0)
    if scientific := _SCIENTIFIC.fullmatch(text):
        value = float(scientific[0].replace(",", "."))
        return CellNumber(int(value)) if value == int(value) else None
    found = _NUMBER.fullmatch(text)
    return CellNumber(int(found[2]), bool(found[1] or found[3])) if found else None


def read_round_number(cell: str) -> int | None:
    """From "3", "3.ª" or "Round 3"."""
    found = _ROUND_NUMBER.fullmatch(cell)
    return int(found[1]) if found else None


def read_date(cell: str, *, day_first: bool = True) -> datetime | None:
    """A date, a time or both, such as "2026-03-14 21:30", "14/3" or "14 de março"."""
    if read_number(cell):
        return None
    clock = _TIME.search(cell)
    text = cell[: clock.start()] if clock else cell
    parts = [int(part) for part in re.findall(r"[0-9]+", text)]
    words = re.findall(r"[^\W\d]{3,}", text.casefold())
    months = [MONTHS[word[:3]] for word in words if word[:3] in MONTHS]
    if len(parts) == 3 and parts[0] > 31:
        parts.reverse()
    elif months and parts:
        parts.insert(1, months[-1])
    elif not day_first:
        parts[:2] = parts[1::-1]
    elif clock and not parts:
        parts = [1, 1]
    try:
        day, month, year = parts if len(parts) == 3 else (*parts, NO_YEAR)
        hour, minute, second = (int(n or 0) for n in clock.groups()[:3]) if clock else (0, 0, 0)
        if clock and clock[4]:
            hour = hour % 12 + 12 * (clock[4].lower() == "pm")
        return datetime(year, month, day, hour, minute, second)
    except (ValueError, OverflowError):
        return None


def is_date(cell: str) -> bool:
    return bool(read_date(cell) or read_date(cell, day_first=False))


def write_text(text: str) -> str:
    """With an apostrophe wherever a spreadsheet would otherwise not take it as text."""
    return _NEEDS_GUARD.sub("'", text)


def read_text(cell: str) -> str:
    return tidy_name(_GUARD.sub("", cell))


def column_letter(index: int) -> str:
    """As a spreadsheet heads it: A for 0, AA for 26."""
    before, last = divmod(index, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
