"""Everything that the pad remembers, and the changes that can be made to it."""

from dataclasses import dataclass, replace

from copas.activities.score.draft import Draft
from copas.activities.score.game import Entry, Game
from copas.activities.score.lineup import Lineup


@dataclass(frozen=True)
class Correction:
    index: int
    draft: Draft


@dataclass(frozen=True)
class Pad:
    game: Game | None = None
    draft: Draft | None = None  # the next round, once begun
    correction: Correction | None = None  # an earlier round, shown in place of the next
    lineup: Lineup | None = None  # the form of names, shown in place of the game
    past: tuple[Game, ...] = ()  # the last put away comes first

    @property
    def open_draft(self) -> Draft | None:
        """The round on show, if any."""
        if self.game is None or self.lineup:
            return None
        if self.correction:
            return self.correction.draft
        if self.game.sheet.is_over:
            return None
        return self.draft or Draft.blank(len(self.game.players))

    @property
    def open_index(self) -> int:
        if self.correction:
            return self.correction.index
        return len(self.game.entries) if self.game else 0

    def with_draft(self, draft: Draft) -> "Pad":
        if self.correction:
            return replace(self, correction=Correction(self.correction.index, draft))
        return replace(self, draft=draft)

    def with_entry(self, game: Game, entry: Entry) -> "Pad":
        """Write down the round on show. A correction leaves the half-entered next round alone."""
        draft = self.draft if self.correction else None
        return replace(
            self, game=game.with_round(self.open_index, entry), draft=draft, correction=None
        )

    def opening(self, game: Game) -> "Pad":
        """The game that was open joins the past ones, unless it had no rounds."""
        put_away = (self.game,) if self.game and self.game.entries else ()
        return Pad(game, past=put_away + self.past)

    def without_past(self, index: int) -> "Pad":
        return replace(self, past=self.past[:index] + self.past[index + 1 :])
