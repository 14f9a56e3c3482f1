"""A whole round against bots, in which any legal card may be played."""

from dataclasses import dataclass, replace

from copas.engine.names import GUESTS
from copas.engine.notation import read_packed_cards, write_cards
from copas.engine.round import Round
from copas.exercises.course.plays import LEARNER
from copas.game.controller import Controller
from copas.game.game import PERSON, Game, blank_sheet
from copas.game.table import Pace, Table
from copas.ui.action import Action

PLAYERS = 4
_PACE = Pace(800, 2000)
_LINGERING = "-end"  # in a position


@dataclass(frozen=True)
class CoachedRound:
    controller: Controller

    @classmethod
    def dealt(cls, seed: int) -> "CoachedRound":
        """The learner deals, and so sees three cards played before choosing one."""
        round_ = Round.deal(seed, players=PLAYERS, dealer=LEARNER)
        levels = tuple(PERSON if seat == LEARNER else "beginner" for seat in range(PLAYERS))
        game = Game(0, levels, blank_sheet(GUESTS[:PLAYERS], round_, rounds_before=0), round_)
        return cls(Controller(Table(game, pace=_PACE), LEARNER))

    @property
    def table(self) -> Table:
        return self.controller.table

    @property
    def round_(self) -> Round:
        return self.table.game.round_

    @property
    def solved(self) -> bool:
        return self.controller.screen == "result"

    @property
    def position(self) -> str:
        """For a link: the cards played so far. Empty at the deal."""
        return write_cards(self.round_.plays) + _LINGERING * self.table.lingering

    def at(self, position: str) -> "CoachedRound":
        """From the deal. Raises ValueError if these cards cannot be played."""
        plays = read_packed_cards(position.removesuffix(_LINGERING))
        game = replace(self.table.game, round_=self.round_.play_all(plays))
        lingering = game.ends_a_trick and position.endswith(_LINGERING)
        return CoachedRound(Controller(Table(game, lingering, _PACE), LEARNER))

    def act(self, action: Action) -> "CoachedRound":
        """The round itself offers less than a retry: only the trick on the table can be undone."""
        offered = ["play", "hint", "think", "bot", "gather", *["undo"] * self.table.lingering]
        if self.controller.screen == "table" and action.name not in offered:
            return self
        after = self.controller.act(action.name, action.value)
        return self if after is self.controller else CoachedRound(after)
