"""Where a run of drills stands: a question or an ending in progress, behind one face."""

from dataclasses import dataclass, field, replace

import htpy as h

from copas.activities.drills.question_link import QuestionLink
from copas.exercises.base import Answer, Question
from copas.exercises.drills.dice import Dice
from copas.exercises.drills.kinds import DRILLS
from copas.exercises.ending import drawing, wording
from copas.exercises.ending.attempt import Attempt
from copas.i18n import Translator
from copas.records.drills import DrillRecord
from copas.records.mistakes import MistakeQueue
from copas.ui import controls
from copas.ui.action import Action


@dataclass(frozen=True)
class QuestionExercise:
    question: Question
    attempt: Answer
    hinted: bool = False

    @property
    def is_finished(self) -> bool:
        return self.attempt.done

    @property
    def is_right(self) -> bool | None:
        """None until that is known."""
        return self.question.is_right(self.attempt) if self.attempt.done else None

    def act(self, action: Action) -> "QuestionExercise":
        if action.name == "hint" and not self.is_finished:
            return replace(self, hinted=True)
        return replace(self, attempt=self.question.act(self.attempt, action))

    def prompt(self, t: Translator) -> str:
        return self.question.prompt(t)

    def picture(self, t: Translator) -> h.Node:
        return self.question.view(self.attempt, t)

    def message(self, t: Translator) -> h.Node:
        if self.is_finished:
            return self.question.verdict(self.attempt, t)
        return self.hinted and controls.notice(self.question.hint(t))

    def control(self, t: Translator) -> h.Node:
        return controls.button(t("Hint"), "hint", muted=self.hinted)


@dataclass(frozen=True)
class EndingExercise:
    attempt: Attempt

    @property
    def is_finished(self) -> bool:
        return self.attempt.solved

    @property
    def is_right(self) -> bool | None:
        """A slip counts at once, though the learner plays on until the goal is met."""
        if self.attempt.mistakes or self.attempt.saw_solution:
            return False
        return True if self.attempt.solved else None

    def act(self, action: Action) -> "EndingExercise":
        return replace(self, attempt=self.attempt.act(action))

    def prompt(self, t: Translator) -> str:
        return wording.goal_text(self.attempt.ending, t)

    def picture(self, t: Translator) -> h.Node:
        return drawing.board(self.attempt, t)

    def message(self, t: Translator) -> h.Node:
        if self.is_right:
            return controls.notice(t("Solved! Against perfect play, you can't do better."), "right")
        if self.is_finished:
            return controls.notice(t("Solved, with some help. Try another on your own."), "right")
        rule = t("You can see every hand, and the others all play against you.")
        return drawing.message(self.attempt, t) or h.p(".muted")[rule]

    def control(self, t: Translator) -> h.Node:
        return drawing.control(self.attempt, t)


Exercise = QuestionExercise | EndingExercise


def exercise_for(asked: QuestionLink) -> Exercise:
    made = DRILLS[asked.kind].make(Dice(asked.number))
    if isinstance(made, Question):
        return QuestionExercise(made, Answer())
    return EndingExercise(Attempt.at(made))


@dataclass(frozen=True)
class DrillsPage:
    asked: QuestionLink
    exercise: Exercise
    record: DrillRecord
    seed: int  # draws the next question
    by_next: bool = False  # the reader pressed Next, so focus moves to the new question
    bad_link: str = ""
    counted: bool = False  # this very attempt is in the record
    mistakes: MistakeQueue = field(default_factory=MistakeQueue)

    @property
    def is_repeat(self) -> bool:
        """Answered before a reload, on an earlier visit or in another tab."""
        return not self.counted and self.asked.question in self.record.answered
