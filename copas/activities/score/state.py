"""The pad, and what lasts only as long as this visit."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from copas.engine.errors import BadNames
from copas.records.roster import Roster
from copas.records.rule_set import RuleSet
from copas.records.score.pad import Lineup, Pad
from copas.sheets.report import SheetNote, SheetReport

PadRefusal = Literal[
    "unfinished",
    "name_is_you",
    "no_dealer",
    "player_count",
    "who_is_who",
    "too_many_rounds",
    "full",
]


@dataclass(frozen=True)
class PadChange:
    """The last change to the scores, and the pad that Undo brings back."""

    deed: Literal[
        "saved", "corrected", "removed", "amended", "started", "opened", "imported", "found"
    ]
    before: Pad


@dataclass(frozen=True)
class PadState:
    pad: Pad
    house: RuleSet  # for the next new game
    roster: Roster
    seed: int
    today: date | None
    stored: bool = False  # merely looking at an empty pad writes nothing
    roster_unsaved: bool = False
    past_page: int | None = None  # of the past games, if they are on show
    doomed: int | None = None  # the past game whose deletion awaits a yes
    preview: SheetReport | None = None  # a file that awaits a yes
    done: PadChange | None = None
    problem: SheetNote | BadNames | PadRefusal | None = None

    @property
    def lineup(self) -> Lineup:
        """The form of names, which starts with those that the table has already given."""
        return self.pad.lineup or Lineup.of(self.roster)

    def with_pad(self, pad: Pad, done: PadChange | None = None) -> "PadState":
        """Undo stays on offer while the next round is tapped in, and no longer."""
        same_games = (pad.game, pad.past, pad.lineup) == (self.pad.game, self.pad.past, None)
        return replace(
            self,
            pad=pad,
            stored=True,
            done=done or (self.done if same_games and not pad.correction else None),
            doomed=None,
            problem=None,
        )
