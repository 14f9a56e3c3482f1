"""Where the learner is in the course, and what they bring with them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from copas.activities.learn.answering import Answering
from copas.activities.learn.coached import CoachedRound
from copas.activities.learn.course import Lesson, Step
from copas.activities.learn.plays import CardTask
from copas.activities.learn.progress import Progress
from copas.exercises.ending.attempt import Attempt
from copas.formulas import Fact
from copas.records.rule_set import AnyRuleSet

Work = Attempt | Answering | CoachedRound


@dataclass(frozen=True)
class AtMap:
    link: Fact[str] = ""
    bad_link: str = ""
    table: AnyRuleSet | None = None  # from a teacher's link, which opens the short course
    declined: bool = False  # the reader chose to keep their own house rules


@dataclass(frozen=True)
class AtStep:
    step: Step
    work: Work

    @classmethod
    def opening(cls, step: Step) -> "AtStep":
        if isinstance(step.task, CardTask):
            return cls(step, Attempt.at(step.task.ending))
        if isinstance(step.task, CoachedRound):
            return cls(step, step.task)
        return cls(step, Answering(step.task, tuple(step.data.get("hints", ()))))

    @property
    def link(self) -> str:
        """A whole round is too long to start again after a reload."""
        position = isinstance(self.work, CoachedRound) and self.work.position
        return f"{self.step.link}/{position}" if position else self.step.link


Place = AtMap | AtStep | Lesson  # a lesson stands for its last page


@dataclass(frozen=True)
class CoursePage:
    place: Place
    progress: Progress
    rule_set: AnyRuleSet  # the reader's; lessons keep the standard rules
    adopted: Fact[bool] = False  # `rule_set` came from a link, and is to be stored
    mistakes: Fact[Mapping[str, str]] = field(default_factory=dict)  # the queue's standings
    slipped: bool = False  # a check has added to them, so they are to be stored
