"""The course's stars and missed checks, by step id, as the backup reads and merges them.

The short course has no Python, so `progress.js` is what keeps them while a reader learns.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from copas.records.storage import Slot, expect, expect_below

MAX_STARS = 3
MAX_MISTAKES = 2  # more cost nothing further


@dataclass(frozen=True)
class Progress:
    """Ids that this release does not know are kept, for the release that does."""

    stars: Mapping[str, int] = field(default_factory=dict)  # the best so far
    missed: tuple[str, ...] = ()  # steps of a check that last needed help
    last: str = ""  # the step finished most recently
    causes: Mapping[str, str] = field(default_factory=dict)  # the lesson behind each miss
    # Help had on the open step. It is stored, so that a reload is no fresh start.
    helped: str = ""
    mistakes: int = 0


def _encode(progress: Progress) -> dict[str, Any]:
    always = ("stars", "missed", "last")
    return {name: value for name, value in vars(progress).items() if value or name in always}


def _decode(data: dict[str, Any]) -> Progress:
    stars, causes = expect(data["stars"], dict), expect(data.get("causes", {}), dict)
    if not all(1 <= expect(count, int) <= MAX_STARS for count in stars.values()):
        raise ValueError(f"a step earns 1 to {MAX_STARS} stars")
    return Progress(
        stars,
        tuple(sorted({expect(name, str) for name in expect(data["missed"], list)})),
        expect(data["last"], str),
        {name: expect(lesson, str) for name, lesson in causes.items()},
        expect(data.get("helped", ""), str),
        expect_below(MAX_MISTAKES + 1, data.get("mistakes", 0)),
    )


def _merge(brought: Progress, here: Progress) -> Progress:
    """No star is lost. A miss stays, unless the other side has more stars there and no miss."""
    better = {name: n for name, n in brought.stars.items() if n > here.stars.get(name, 0)}
    stars = {**here.stars, **better}
    missed = _not_outdone(brought, here) | _not_outdone(here, brought)
    overcome = {*brought.missed, *here.missed} - missed
    causes = {**brought.causes, **here.causes}
    # The place in the course comes from the file only if that has all the stars here, and more.
    leading = brought if here.stars != stars == brought.stars else here
    return replace(
        leading,
        stars=stars,
        missed=tuple(sorted(missed)),
        causes={name: lesson for name, lesson in causes.items() if name not in overcome},
    )


def _not_outdone(one: Progress, other: Progress) -> set[str]:
    return {
        name
        for name in one.missed
        if name in other.missed or other.stars.get(name, 0) <= one.stars.get(name, 0)
    }


PROGRESS = Slot("copas.course", 1, _encode, _decode, _merge)
