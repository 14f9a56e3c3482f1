"""When each mistake comes back."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Final, NamedTuple

from copas.activities.parts.mistakes import MistakeQueue

AFTER_A_MISS: Final = 1  # days
AFTER_EACH_RIGHT_ANSWER: Final = (3, 7)  # days; the next right answer is the last
RIGHT_ANSWERS_NEEDED: Final = len(AFTER_EACH_RIGHT_ANSWER) + 1


class Appointment(NamedTuple):
    due: date | None  # None for one that is new, and so due at once
    right_in_a_row: int


def appointment(queue: MistakeQueue, position: str) -> Appointment:
    with suppress(ValueError):
        due, right = queue.standings[position].split()
        return Appointment(date.fromisoformat(due), min(int(right), RIGHT_ANSWERS_NEEDED - 1))
    return Appointment(None, 0)


def days_to_wait(queue: MistakeQueue, position: str, today: date) -> int:
    return max(((appointment(queue, position).due or today) - today).days, 0)


def answered(queue: MistakeQueue, position: str, today: date, *, right: bool) -> MistakeQueue:
    in_a_row = appointment(queue, position).right_in_a_row + 1 if right else 0
    standings = {each: queue.standings[each] for each in queue.standings if each != position}
    if in_a_row < RIGHT_ANSWERS_NEEDED:
        days = (AFTER_A_MISS, *AFTER_EACH_RIGHT_ANSWER)[in_a_row]
        standings[position] = f"{today + timedelta(days)} {in_a_row}"
    return MistakeQueue(standings)
