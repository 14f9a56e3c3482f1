"""Everything that the page of mistakes knows, and when each mistake comes back."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Final

from copas.exercises.origins import seems_askable
from copas.exercises.question import Attempt
from copas.records.mistakes import DAYS_TO_WAIT, LONGEST_WAITS, NEW, Appointment, MistakeQueue

KEPT_BY_CLEARING: Final = 100
RIGHT_ANSWERS_NEEDED: Final = len(DAYS_TO_WAIT)


@dataclass(frozen=True)
class SecondTry:
    """The mistake that is being asked again."""

    position: str
    appointment: Appointment  # as it stood when the position was opened
    attempt: Attempt | None = None  # None until its question has been made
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


def appointment(queue: MistakeQueue, position: str) -> Appointment:
    return Appointment.of(queue.standings.get(position, NEW))


def days_to_wait(standing: str, today: date) -> int:
    """A wait longer than its answer earned was set by a wrong clock, so that one is due."""
    due, right_in_a_row = Appointment.of(standing)
    days = ((due or today) - today).days
    return days if 0 < days <= LONGEST_WAITS[right_in_a_row] else 0


def answered(queue: MistakeQueue, position: str, today: date, *, right: bool) -> MistakeQueue:
    """The queue with this position put off to a later day, or cleared."""
    in_a_row = appointment(queue, position).right_in_a_row + 1 if right else 0
    standings = {each: queue.standings[each] for each in queue.standings if each != position}
    if in_a_row < RIGHT_ANSWERS_NEEDED:
        standings[position] = f"{today + timedelta(DAYS_TO_WAIT[in_a_row])} {in_a_row}"
    return MistakeQueue(standings)
