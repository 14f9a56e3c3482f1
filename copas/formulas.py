"""Values that a picture from the build cannot know, such as the reader's stars.

Each function here gives its plain answer when its arguments are known. Given a `Formula`, it gives
another, which `hosts/static/formulas.js` works out in the browser. So one view serves both.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NoReturn, TypeAlias, TypeVar
from urllib.parse import quote

import htpy as h

Value = TypeVar("Value")
Option = TypeVar("Option")

MARKER = re.compile("\ue000([0-9]+)\ue001")

# Every formula so far, as JSON. Only the build makes many, and equal ones share a number.
_numbers: dict[str, int] = {}
_definitions: list[str] = []


@dataclass(frozen=True)
class Formula:
    """In a sentence or in HTML it stands as a marker, where the browser puts its value."""

    number: int

    def __str__(self) -> str:
        return f"\ue000{self.number}\ue001"

    def __html__(self) -> str:
        return str(self)

    def __bool__(self) -> NoReturn:
        raise TypeError("only the browser knows this value: choose with `when`")


Fact: TypeAlias = Value | Formula


def definition(number: int) -> str:
    """A formula as JSON: its operation, then its arguments, with markers for other formulas."""
    return _definitions[number]


def _formula(operation: str, *arguments: object) -> Formula:
    return _numbered([operation, *map(_argument, arguments)])


def _numbered(formula: list[object]) -> Formula:
    text = json.dumps(formula, ensure_ascii=False, separators=(",", ":"))
    if text not in _numbers:
        _numbers[text] = len(_definitions)
        _definitions.append(text)
    return Formula(_numbers[text])


def _argument(value: Any) -> object:
    if isinstance(value, Formula):
        return str(value)
    if value is None or type(value) in (bool, int, str):
        return value
    if value in ({}, ()):
        return {"value": value}
    return {"html": str(h.fragment[value])}


def _unknown(*values: object) -> bool:
    return any(isinstance(value, Formula) for value in values)


LINK = _formula("link")
SITE = _formula("site")
TODAY = _formula("today")
HAS_STORED = _formula("hasStored")  # anything, for any activity
TYPED = _formula("typed")  # the fields of the form that is being edited
CAN_STORE = _formula("canStore")
ASK_PYTHON = _formula("askPython")  # where this is reached, the page waits for Python instead


def stored(key: str, shape: Mapping[str, str]) -> Formula:
    """A stored record, or None. Python is asked unless each field's JSON fits its pattern."""
    return _formula("stored", key, json.dumps(shape))


def linked(shape: Mapping[str, str]) -> Formula:
    """The link's `name=value` fields as a record, on the same terms."""
    return _formula("linked", json.dumps(shape))


def when(condition: object, then: Value, otherwise: Option) -> Fact[Value | Option]:
    if not isinstance(condition, Formula):
        return then if condition else otherwise
    return _formula("when", condition, then, otherwise)


def by(
    value: Fact[Option], options: Iterable[Option], draw: Callable[[Option], Value]
) -> Fact[Value]:
    """`draw(value)`, for a value that is one of `options`."""
    if not isinstance(value, Formula):
        return draw(value)
    # Options that draw alike share one copy.
    cases: dict[str, tuple[list[Option], object]] = {}
    for option in options:
        drawn = _argument(draw(option))
        cases.setdefault(json.dumps(drawn), ([], drawn))[0].append(option)
    return _numbered(["by", str(value), *cases.values()])


def first(cases: Iterable[tuple[object, Value]], otherwise: Option) -> Fact[Value | Option]:
    """The value beside the first condition that holds."""
    chosen: Fact[Value | Option] = otherwise
    for condition, value in reversed(list(cases)):
        chosen = when(condition, value, chosen)
    return chosen


def any_of(conditions: Iterable[object]) -> Fact[bool]:
    return first(((condition, True) for condition in conditions), False)


def all_of(conditions: Iterable[object]) -> Fact[bool]:
    return negated(any_of(map(negated, conditions)))


def negated(condition: object) -> Fact[bool]:
    return when(condition, False, True)


def equal(one: object, other: object) -> Fact[bool]:
    return _formula("equal", one, other) if _unknown(one, other) else one == other


def total(numbers: Iterable[Any]) -> Fact[int]:
    numbers = list(numbers)
    return _formula("total", *numbers) if _unknown(*numbers) else sum(numbers)


def larger(one: Any, other: Any) -> Fact[int]:
    return _formula("larger", one, other) if _unknown(one, other) else max(one, other)


def matched(text: Fact[str], pattern: str) -> Fact[str | None]:
    """The first group. Keep to patterns that mean the same in JavaScript."""
    if isinstance(text, Formula):
        return _formula("matched", text, pattern)
    found = re.search(pattern, text)
    return found[1] if found else None


def quoted(text: Fact[str]) -> Fact[str]:
    """For a link."""
    return _formula("quoted", text) if isinstance(text, Formula) else quote(text, safe="")


def lookup(record: Fact[Mapping[str, Value]], key: str, default: Value) -> Fact[Value]:
    if isinstance(record, Formula):
        return _formula("lookup", record, key, default)
    return record.get(key, default)


def size(items: object) -> Formula:
    return _formula("size", items)


def entry_with(records: object, key: str, value: object) -> Formula:
    """The first record of a list that has this value, or None."""
    return _formula("entryWith", records, key, value)


def count_due(standings: object, longest_waits: Iterable[int]) -> Formula:
    """How many of a queue's mistakes are due today, as `mistakes/schedule.py` has it."""
    return _formula("countDue", standings, *longest_waits)


def put(record: Fact[Mapping[str, Any]], key: str, value: object) -> Fact[Mapping[str, Any]]:
    """A copy with that value, or without the key if the value is None."""
    if isinstance(record, Formula):
        return _formula("put", record, key, value)
    return {name: kept for name, kept in {**record, key: value}.items() if kept is not None}


def member(item: str, items: Fact[tuple[str, ...]]) -> Fact[bool]:
    return _formula("member", item, items) if isinstance(items, Formula) else item in items


def with_member(item: str, items: Fact[tuple[str, ...]], wanted: object) -> Fact[tuple[str, ...]]:
    """The items in order, with or without this one."""
    if isinstance(items, Formula):
        return _formula("withMember", item, items, wanted)
    return tuple(sorted({*items, item} if wanted else {*items} - {item}))


def as_json(record: Mapping[str, object]) -> Fact[str]:
    """Fields that are None are left out."""
    if _unknown(*record.values()):
        return _formula("asJson", *(part for field in record.items() for part in field))
    present = {name: value for name, value in record.items() if value is not None}
    return json.dumps(present, separators=(",", ":"))
