"""Everything that the play page knows."""

from dataclasses import dataclass, field
from typing import Literal

from copas.game.game import Game
from copas.game.review import Review
from copas.records.play.settings import PlaySettings
from copas.records.play.statistics import PlayRecord
from copas.records.rule_set import RuleSet
from copas.ui.game.board import TableMessage
from copas.ui.game.mistake_check import MistakeCheck

Screen = Literal["start", "confirm", "table", "result", "options", "review"]


@dataclass(frozen=True)
class PlayPage:
    seed: int  # the next new game's
    settings: PlaySettings
    record: PlayRecord
    rule_set: RuleSet  # for the next new game: one under way keeps its own
    saved: Game | None = None
    practice: Game | None = None  # a retry or a shared deal; it lives in the address bar
    review: Review | None = None
    screen: Screen = "start"
    wants_short: bool = False  # the game that "confirm" asks about is a short one
    lingering: bool = False  # a finished trick is still on the table
    aside: TableMessage = None  # lasts until the next card
    bad_link: str = ""
    weighing: MistakeCheck = field(default_factory=MistakeCheck)

    @property
    def game(self) -> Game | None:
        """The one on the table."""
        return self.practice or self.saved

    def is_own(self, game: Game) -> bool:
        """Whether this round is from the reader's game, and not from someone's link."""
        return self.saved is not None and self.saved.seed == game.seed
