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
