"""Where the learner is in the course, and what they bring with them."""

from dataclasses import dataclass

from copas.activities.ending.attempt import Attempt
from copas.activities.learn.answering import Answering
from copas.activities.learn.course import Lesson, Step
from copas.activities.learn.plays import Play
from copas.activities.learn.progress import MAX_STARS, Progress
from copas.activities.parts.rule_set import RuleSet


@dataclass(frozen=True)
class AtMap:
    bad_link: str = ""
    table: RuleSet | None = None  # from a teacher's link, which opens the short course
    declined: bool = False  # the reader chose to keep their own house rules


@dataclass(frozen=True)
class AtStep:
    step: Step
    work: Attempt | Answering

    @classmethod
    def opening(cls, step: Step) -> "AtStep":
        if isinstance(step.task, Play):
            return cls(step, Attempt.at(step.task.ending))
        return cls(step, Answering(step.task, tuple(step.data.get("hints", ()))))

    @property
    def stars(self) -> int:
        """What the step earns if it is finished with no further slip."""
        work = self.work
        if work.saw_solution or work.mistakes > 1:
            return 1
        return 2 if work.mistakes or work.hints_used else MAX_STARS


@dataclass(frozen=True)
class State:
    place: AtMap | AtStep | Lesson  # a lesson stands for its last page
    progress: Progress
    rule_set: RuleSet  # the reader's; lessons keep the standard rules
    adopted: bool = False  # `rule_set` came from a link, and is to be stored
