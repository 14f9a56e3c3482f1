"""The streak, the kinds to bring back and the latest questions. Its size is bounded."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from copas.records.storage import Slot, expect, expect_below

# The same for every reader, so that a click on the page's first picture means what it showed.
OPENING_QUESTION = "trick/30"
# "Which card?" asks for puzzles by number. Links also name the first 200 by a seed.
WHICH_CARD, PUZZLE = "card", "puzzle"
MAX_ANSWERED = 100  # no history: it only stops a reload or Back from counting an answer twice
_LONGEST_QUESTION = 50  # a kind, a slash and a number, as in a link
_RIGHT_ANSWERS_TO_CLEAR = 2
_LONGEST_STREAK = 999_999


@dataclass(frozen=True)
class DrillRecord:
    streak: int = 0
    best: int = 0
    owed: Mapping[str, int] = field(default_factory=dict)  # right answers still wanted, by kind
    answered: tuple[str, ...] = ()  # as "kind/number", the first to be forgotten first

    def after(self, question: str, *, right: bool) -> "DrillRecord":
        kind = drill_of(question.partition("/")[0])
        streak = min(self.streak + 1, _LONGEST_STREAK) if right else 0
        left = self.owed.get(kind, 0) - 1 if right else _RIGHT_ANSWERS_TO_CLEAR
        owed = {each: count for each, count in {**self.owed, kind: left}.items() if count > 0}
        return DrillRecord(
            streak, max(self.best, streak), owed, _latest([*self.answered, question])
        )


def drill_of(kind: str) -> str:
    """The kind that the menu and the record know a question by."""
    return WHICH_CARD if kind == PUZZLE else kind


def _latest(questions: Iterable[str]) -> tuple[str, ...]:
    """The opening question is never forgotten, because every visit asks it again."""
    opening_last = sorted(dict.fromkeys(questions), key=lambda each: each == OPENING_QUESTION)
    return tuple(opening_last[-MAX_ANSWERED:])


def _encode(record: DrillRecord) -> dict[str, Any]:
    return {
        "streak": record.streak,
        "best": record.best,
        "owed": dict(record.owed),
        "answered": record.answered,
    }


def _decode(data: dict[str, Any]) -> DrillRecord:
    # Kinds that this release does not know are kept, for the one that does.
    owed = {kind: _count(count) for kind, count in expect(data["owed"], dict).items()}
    answered = [expect(each, str) for each in expect(data.get("answered", []), list)]
    expect_below(_LONGEST_QUESTION + 1, max(map(len, answered), default=0))
    return DrillRecord(_count(data["streak"]), _count(data["best"]), owed, tuple(answered))


def _count(value: object) -> int:
    return expect_below(_LONGEST_STREAK + 1, value)


def _merge(brought: DrillRecord, here: DrillRecord) -> DrillRecord:
    owed = {kind: max(count, here.owed.get(kind, 0)) for kind, count in brought.owed.items()}
    known = set(here.answered)
    new = [question for question in brought.answered if question not in known]
    return DrillRecord(
        max(brought.streak, here.streak),
        max(brought.best, here.best),
        {**here.owed, **owed},
        (*new, *here.answered),
    )


RECORD = Slot("copas.drills", 1, _encode, _decode, _merge)
