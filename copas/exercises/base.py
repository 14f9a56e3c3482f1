"""What every question is, and the three ways to answer: one tap, a selection or an order."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import htpy as h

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


class Question(ABC):
    """Answered by one tap. It holds no state: the caller keeps an `Attempt`."""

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
        """The picture and its controls. A done answer shows the solution and has no controls."""

    @abstractmethod
    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        """What is wrong with a wrong answer."""

    @abstractmethod
    def reasons(self, t: Translator) -> list[str]:
        """The solution, and why."""

    def act(self, answer: Answer, action: Action) -> Answer:
        """The answer itself, if the action makes no sense here."""
        if answer.done:
            return answer
        if action.name == ANSWER and action.value in self.options:
            return self._pick(answer, action.value)
        return answer

    def is_right(self, answer: Answer) -> bool:
        return answer.done and answer.picked == self.solution

    def verdict(self, answer: Answer, t: Translator) -> h.Node:
        """Right or wrong, and why. Nothing until the answer is done."""
        if not answer.done:
            return None
        if self.is_right(answer):
            return controls.notice(h.p[h.b[t("Right!")], " ", " ".join(self.reasons(t))], "right")
        mistakes = " ".join(self.what_is_wrong(answer, t))
        why = h.p[" ".join(self.correction(t)), self.further_reading(t)]
        return controls.notice([h.p[h.b[t("Not quite.")], " ", mistakes], why], "wrong")

    def correction(self, t: Translator) -> list[str]:
        """The reasons, as they follow the mistakes."""
        return self.reasons(t)

    def further_reading(self, t: Translator) -> h.Node:
        """Follows the reasons after a wrong answer."""
        return None

    def _pick(self, answer: Answer, option: str) -> Answer:
        return Answer((option,), done=True)


class Selection(Question):
    """Answered by switching any number of options on, then "check"."""

    def act(self, answer: Answer, action: Action) -> Answer:
        if action.name == CHECK and not answer.done:
            return Answer(answer.picked, done=True)
        return super().act(answer, action)

    def is_right(self, answer: Answer) -> bool:
        return answer.done and set(answer.picked) == set(self.solution)

    def _pick(self, answer: Answer, option: str) -> Answer:
        # In one order, so that the same picture is the same state.
        picked = _toggled(answer.picked, option)
        return Answer(tuple(each for each in self.options if each in picked))


class Ordering(Question):
    """Answered by tapping every option in turn. A second tap takes one back."""

    def _pick(self, answer: Answer, option: str) -> Answer:
        picked = _toggled(answer.picked, option)
        return Answer(picked, done=len(picked) == len(self.options))


def _toggled(picked: tuple[str, ...], option: str) -> tuple[str, ...]:
    if option in picked:
        return tuple(each for each in picked if each != option)
    return (*picked, option)
