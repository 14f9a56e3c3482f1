"""All that the server keeps of a table, and what it knows of the phones around it."""

from dataclasses import dataclass
from typing import Literal

from copas.activities.together.settings import TableSettings
from copas.game.game import Game

TableFault = Literal[
    "no_name", "long_name", "name_taken", "crowded", "seat_taken", "saw_a_hand",
    "bad_setting", "too_many_tables", "not_saved", "moved_on",
]  # fmt: skip


class TableRefusal(Exception):
    def __init__(self, fault: TableFault) -> None:
        super().__init__(fault)
        self.fault = fault


@dataclass(frozen=True)
class Person:
    key: str  # a digest of their phone's secret
    name: str
    seat: int | None = None  # given when a game starts
    stood_in: bool = False  # a bot plays their seat until they are back
    ready: bool = False  # for the next round

    @property
    def plays(self) -> bool:
        return self.seat is not None and not self.stood_in


@dataclass(frozen=True)
class Attendance:
    """What is true of a table only while the server runs it."""

    present: frozenset[str] = frozenset()  # keys
    just_left: frozenset[str] = frozenset()  # so that a reload costs nobody their place
    lingering: bool = False  # a finished trick is still on the table
    stalled: bool = False  # a bot's card could not be stored

    def counts_on(self, person: Person) -> bool:
        return person.key in self.present or person.key in self.just_left


@dataclass(frozen=True)
class SharedTable:
    """Holds every hand. Draw it only through a seat's view."""

    settings: TableSettings
    people: tuple[Person, ...] = ()  # in order of arrival
    game: Game | None = None
    line: int = 0  # goes up whenever play goes back, so that no moment comes twice
    took_back: int | None = None  # the seat that has just taken back a card
    vacated: tuple[tuple[str, int], ...] = ()  # who has given up which seat in this round

    @property
    def moment(self) -> str:
        """Names this state of play, with no card in it."""
        game = self.game
        return f"{self.line}.{game.number}.{len(game.round_.plays)}" if game else f"{self.line}"

    @property
    def players(self) -> tuple[Person, ...]:
        """Those who hold cards or, before a game, will."""
        if self.game is None:
            return self.people[: self.settings.seats]
        return tuple(person for person in self.people if person.plays)

    def person(self, key: str) -> Person | None:
        return next((person for person in self.people if person.key == key), None)

    def seat_of(self, key: str) -> int | None:
        person = self.person(key)
        return person.seat if person and person.plays else None

    def host(self, attendance: Attendance) -> Person | None:
        """The earliest player who is here, or else watcher. One who comes back is host again."""
        in_line = (*self.players, *self.people)
        return next((person for person in in_line if attendance.counts_on(person)), None)

    def unready(self, attendance: Attendance) -> list[Person]:
        """Those whom the next deal waits for."""
        return [each for each in self.players if attendance.counts_on(each) and not each.ready]
