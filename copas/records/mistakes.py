"""The one queue of mistakes, which games, drills and the course's checks all add to.

It holds positions and dates. What was right is worked out again each time that one is asked.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import Any, Final, NamedTuple

from copas.records.links import BadLink, read_fields
from copas.records.storage import Slot, expect

CHECK, DRILL, GAME = "check", "drill", "game"  # a position starts with its source and a "/"
NEW: Final = ""  # or else the day when it is due, a space, and the right answers in a row
DAYS_TO_WAIT: Final = (1, 3, 7)  # by the right answers in a row; one more clears a mistake
RIGHT_ANSWERS_NEEDED: Final = len(DAYS_TO_WAIT)
LONGEST_WAITS: Final = tuple(days + 1 for days in DAYS_TO_WAIT)  # after a flight to the west
_LINK_VERSION: Final = "1"
_POSITION: Final = "[a-z]+/[A-Za-z0-9./-]{1,500}"
_STANDING: Final = "(?:[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9])?"


class Appointment(NamedTuple):
    due: date | None  # None for one that is new, and so due at once
    right_in_a_row: int

    @classmethod
    def of(cls, standing: str) -> "Appointment":
        with suppress(ValueError):
            due, right = standing.split()
            return cls(date.fromisoformat(due), min(int(right), len(DAYS_TO_WAIT) - 1))
        return cls(None, 0)


@dataclass(frozen=True)
class MistakeQueue:
    """Positions that this release cannot ask are kept, for the release that can."""

    standings: Mapping[str, str] = field(default_factory=dict)  # by position, the oldest first

    def adding(self, position: str) -> "MistakeQueue":
        """One that is already here keeps its standing."""
        if position in self.standings:
            return self
        return MistakeQueue({**self.standings, position: NEW})

    def without(self, position: str) -> "MistakeQueue":
        return MistakeQueue({key: each for key, each in self.standings.items() if key != position})

    def appointment(self, position: str) -> Appointment:
        return Appointment.of(self.standings.get(position, NEW))

    def answered(self, position: str, today: date, *, right: bool) -> "MistakeQueue":
        """With this position put off to a later day, or cleared."""
        in_a_row = self.appointment(position).right_in_a_row + 1 if right else 0
        others = self.without(position)
        if in_a_row >= RIGHT_ANSWERS_NEEDED:
            return others
        standing = f"{today + timedelta(DAYS_TO_WAIT[in_a_row])} {in_a_row}"
        return MistakeQueue({**others.standings, position: standing})

    @cached_property
    def saved(self) -> dict[str, str]:
        """Nothing, until there is something to keep."""
        return MISTAKES.write(self) if self.standings else {}


def days_to_wait(standing: str, today: date) -> int:
    """A wait longer than its answer earned was set by a wrong clock, so that one is due."""
    due, right_in_a_row = Appointment.of(standing)
    days = ((due or today) - today).days
    return days if 0 < days <= LONGEST_WAITS[right_in_a_row] else 0


def _decode(data: dict[str, Any]) -> MistakeQueue:
    standings = expect(data["positions"], dict)
    if not all(map(re.compile(_POSITION).fullmatch, standings)):
        raise ValueError("not a position")
    if not all(map(re.compile(_STANDING).fullmatch, standings.values())):
        raise ValueError("not a position's standing")
    return MistakeQueue(standings)


def _merge(brought: MistakeQueue, here: MistakeQueue) -> MistakeQueue:
    """A position on both sides stands as its latest answer left it."""
    new = {key: each for key, each in brought.standings.items() if key not in here.standings}
    latest = {
        key: max(each, brought.standings.get(key, NEW), key=_day_answered)
        for key, each in here.standings.items()
    }
    return MistakeQueue(new | latest)


def _day_answered(standing: str) -> int:
    due, right_in_a_row = Appointment.of(standing)
    return due.toordinal() - DAYS_TO_WAIT[right_in_a_row] if due else 0


MISTAKES: Final = Slot(
    "copas.mistakes", 1, lambda queue: {"positions": dict(queue.standings)}, _decode, _merge
)


def stored_mistakes(stored: Mapping[str, str], otherwise: MistakeQueue) -> MistakeQueue:
    return MISTAKES.read(stored) or otherwise


def linked_positions(link: str) -> list[str]:
    """Raises ValueError."""
    positions = read_fields(link, _LINK_VERSION)["add"].split("_")
    if not all(re.fullmatch(_POSITION, each) and each.startswith(GAME) for each in positions):
        raise BadLink("not positions from a game")
    return positions
