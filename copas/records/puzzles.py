"""The reader's latest answer to each puzzle. There are only so many, so its size is bounded."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from copas.records.storage import Slot, expect

_ANSWER: Final = "[0-9]{1,9}[+-]"  # a puzzle's number, and whether it was right


@dataclass(frozen=True)
class PuzzleRecord:
    """Numbers that this release does not have are kept, for the release that does."""

    answers: Mapping[int, bool] = field(default_factory=dict)  # the latest last

    def after(self, number: int, *, right: bool) -> "PuzzleRecord":
        earlier = {each: was for each, was in self.answers.items() if each != number}
        return PuzzleRecord({**earlier, number: right})

    @property
    def saved(self) -> dict[str, str]:
        """Nothing, until there is something to keep."""
        return PUZZLES.write(self) if self.answers else {}


def _encode(record: PuzzleRecord) -> dict[str, Any]:
    marked = (f"{number}{'+' if right else '-'}" for number, right in record.answers.items())
    return {"answers": "".join(marked)}


def _decode(data: dict[str, Any]) -> PuzzleRecord:
    text = expect(data["answers"], str)
    if not re.fullmatch(f"(?:{_ANSWER})*+", text):
        raise ValueError("not answers to puzzles")
    return PuzzleRecord({int(each[:-1]): each[-1] == "+" for each in re.findall(_ANSWER, text)})


def _merge(brought: PuzzleRecord, here: PuzzleRecord) -> PuzzleRecord:
    new = {number: right for number, right in brought.answers.items() if number not in here.answers}
    return PuzzleRecord({**new, **here.answers})


PUZZLES: Final = Slot("copas.puzzles", 1, _encode, _decode, _merge)
