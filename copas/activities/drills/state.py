"""Everything that the page of drills knows."""

from dataclasses import dataclass

from copas.bots.themes import Theme
from copas.exercises.drills.kinds import DrillId
from copas.exercises.question import Attempt
from copas.records.drills import DrillRecord, drill_of
from copas.records.mistakes import MistakeQueue
from copas.records.puzzles import PuzzleRecord

LINK_VERSION = 1


@dataclass(frozen=True)
class DrillsPage:
    asked: DrillId
    only: bool  # whether the next question is of the same kind
    attempt: Attempt
    next_seed: int  # chooses the next question
    record: DrillRecord
    mistakes: MistakeQueue
    puzzles: PuzzleRecord
    theme: Theme | None = None  # of a run of puzzles
    by_next: bool = False  # the reader pressed Next, so focus moves to the new question
    bad_link: str = ""
    counted: bool = False  # this very attempt is in the record

    @property
    def link(self) -> str:
        return f"{LINK_VERSION}/{self.asked}" + (f"/{self.theme or 'only'}" if self.only else "")

    @property
    def run(self) -> str:
        """The kind or the theme that the next question keeps to. Empty for the mix."""
        return (self.theme or drill_of(self.asked.kind)) if self.only else ""

    @property
    def is_repeat(self) -> bool:
        """Answered before a reload, on an earlier visit or in another tab."""
        return not self.counted and str(self.asked) in self.record.answered
