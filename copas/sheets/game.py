"""A game as it was written down, including any rounds that a correction left after the burst."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from copas.engine.rules import STANDARD, Rules
from copas.engine.scoresheet import Scoresheet


class WrittenRound(NamedTuple):
    """One round: the copas by seat, and the seat that took every trick."""

    copas: tuple[int, ...]
    sweeper: int | None = None

    def cells(self) -> list[str]:
        return [f"{n}*" if seat == self.sweeper else str(n) for seat, n in enumerate(self.copas)]


@lru_cache(maxsize=4096)  # years of games on a pad repeat the same rounds
def _check_round(entry: WrittenRound, seats: int) -> None:
    Scoresheet(map(str, range(seats))).add(*entry)


@dataclass(frozen=True)
class WrittenGame:
    """Raises the engine's errors if a name, the dealer or any round is impossible."""

    players: tuple[str, ...]
    rules: Rules = STANDARD
    rules_name: str = ""
    first_dealer: int = 0
    entries: tuple[WrittenRound, ...] = ()
    started: date | None = None

    def __post_init__(self) -> None:
        seats = len(self._blank_sheet().players)
        for entry in set(self.entries):
            _check_round(entry, seats)

    @cached_property
    def sheet(self) -> Scoresheet:
        return self._blank_sheet().add_until_burst(self.entries)

    @property
    def set_aside(self) -> tuple[WrittenRound, ...]:
        """The rounds after the burst. They count again if a correction undoes it."""
        return self.entries[len(self.sheet.rounds) :]

    def with_round(self, index: int, entry: WrittenRound) -> "WrittenGame":
        """Replace a round or, at the index after the last, add one."""
        return replace(self, entries=(*self.entries[:index], entry, *self.entries[index + 1 :]))

    def without_round(self, index: int) -> "WrittenGame":
        return replace(self, entries=self.entries[:index] + self.entries[index + 1 :])

    def _blank_sheet(self) -> Scoresheet:
        return Scoresheet(self.players, self.rules, first_dealer=self.first_dealer)
