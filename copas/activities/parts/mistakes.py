"""The one queue of mistakes, which games, drills and the course's checks all add to.

It holds positions and dates. What was right is worked out again each time that one is asked.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

import htpy as h

from copas.activities import formulas
from copas.activities.parts.links import BadLink, read_fields, write_fields
from copas.activities.storage import Slot, expect
from copas.i18n import Translator

MAX_MISTAKES_KEPT: Final = 100  # besides those of checks, which the course's own length bounds
CHECK, DRILL, GAME = "check", "drill", "game"  # a position starts with its source and a "/"
NEW: Final = ""  # or else the day when it is due, a space, and the right answers in a row
_LINK_VERSION: Final = "1"
_MOST_STORED: Final = 2 * MAX_MISTAKES_KEPT
_POSITION: Final = "[a-z]+/[A-Za-z0-9./-]{1,500}"
_STANDING: Final = "(?:[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9])?"


@dataclass(frozen=True)
class MistakeQueue:
    """Positions that this release cannot ask are kept, for the release that can."""

    standings: Mapping[str, str] = field(default_factory=dict)  # by position, the oldest first

    def adding(self, position: str) -> "MistakeQueue":
        """One that is already here keeps its standing."""
        if position in self.standings:
            return self
        return _within_limit({**self.standings, position: NEW})

    def saved(self) -> dict[str, str]:
        """Nothing, until there is something to keep."""
        return MISTAKES.write(self) if self.standings else {}


def _within_limit(standings: Mapping[str, str]) -> MistakeQueue:
    counted = [position for position in standings if not position.startswith(CHECK)]
    dropped = set(counted[:-MAX_MISTAKES_KEPT])
    kept = [(position, each) for position, each in standings.items() if position not in dropped]
    return MistakeQueue(dict(kept[-_MOST_STORED:]))


def _decode(data: dict[str, Any]) -> MistakeQueue:
    standings = expect(data["positions"], dict)
    if len(standings) > _MOST_STORED:
        raise ValueError(f"a queue holds at most {_MOST_STORED} positions")
    for position, standing in standings.items():
        if not (re.fullmatch(_POSITION, position) and re.fullmatch(_STANDING, standing)):
            raise ValueError(f"{position!r:.40} is not a position with its standing")
    return MistakeQueue(standings)


def _merge(brought: MistakeQueue, here: MistakeQueue) -> MistakeQueue:
    new = {key: each for key, each in brought.standings.items() if key not in here.standings}
    return _within_limit({**new, **here.standings})


MISTAKES: Final = Slot(
    "copas.mistakes", 1, lambda queue: {"positions": dict(queue.standings)}, _decode, _merge
)


def stored_mistakes(stored: Mapping[str, str], otherwise: MistakeQueue) -> MistakeQueue:
    return MISTAKES.read(stored) or otherwise


def queue_link(queue: MistakeQueue, t: Translator) -> h.Node:
    """Offered while there are new ones. Nothing ever opens the queue unasked."""
    new = sum(standing == NEW for standing in queue.standings.values())
    return _invitation(new, t, href="mistakes.html")


def adding_link(positions: Sequence[str], t: Translator) -> h.Node:
    """For a picture that cannot reach the reader's storage."""
    link = write_fields({"add": "_".join(positions), "v": _LINK_VERSION})
    return _invitation(len(positions), t, href=f"mistakes.html#{link}", target="_blank")


def _invitation(count: int, t: Translator, **link: str) -> h.Node:
    label = t.plural("Have another go at {n} mistake", "Have another go at {n} mistakes", count)
    return count > 0 and h.p[h.a(link)[label]]


def linked_positions(link: str) -> list[str]:
    """Raises ValueError."""
    positions = read_fields(link, _LINK_VERSION)["add"].split("_")
    if not all(re.fullmatch(_POSITION, each) and each.startswith(GAME) for each in positions):
        raise BadLink("not positions from a game")
    return positions


def stored_standings() -> formulas.Fact[Mapping[str, str]]:
    """For the build's pictures. The shape leaves room for one more."""
    shape = {
        "version": str(MISTAKES.version),
        "positions": rf'\{{("{_POSITION}":"{_STANDING}",?){{0,{_MOST_STORED - 1}}}\}}',
    }
    return formulas.lookup(formulas.stored(MISTAKES.key, shape), "positions", {})
