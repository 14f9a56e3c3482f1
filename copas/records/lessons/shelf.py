"""The lessons that a reader keeps in this browser."""

import json
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, Final

from copas.game.lesson import Lesson
from copas.records.lessons.fields import Fields, from_fields, to_fields
from copas.records.storage import Slot, expect


@dataclass(frozen=True, eq=False)
class KeptLesson:
    """Its fields are worked out once, as every letter typed saves the whole shelf."""

    lesson: Lesson

    @cached_property
    def fields(self) -> Fields:
        return to_fields(self.lesson)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, KeptLesson) and self.fields == other.fields


@dataclass(frozen=True)
class Shelf:
    kept: Mapping[str, KeptLesson] = field(default_factory=dict)  # by id, the oldest first

    def get(self, name: str) -> Lesson | None:
        return self.kept[name].lesson if name in self.kept else None

    def with_lesson(self, name: str, lesson: Lesson) -> "Shelf":
        return Shelf({**self.kept, name: KeptLesson(lesson)})

    def without(self, name: str) -> "Shelf":
        return Shelf({each: kept for each, kept in self.kept.items() if each != name})

    def adding(self, lesson: Lesson) -> tuple["Shelf", str]:
        """With the lesson's id. One that is already here is not added again."""
        new = KeptLesson(lesson)
        if known := next((name for name, kept in self.kept.items() if kept == new), None):
            return self, known
        first = zlib.crc32(json.dumps(new.fields).encode())
        name = next(f"{n:x}" for n in count(first) if f"{n:x}" not in self.kept)
        return Shelf({**self.kept, name: new}), name

    def about(self, lesson: Lesson) -> str | None:
        """The id of the latest lesson on the same cards, from the same seat."""

        def subject(each: Lesson) -> object:
            return each.seat, each.before, [noted.round_ for noted in each.rounds]

        alike = (
            name
            for name in reversed([*self.kept])
            if subject(self.kept[name].lesson) == subject(lesson)
        )
        return next(alike, None)


def _encode(shelf: Shelf) -> dict[str, Any]:
    return {"lessons": {name: kept.fields for name, kept in shelf.kept.items()}}


def _decode(data: dict[str, Any]) -> Shelf:
    lessons = expect(data["lessons"], dict)
    if not all(re.fullmatch(r"[0-9a-f]{1,16}", name) for name in lessons):
        raise ValueError("not a lesson's id")
    return Shelf({name: KeptLesson(from_fields(fields)) for name, fields in lessons.items()})


def _merge(brought: Shelf, here: Shelf) -> Shelf:
    """A lesson that was edited on both sides is kept twice."""
    for name, kept in brought.kept.items():
        if name in here.kept or kept in here.kept.values():
            here, _ = here.adding(kept.lesson)
        else:
            here = Shelf({**here.kept, name: kept})
    return here


SHELF: Final = Slot("copas.lessons", 1, _encode, _decode, _merge)
