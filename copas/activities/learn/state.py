"""Where the learner is in the course. Their progress is kept by `script.js`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from copas.activities.learn.coached import CoachedRound
from copas.exercises.course.course import Lesson, Step
from copas.exercises.question import Attempt


@dataclass(frozen=True)
class AtMap:
    link: str = ""
    is_bad_link: bool = False
    from_teacher: bool = False  # the link brings house rules, and opens the short course
    declined: bool = False  # the reader chose to keep their own house rules


@dataclass(frozen=True)
class AtStep:
    step: Step
    attempt: Attempt | CoachedRound
    # How the last action was judged. It is no part of the picture, so the build draws fewer.
    marks: tuple[Mapping[str, str], ...] = field(default=(), compare=False)

    @classmethod
    def opening(cls, step: Step) -> "AtStep":
        if step.is_whole_round:
            return cls(step, CoachedRound.dealt(step.data["seed"]))
        return cls(step, step.question.begin(step.hints))

    @property
    def link(self) -> str:
        """A whole round is too long to start again after a reload."""
        position = isinstance(self.attempt, CoachedRound) and self.attempt.position
        return f"{self.step.link}/{position}" if position else self.step.link


Place = AtMap | AtStep | Lesson  # a lesson stands for its last page
