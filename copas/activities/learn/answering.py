"""One learner's way through a question: staged hints, and another try after a wrong answer."""

from dataclasses import dataclass, field, replace

from copas.exercises.base import Answer, Question
from copas.ui.action import Action


@dataclass(frozen=True)
class Answering:
    """Counts mistakes as an ending's attempt does."""

    question: Question
    own_hints: tuple[str, ...] = ()  # untranslated; before the question's rule and its solution
    attempt: Answer = field(default_factory=Answer)
    shows_solution: bool = False
    mistakes: int = 0
    hints_used: int = 0

    @property
    def solved(self) -> bool:
        return self.question.is_right(self.attempt)

    @property
    def hint_stages(self) -> int:
        return len(self.own_hints) + 2

    @property
    def is_choosing(self) -> bool:
        return not (self.attempt.done or self.shows_solution)

    def act(self, action: Action) -> "Answering":
        if not self.is_choosing:
            again = action.name == "undo" and not self.solved
            return replace(self, attempt=Answer(), shows_solution=False) if again else self
        if action.name == "hint":
            used = min(self.hints_used + 1, self.hint_stages)
            return replace(self, hints_used=used, shows_solution=used == self.hint_stages)
        attempt = self.question.act(self.attempt, action)
        if attempt is self.attempt:
            return self
        wrong = attempt.done and not self.question.is_right(attempt)
        return replace(self, attempt=attempt, mistakes=self.mistakes + wrong)
