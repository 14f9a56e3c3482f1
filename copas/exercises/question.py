"""The one protocol for questions: begin an attempt, apply actions to it, judge it and draw it.

>>> from copas.engine.trick import Trick
>>> from copas.exercises.trick import WhoTakes
>>> attempt = WhoTakes(Trick.of("QS JS 6S AH")).begin()
>>> attempt.act(Action("answer", "JS")).is_right
True
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple, Self

import htpy as h

from copas.i18n import Translator
from copas.ui import controls
from copas.ui.action import Action


class QuestionView(NamedTuple):
    """An attempt as HTML, in parts that each page arranges in its own way."""

    task: str
    picture: h.Node
    message: h.Node  # a hint or a verdict, if there is one
    control: h.Node  # for an unfinished attempt; after that, the page says how to go on


@dataclass(frozen=True, kw_only=True)
class Attempt(ABC):
    """All that the reader has done with one question so far."""

    own_hints: tuple[str, ...] = ()  # a lesson's, untranslated; they come before the question's
    hints_used: int = 0  # for the choice now to be made
    mistakes: int = 0
    saw_solution: bool = False

    @abstractmethod
    def act(self, action: Action) -> Self:
        """The attempt after the action, or this very one if the action makes no sense here."""

    @abstractmethod
    def view(self, t: Translator) -> QuestionView: ...

    @property
    @abstractmethod
    def solved(self) -> bool:
        """Whether the reader has reached the right answer, with help or without."""

    @property
    def is_finished(self) -> bool:
        """Whether nothing is left to do."""
        return self.solved

    @property
    def is_right(self) -> bool | None:
        """The verdict, or None until there is one. A mistake or the solution settles it at once."""
        if self.mistakes or self.saw_solution:
            return False
        return True if self.solved else None


class Question(ABC):
    """Something to ask. It never changes: what the reader does is in an `Attempt`."""

    @abstractmethod
    def begin(self, hints: tuple[str, ...] = (), *, one_try: bool = False) -> Attempt:
        """A fresh attempt, with a lesson's own `hints`.

        With `one_try`, a wrong choice finishes it. An ending is always played on to its goal.
        """


def hint_button(t: Translator, *, gives_solution: bool, muted: bool = False) -> h.Element:
    label = t("Show the solution") if gives_solution else t("Hint")
    return controls.button(label, "hint", muted=muted)
