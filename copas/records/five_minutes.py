"""How far the reader has come with a day's five minutes. The deal of the day is in its journal."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Final

from copas.records.daily.deals import read_day
from copas.records.storage import Slot, expect_below

_MOST: Final = 1000


@dataclass(frozen=True)
class FiveMinutes:
    day: date
    mistakes: int = 0  # answered
    puzzles: int = 0


def _encode(done: FiveMinutes) -> dict[str, Any]:
    return {"day": str(done.day), "mistakes": done.mistakes, "puzzles": done.puzzles}


def _decode(data: dict[str, Any]) -> FiveMinutes:
    counts = (expect_below(_MOST, data[name]) for name in ("mistakes", "puzzles"))
    return FiveMinutes(read_day(data["day"]), *counts)


def _merge(brought: FiveMinutes, here: FiveMinutes) -> FiveMinutes:
    if brought.day != here.day:
        return max(brought, here, key=lambda each: each.day)
    mistakes, puzzles = max(brought.mistakes, here.mistakes), max(brought.puzzles, here.puzzles)
    return FiveMinutes(here.day, mistakes, puzzles)


FIVE_MINUTES: Final = Slot("copas.five-minutes", 1, _encode, _decode, _merge)
