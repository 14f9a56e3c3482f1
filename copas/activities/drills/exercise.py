"""A question or an ending in progress, behind one face."""

from dataclasses import dataclass, replace

import htpy as h

from copas.activities.base import Action
from copas.activities.drills.chance import Chance
from copas.activities.drills.drill import all_drills
from copas.activities.drills.ticket import Ticket
from copas.activities.ending import attempt as ending_attempt
from copas.activities.ending import drawing, wording
from copas.activities.parts import controls
from copas.activities.questions.base import Attempt, Question
from copas.i18n import Translator


@dataclass(frozen=True)
class Answering:
    question: Question
    attempt: Attempt
    hinted: bool = False

    @property
    def is_finished(self) -> bool:
        return self.attempt.done

    @property
    def is_right(self) -> bool | None:
        """None until that is known."""
        return self.question.is_right(self.attempt) if self.attempt.done else None

    def act(self, action: Action) -> "Answering":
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
class Playing:
    attempt: ending_attempt.Attempt

    @property
    def is_finished(self) -> bool:
        return self.attempt.solved

    @property
    def is_right(self) -> bool | None:
        """A slip counts at once, though the learner plays on until the goal is met."""
        if self.attempt.mistakes or self.attempt.saw_solution:
            return False
        return True if self.attempt.solved else None

    def act(self, action: Action) -> "Playing":
        return Playing(self.attempt.act(action))

    def prompt(self, t: Translator) -> str:
        return wording.goal_text(self.attempt.ending, t)

    def picture(self, t: Translator) -> h.Node:
        return drawing.board(self.attempt, t)

    def message(self, t: Translator) -> h.Node:
        if self.is_right:
            return controls.notice(t("Solved! Against the best play, nobody does better."), "right")
        if self.is_finished:
            return controls.notice(t("Solved, with some help. Try another on your own."), "right")
        rule = t("Every hand is open, and the others all play against you.")
        return drawing.message(self.attempt, t) or h.p(".muted")[rule]

    def control(self, t: Translator) -> h.Node:
        return drawing.control(self.attempt, t)


Exercise = Answering | Playing


def exercise_for(ticket: Ticket) -> Exercise:
    made = all_drills()[ticket.kind].make(Chance(ticket.number))
    if isinstance(made, Question):
        return Answering(made, Attempt())
    return Playing(ending_attempt.Attempt.at(made))
