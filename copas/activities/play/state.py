"""Everything that the play page knows."""

from dataclasses import dataclass, field
from typing import Literal

from copas.activities.parts.rule_set import RuleSet
from copas.activities.play.record import PlayRecord
from copas.activities.play.settings import PlaySettings
from copas.activities.seated.table import Aside
from copas.activities.seated.weighing import Weighing
from copas.game.game import Game
from copas.game.review import Review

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
    aside: Aside = None  # lasts until the next card
    bad_link: str = ""
    weighing: Weighing = field(default_factory=Weighing)

    @property
    def game(self) -> Game | None:
        """The one on the table."""
        return self.practice or self.saved

    def is_own(self, game: Game) -> bool:
        """Whether this round is from the reader's game, and not from someone's link."""
        return self.saved is not None and self.saved.seed == game.seed
