"""Everything that the page of mistakes knows."""

from dataclasses import dataclass
from datetime import date

from copas.activities.drills.exercise import Exercise
from copas.activities.mistakes.asking import origin_of
from copas.activities.mistakes.schedule import days_to_wait
from copas.activities.parts.mistakes import Appointment, MistakeQueue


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
    has_answered: bool = False  # on this visit
    has_added: bool = False  # from a link
    bad_link: str = ""

    @property
    def waits(self) -> dict[str, int]:
        """The days until each position that can be asked is due."""
        positions = filter(origin_of, self.queue.standings)
        return {each: days_to_wait(self.queue, each, self.today) for each in positions}

    @property
    def due(self) -> list[str]:
        return [position for position, days in self.waits.items() if not days]
