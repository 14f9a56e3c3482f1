"""The streak and the kinds to bring back. Its size does not depend on how much was answered."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from copas.activities.storage import Slot, expect, expect_below

_RIGHT_ANSWERS_TO_CLEAR = 2
_LONGEST_STREAK = 999_999


@dataclass(frozen=True)
class Record:
    streak: int = 0
    best: int = 0
    owed: Mapping[str, int] = field(default_factory=dict)  # right answers still wanted, by kind

    def after(self, kind: str, *, right: bool) -> "Record":
        streak = min(self.streak + 1, _LONGEST_STREAK) if right else 0
        left = self.owed.get(kind, 0) - 1 if right else _RIGHT_ANSWERS_TO_CLEAR
        owed = {each: count for each, count in {**self.owed, kind: left}.items() if count > 0}
        return Record(streak, max(self.best, streak), owed)


def _encode(record: Record) -> dict[str, Any]:
    return {"streak": record.streak, "best": record.best, "owed": dict(record.owed)}


def _decode(data: dict[str, Any]) -> Record:
    # Kinds that this release does not know are kept, for the one that does.
    owed = {kind: _count(count) for kind, count in expect(data["owed"], dict).items()}
    return Record(_count(data["streak"]), _count(data["best"]), owed)


def _count(value: object) -> int:
    return expect_below(_LONGEST_STREAK + 1, value)


RECORD = Slot("copas.drills", 1, _encode, _decode)
