"""Everything that the practice page knows."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Final, Literal, NamedTuple

from copas.bots.themes import Theme
from copas.exercises.drills.kinds import DrillId
from copas.exercises.question import Attempt
from copas.exercises.revision.state import Revision
from copas.records.daily.deals import DealSet
from copas.records.daily.journal import Journal, JournalEntry
from copas.records.five_minutes import FiveMinutes
from copas.records.play.statistics import PlayRecord
from copas.records.puzzles import PuzzleRecord
from copas.records.rated_rounds import RatedRounds

MISTAKES_A_DAY: Final = 3
PUZZLES_A_DAY: Final = 4
ROUNDS_FOR_THEMES: Final = 60  # more than for a level, as each theme has only some of the choices
_LEAST_LOSS: Final = 0.5  # points: a theme that cost less is no weakness

Part = Literal["mistakes", "puzzles", "deal"]


class Puzzle(NamedTuple):
    asked: DrillId
    attempt: Attempt
    place: int  # among today's, from 1
    counted: bool = False


class DayScore(NamedTuple):
    points: int
    par: int


@dataclass(frozen=True)
class PractisePage:
    revision: Revision
    month: date  # the calendar's, by its first day
    is_dated: bool  # the build's picture is not: it says only what holds for every reader
    rated: RatedRounds = field(default_factory=RatedRounds)
    journal: Journal = field(default_factory=Journal)
    results: PlayRecord = field(default_factory=PlayRecord)
    puzzles: PuzzleRecord = field(default_factory=PuzzleRecord)
    latest: FiveMinutes | None = None  # perhaps an earlier day's
    is_running: bool = False  # the five minutes have the screen
    puzzle: Puzzle | None = None
    scores: Mapping[JournalEntry, DayScore | None] = field(default_factory=dict)  # None if damaged

    @property
    def today(self) -> date:
        return self.revision.today

    @property
    def done(self) -> FiveMinutes:
        latest = self.latest
        return latest if latest and latest.day == self.today else FiveMinutes(self.today)

    @property
    def mistakes_left(self) -> int:
        """None once the puzzles have begun, or the deal's own mistakes would reopen the day."""
        if self.done.puzzles:
            return 0
        return max(min(MISTAKES_A_DAY - self.done.mistakes, len(self.revision.due)), 0)

    @property
    def todays_deal(self) -> JournalEntry:
        deals = DealSet(self.today)
        return self.journal.find(deals) or JournalEntry(deals)

    @property
    def parts_left(self) -> list[Part]:
        left: dict[Part, bool] = {
            "mistakes": self.mistakes_left > 0,
            "puzzles": self.done.puzzles < PUZZLES_A_DAY,
            "deal": not self.todays_deal.is_finished,
        }
        return [part for part, is_left in left.items() if is_left]

    @cached_property
    def losses(self) -> dict[Theme, float]:
        """The points given away in recent rounds, the costliest theme first."""
        lost: dict[Theme, float] = defaultdict(float)
        for round_ in self.rated.rounds[-ROUNDS_FOR_THEMES:]:
            for theme, cost, _ in round_.choices:
                if theme:
                    lost[theme] += cost
        ordered = sorted(lost, key=lambda theme: -lost[theme])
        return {theme: lost[theme] for theme in ordered if lost[theme] >= _LEAST_LOSS}

    @property
    def weakest(self) -> Theme | None:
        return next(iter(self.losses), None)

    @cached_property
    def days(self) -> dict[date, JournalEntry]:
        """Each day whose deal the reader has begun."""
        return {each.deals.day: each for each in self.journal.entries if each.deals.day}

    @property
    def unscored(self) -> list[JournalEntry]:
        """The month's finished deals that have yet to be played again, for their points and par."""
        shown = (entry for day, entry in self.days.items() if day.replace(day=1) == self.month)
        return [entry for entry in shown if entry.is_finished and entry not in self.scores]

    @property
    def months(self) -> list[date]:
        """Those that the calendar offers: this one, and each with a deal in it."""
        return sorted({day.replace(day=1) for day in (self.today, *self.days)})
