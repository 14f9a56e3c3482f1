"""Stars and missed checks, by step id, and how they are stored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from copas.activities.learn.course import FIRST_PART, Course, Step
from copas.activities.storage import Slot, expect

MAX_STARS = 3


@dataclass(frozen=True)
class Progress:
    """Ids that this release does not know are kept, for the release that does."""

    stars: Mapping[str, int] = field(default_factory=dict)  # the best so far
    missed: frozenset[str] = frozenset()  # steps of a check that last needed help
    last: str = ""  # the step finished most recently

    def finishing(self, step: Step, stars: int) -> "Progress":
        best = {**self.stars, step.id: max(stars, self.stars.get(step.id, 0))}
        return Progress(
            best, self.missed - {step.id} if stars == MAX_STARS else self.missed, step.id
        )

    def missing(self, step: Step) -> "Progress":
        return replace(self, missed=self.missed | {step.id})

    def joined(self, stored: "Progress | None") -> "Progress":
        """With what is in storage, which another tab may have changed. No star is ever lost."""
        if stored is None:
            return self
        ours = {name: n for name, n in self.stars.items() if n > stored.stars.get(name, 0)}
        return replace(stored, stars={**stored.stars, **ours})

    def stars_in(self, steps: Iterable[Step]) -> int:
        return sum(self.stars.get(step.id, 0) for step in steps)

    def to_do(self, steps: Iterable[Step]) -> list[Step]:
        return [step for step in steps if step.id not in self.stars]

    def next_step(self, course: Course) -> Step | None:
        """The first step not yet done from where the learner left off, else from the start."""
        last = course.steps.get(self.last)
        onward = course.steps_from(course.lessons[last.lesson_id]) if last else []
        waiting = self.to_do([*onward, *course.steps_from(course.part(FIRST_PART)[0])])
        return waiting[0] if waiting else None


def _encode(progress: Progress) -> dict[str, Any]:
    return {"stars": dict(progress.stars), "missed": sorted(progress.missed), "last": progress.last}


def _decode(data: dict[str, Any]) -> Progress:
    stars = expect(data["stars"], dict)
    if not all(1 <= expect(count, int) <= MAX_STARS for count in stars.values()):
        raise ValueError(f"a step earns 1 to {MAX_STARS} stars")
    missed = frozenset(expect(name, str) for name in expect(data["missed"], list))
    return Progress(stars, missed, expect(data["last"], str))


PROGRESS = Slot("copas.course", 1, _encode, _decode)
