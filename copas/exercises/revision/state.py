"""The queue of mistakes on one day, and the one that is being asked."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Self

from copas.exercises.origins import ask_again, origin_of, seems_askable
from copas.exercises.question import Attempt
from copas.records.mistakes import MISTAKES, Appointment, MistakeQueue, days_to_wait
from copas.ui.action import Action


@dataclass(frozen=True)
class SecondTry:
    """The mistake that is being asked again."""

    position: str
    appointment: Appointment  # as it stood when the position was opened
    attempt: Attempt | None = None  # None until its question has been made
    counted: bool = False
    is_withdrawn: bool = False  # the coach no longer counts it, so it has no question

    @property
    def is_finished(self) -> bool:
        return self.is_withdrawn or (self.attempt is not None and self.attempt.is_finished)


@dataclass(frozen=True)
class Revision:
    today: date
    queue: MistakeQueue
    current: SecondTry | None = None
    answered_on: date | None = None  # on this visit
    has_changed: bool = False
    unaskable: frozenset[str] = frozenset()  # positions that only seemed askable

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

    @cached_property
    def saved(self) -> dict[str, str]:
        return MISTAKES.write(self.queue) if self.has_changed else {}

    def with_queue(self, queue: MistakeQueue) -> Self:
        return replace(self, queue=queue, has_changed=True)

    def asking_next(self) -> Self:
        """With no `current`, if nothing is due."""
        for position in self.due:
            if origin_of(position):
                return replace(self, current=SecondTry(position, self.queue.appointment(position)))
        return replace(self, current=None, unaskable=self.unaskable.union(self.due))

    def act(self, action: Action) -> Self:
        """On the current question. Where Next and Stop lead is for the page to say."""
        current = self.current
        if current is None or current.is_withdrawn:
            return self
        if current.attempt is None:
            return self._set_out(current) if action == Action("set-out", current.position) else self
        attempt = current.attempt.act(action)
        if attempt == current.attempt:
            return self
        current = replace(current, attempt=attempt)
        if attempt.is_right is None or current.counted:
            return replace(self, current=current)
        queue = self.queue
        if current.position in self.due:  # or else another tab has had its answer
            queue = queue.answered(current.position, self.today, right=attempt.is_right)
        current = replace(current, counted=True)
        return replace(self.with_queue(queue), current=current, answered_on=self.today)

    def _set_out(self, current: SecondTry) -> Self:
        origin = origin_of(current.position)
        if origin and (attempt := ask_again(origin)):
            return replace(self, current=replace(current, attempt=attempt))
        shorter = self.with_queue(self.queue.without(current.position))
        return replace(shorter, current=replace(current, is_withdrawn=True))
