"""Which question is asked, how a link names it, and which one comes next."""

import re
from dataclasses import dataclass

from copas.activities.drills.chance import Chance
from copas.activities.drills.drill import all_drills
from copas.activities.drills.record import Record
from copas.activities.parts.links import BadLink

_VERSION = 1
_NUMBERS = 10**9
_LINK = re.compile(rf"{_VERSION}/([a-z-]{{1,40}})(?:/([0-9]{{1,9}})(/only)?)?")


@dataclass(frozen=True)
class Ticket:
    kind: str
    number: int  # the question's seed
    only: bool = False  # whether the next question is of the same kind

    @property
    def question(self) -> str:
        return f"{self.kind}/{self.number}"

    def __str__(self) -> str:
        return f"{_VERSION}/{self.question}" + ("/only" if self.only else "")

    @classmethod
    def asking(cls, question: str) -> "Ticket":
        kind, number = question.split("/")
        return cls(kind, int(number))


def read_ticket(link: str, chance: Chance) -> Ticket:
    """A link without a number, such as `1/bonus`, starts a run of that kind."""
    match = _LINK.fullmatch(link)
    if not match or match[1] not in all_drills():
        raise BadLink(f"not a link to a drill: {link!r:.60}")
    kind, number, only = match.groups()
    return Ticket(kind, int(number), bool(only)) if number else one_of(kind, chance)


def one_of(kind: str, chance: Chance) -> Ticket:
    return Ticket(kind, chance.below(_NUMBERS), only=True)


def mixed_after(last: str, record: Record, chance: Chance) -> Ticket:
    """A missed kind, unless one was just asked: so it comes back soon, but never crowds the mix."""
    others = [drill for drill in all_drills().values() if drill.kind != last]
    missed = [drill for drill in others if drill.kind in record.owed]
    usual = [drill for drill in others if drill.mixed]
    drills = missed if missed and last not in record.owed else usual
    return Ticket(chance.pick(drills).kind, chance.below(_NUMBERS))
