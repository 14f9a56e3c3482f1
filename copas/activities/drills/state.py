"""Where a run of drills stands."""

from dataclasses import dataclass

from copas.activities.drills.exercise import Exercise
from copas.activities.drills.record import Record
from copas.activities.drills.ticket import Ticket


@dataclass(frozen=True)
class Practice:
    ticket: Ticket
    exercise: Exercise
    record: Record
    seed: int  # draws the next ticket
    by_next: bool = False  # the reader pressed Next, so focus moves to the new question
    bad_link: str = ""
    counted: bool = False  # this very attempt is in the record

    @property
    def is_repeat(self) -> bool:
        """Answered before a reload, on an earlier visit or in another tab."""
        return not self.counted and self.ticket.question in self.record.answered
