"""Everything that the page of mistakes knows."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Final

from copas.activities.drills.exercise import Exercise
from copas.activities.mistakes.asking import seems_askable
from copas.activities.mistakes.schedule import days_to_wait
from copas.records.mistakes import Appointment, MistakeQueue

KEPT_BY_CLEARING: Final = 100


@dataclass(frozen=True)
class SecondTry:
    position: str
    appointment: Appointment  # as it stood when the position was opened
    exercise: Exercise | None = None  # None while it is being set out
    counted: bool = False


@dataclass(frozen=True)
class MistakesPage:
    today: date
    queue: MistakeQueue
    current: SecondTry | None = None
    answered_on: date | None = None  # on this visit
    has_changed: bool = False
    is_clearing: bool = False  # the reader is asked whether to forget the oldest
    unaskable: frozenset[str] = frozenset()  # positions that only seemed askable
    bad_link: str = ""

    @cached_property
    def waits(self) -> dict[str, int]:
        """The days until each position that can be asked is due."""
        standings = self.queue.standings
        days = {each: days_to_wait(each, self.today) for each in set(standings.values())}
        return {
            position: days[standing]
            for position, standing in standings.items()
            if seems_askable(position) and position not in self.unaskable
        }

    @cached_property
    def due(self) -> list[str]:
        return [position for position, days in self.waits.items() if not days]

    @property
    def surplus(self) -> int:
        """How many would be forgotten, if the reader cleared out the oldest."""
        return max(len(self.queue.standings) - KEPT_BY_CLEARING, 0)
