"""Which question is asked, how a link names it, and which one comes next."""

from dataclasses import dataclass

from copas.exercises.drills.dice import Dice
from copas.exercises.drills.kinds import DRILLS
from copas.records.drills import DrillRecord
from copas.records.links import read_path

_VERSION = 1
_NUMBERS = 10**9
_LINK = rf"{_VERSION}/({'|'.join(DRILLS)})(?:/([0-9]{{1,9}})(/only)?)?"


@dataclass(frozen=True)
class QuestionLink:
    kind: str
    number: int  # the question's seed
    only: bool = False  # whether the next question is of the same kind

    @property
    def question(self) -> str:
        return f"{self.kind}/{self.number}"

    def __str__(self) -> str:
        return f"{_VERSION}/{self.question}" + ("/only" if self.only else "")

    @classmethod
    def asking(cls, question: str) -> "QuestionLink":
        kind, number = question.split("/")
        return cls(kind, int(number))


def read_link(link: str, dice: Dice) -> QuestionLink:
    """A link without a number, such as `1/bonus`, starts a run of that kind."""
    kind, number, only = read_path(link, _LINK)
    return QuestionLink(kind, int(number), bool(only)) if number else one_of(kind, dice)


def one_of(kind: str, dice: Dice) -> QuestionLink:
    return QuestionLink(kind, dice.below(_NUMBERS), only=True)


def mixed_after(last: str, record: DrillRecord, dice: Dice) -> QuestionLink:
    """A missed kind, unless one was just asked: so it comes back soon, but never crowds the mix."""
    others = [kind for kind in DRILLS if kind != last]
    missed = [kind for kind in others if kind in record.owed]
    usual = [kind for kind in others if DRILLS[kind].mixed]
    kinds = missed if missed and last not in record.owed else usual
    return QuestionLink(dice.pick(kinds), dice.below(_NUMBERS))
