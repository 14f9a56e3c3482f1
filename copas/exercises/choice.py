"""Questions answered by choosing among options: with one tap, a selection or an order."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self

import htpy as h
from markupsafe import Markup

from copas.exercises.question import Attempt, Question, QuestionView, hint_button
from copas.i18n import Translator
from copas.ui import controls
from copas.ui.action import Action

ANSWER = "answer"
CHECK = "check"


@dataclass(frozen=True)
class Answer:
    """The options tapped so far, in order. Once `done`, it can be marked."""

    picked: tuple[str, ...] = ()
    done: bool = False


class ChoiceQuestion(Question):
    """Answered by one tap. Each kind fills in the abstract methods."""

    @property
    @abstractmethod
    def options(self) -> tuple[str, ...]:
        """The values that the action "answer" may carry."""

    @property
    @abstractmethod
    def solution(self) -> tuple[str, ...]:
        """The right options, as the engine has them."""

    @abstractmethod
    def prompt(self, t: Translator) -> str: ...

    @abstractmethod
    def hint(self, t: Translator) -> str:
        """The rule to apply, without the answer."""

    @abstractmethod
    def view(self, answer: Answer, t: Translator) -> h.Node:
        """The picture and its controls. Once the answer is done, it is marked and has none."""

    @abstractmethod
    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        """Sentences about a wrong answer."""

    @abstractmethod
    def reasons(self, t: Translator) -> list[str]:
        """The solution, and why."""

    def begin(self, hints: tuple[str, ...] = (), *, one_try: bool = False) -> "ChoiceAttempt":
        return ChoiceAttempt(self, one_try, own_hints=hints)

    def act(self, answer: Answer, action: Action) -> Answer:
        """An unfinished answer after the action, or this very one if that is no tap on it."""
        is_tap = action.name == ANSWER and action.value in self.options
        return self._pick(answer, action.value) if is_tap else answer

    def is_right(self, answer: Answer) -> bool:
        return answer.done and answer.picked == self.solution

    def verdict(self, answer: Answer, t: Translator) -> h.Node:
        """Whether a finished answer is right or wrong, and why."""
        if self.is_right(answer):
            return controls.notice(h.p[h.b[t("Right!")], " ", " ".join(self.reasons(t))], "right")
        wrong = h.p[h.b[t("Not quite.")], " ", " ".join(self.what_is_wrong(answer, t))]
        return controls.notice([wrong, h.p[self.correction(t)]], "wrong")

    def correction(self, t: Translator) -> h.Node:
        """The reasons, as they are given after a wrong answer."""
        return " ".join(self.reasons(t))

    def _pick(self, answer: Answer, option: str) -> Answer:
        return Answer((option,), done=True)


class Selection(ChoiceQuestion):
    """Answered by switching any number of options on, then "check"."""

    def act(self, answer: Answer, action: Action) -> Answer:
        if action.name == CHECK:
            return Answer(answer.picked, done=True)
        return super().act(answer, action)

    def is_right(self, answer: Answer) -> bool:
        return answer.done and set(answer.picked) == set(self.solution)

    def _pick(self, answer: Answer, option: str) -> Answer:
        # In one order, so that the same picture is the same state.
        picked = _toggled(answer.picked, option)
        return Answer(tuple(each for each in self.options if each in picked))


class Ordering(ChoiceQuestion):
    """Answered by tapping every option in turn. A second tap takes one back."""

    def _pick(self, answer: Answer, option: str) -> Answer:
        picked = _toggled(answer.picked, option)
        return Answer(picked, done=len(picked) == len(self.options))


def _toggled(picked: tuple[str, ...], option: str) -> tuple[str, ...]:
    if option in picked:
        return tuple(each for each in picked if each != option)
    return (*picked, option)


@dataclass(frozen=True)
class ChoiceAttempt(Attempt):
    """Takes `answer`, `check`, `hint` and `undo`. With only one try, no hint gives the solution."""

    question: ChoiceQuestion
    one_try: bool
    answer: Answer = field(default_factory=Answer)
    shows_solution: bool = False

    @property
    def solved(self) -> bool:
        return self.question.is_right(self.answer)

    @property
    def is_finished(self) -> bool:
        return self.answer.done if self.one_try else self.solved

    def act(self, action: Action) -> Self:
        if self.answer.done or self.shows_solution:
            again = action.name == "undo" and not self.is_finished
            return replace(self, answer=Answer(), shows_solution=False) if again else self
        if action.name == "hint" and self._has_hint_left:
            return replace(self, hints_used=self.hints_used + 1)
        if action.name == "hint" and not self.one_try:
            return replace(self, shows_solution=True, saw_solution=True)
        answer = self.question.act(self.answer, action)
        if answer is self.answer:
            return self
        wrong = answer.done and not self.question.is_right(answer)
        return replace(self, answer=answer, mistakes=self.mistakes + wrong)

    def view(self, t: Translator) -> QuestionView:
        question, shown = self.question, self.answer
        if self.shows_solution:
            shown = Answer(question.solution, done=True)
            message = controls.notice(" ".join(question.reasons(t)))
            control = controls.button(t("Now you do it"), "undo", primary=True, data_focus="now")
        elif shown.done:
            message = question.verdict(shown, t)
            control = controls.button(t("Try again"), "undo", primary=True, data_focus=True)
        else:
            hints = ["", *map(t, self.own_hints), question.hint(t)]
            message, spent = controls.notice(hints[self.hints_used]), not self._has_hint_left
            control = hint_button(
                t, gives_solution=spent and not self.one_try, muted=spent and self.one_try
            )
        return QuestionView(question.prompt(t), _picture(question, shown, t), message, control)

    @property
    def _has_hint_left(self) -> bool:
        return self.hints_used <= len(self.own_hints)


@lru_cache(maxsize=128)
def _picture(question: ChoiceQuestion, answer: Answer, t: Translator) -> Markup:
    """Cached, because the build comes to each picture again after every hint."""
    return Markup(h.fragment[question.view(answer, t)])
