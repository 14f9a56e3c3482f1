"""When each mistake comes back."""

from datetime import date, timedelta
from typing import Final

from copas.records.mistakes import DAYS_TO_WAIT, LONGEST_WAITS, NEW, Appointment, MistakeQueue

RIGHT_ANSWERS_NEEDED: Final = len(DAYS_TO_WAIT)


def appointment(queue: MistakeQueue, position: str) -> Appointment:
    return Appointment.of(queue.standings.get(position, NEW))


def days_to_wait(standing: str, today: date) -> int:
    """A wait longer than its answer earned was set by a wrong clock, so that one is due."""
    due, right_in_a_row = Appointment.of(standing)
    days = ((due or today) - today).days
    return days if 0 < days <= LONGEST_WAITS[right_in_a_row] else 0


def answered(queue: MistakeQueue, position: str, today: date, *, right: bool) -> MistakeQueue:
    in_a_row = appointment(queue, position).right_in_a_row + 1 if right else 0
    standings = {each: queue.standings[each] for each in queue.standings if each != position}
    if in_a_row < RIGHT_ANSWERS_NEEDED:
        standings[position] = f"{today + timedelta(DAYS_TO_WAIT[in_a_row])} {in_a_row}"
    return MistakeQueue(standings)
