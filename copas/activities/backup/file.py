"""The backup file: JSON that holds each stored value under its key."""

import json
import re
from itertools import accumulate
from typing import Any, Final, Literal

from copas.activities.backup.holdings import Slots, StoredPart, StoredParts
from copas.records.storage import MAX_STORED_LENGTH, Slot

FORMAT: Final = "copas-backup"
VERSION: Final = 1
MAX_BYTES: Final = 10_000_000  # twice what a browser lets a site store
MAX_DEPTH: Final = 32  # a score sheet, the deepest part, reaches 8

# A string, which may be cut short, or a run of anything else but brackets.
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)

Cause = Literal[
    "too_large",
    "not_json",
    "too_deep",
    "not_a_backup",
    "damaged",
    "newer",
    "empty",
    "damaged_part",
    "no_room",
    "unreadable_here",
    "other_tab",
    "storage_refused",
]


class Refusal(ValueError):
    """`key` names the part at fault, if one is."""

    def __init__(self, cause: Cause, key: str = "") -> None:
        super().__init__(f"{cause} {key}".strip())
        self.cause = cause
        self.key = key


def write_backup(parts: StoredParts) -> bytes:
    data = {key: json.loads(part.text) for key, part in parts.items()}
    return _compact({"format": FORMAT, "version": VERSION, "data": data}).encode() + b"\n"


def read_backup(content: bytes, slots: Slots) -> StoredParts:
    """Every part, or a `Refusal`."""
    if len(content) > MAX_BYTES:
        raise Refusal("too_large")
    file = _parse(content)
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise Refusal("not_a_backup")
    if _is_newer(file, VERSION):
        raise Refusal("newer")
    version, data = file.get("version"), file.get("data")
    if type(version) is not int or version < 1 or not isinstance(data, dict):
        raise Refusal("damaged")
    if not data:
        raise Refusal("empty")
    for key, value in data.items():
        if key not in slots or _is_newer(value, slots[key].version):
            raise Refusal("newer", key)
    return {key: _read_part(data[key], slot) for key, slot in slots.items() if key in data}


def _read_part(data: object, slot: Slot[Any]) -> StoredPart:
    text = _compact(data)
    if len(text) > MAX_STORED_LENGTH:
        raise Refusal("no_room", slot.key)
    value = slot.read({slot.key: text})
    if value is None:
        raise Refusal("damaged_part", slot.key)
    return StoredPart(text, value)


def _is_newer(data: object, ours: int) -> bool:
    version = data.get("version") if isinstance(data, dict) else None
    return type(version) is int and version > ours


def _parse(content: bytes) -> object:
    try:
        return json.loads(content, cls=_ShallowDecoder, object_pairs_hook=_without_repeats)
    except Refusal:
        raise
    except ValueError as error:
        raise Refusal("not_json") from error


class _ShallowDecoder(json.JSONDecoder):
    """Measures the nesting first: a browser's stack may run out before Python notices."""

    def decode(self, s: str, *_: Any) -> Any:
        steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", s))
        if any(depth > MAX_DEPTH for depth in accumulate(steps)):
            raise Refusal("too_deep")
        return super().decode(s)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Refusal("damaged")
    return fields


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
