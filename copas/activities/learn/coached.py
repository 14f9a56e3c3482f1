"""A whole round against bots, in which any legal card may be played."""

from dataclasses import dataclass, replace

from copas.activities.learn.plays import LEARNER
from copas.bots import coach
from copas.engine.cards import Card
from copas.engine.names import GUESTS
from copas.engine.notation import read_packed_cards, write_cards
from copas.engine.round import Round
from copas.game.game import PERSON, Game, blank_sheet
from copas.game.moves import Move, Request
from copas.ui.action import Action

PLAYERS = 4
_LINGERING = "-end"  # in a position


@dataclass(frozen=True)
class CoachedRound:
    game: Game
    lingering: bool = False  # a finished trick is still on the table
    refused: Card | None = None  # the illegal card just tried
    hint: coach.Hint | None = None

    @classmethod
    def dealt(cls, seed: int) -> "CoachedRound":
        """The learner deals, and so sees three cards played before choosing one."""
        round_ = Round.deal(seed, players=PLAYERS, dealer=LEARNER)
        levels = tuple(PERSON if seat == LEARNER else "beginner" for seat in range(PLAYERS))
        return cls(Game(0, levels, blank_sheet(GUESTS[:PLAYERS], round_, rounds_before=0), round_))

    @property
    def position(self) -> str:
        """For a link: the cards played so far. Empty at the deal."""
        return write_cards(self.round_.plays) + _LINGERING * self.lingering

    def at(self, position: str) -> "CoachedRound":
        """From the deal. Raises ValueError if these cards cannot be played."""
        plays = read_packed_cards(position.removesuffix(_LINGERING))
        game = replace(self.game, round_=self.round_.play_all(plays))
        return CoachedRound(game, lingering=game.ends_a_trick and position.endswith(_LINGERING))

    @property
    def round_(self) -> Round:
        return self.game.round_

    @property
    def solved(self) -> bool:
        return self.round_.is_over and not self.lingering

    @property
    def is_choosing(self) -> bool:
        return not (self.lingering or self.round_.is_over or self.game.is_bots_turn)

    @property
    def last_choice(self) -> Game | None:
        """Just before the learner's card in the finished trick on the table."""
        return self.game.after(self._move("undo")) if self.lingering else None

    def act(self, action: Action) -> "CoachedRound":
        """Takes `play`, `hint`, `undo` and `step`, whose value is the game's turn_id."""
        if self.is_choosing:
            return self._choose(action)
        if action.name == "undo" and (before := self.last_choice):
            return CoachedRound(before)
        if self.solved or action != Action("step", self.game.turn_id):
            return self
        return CoachedRound(self.game) if self.lingering else self._after(self.game.bot_move())

    def _choose(self, action: Action) -> "CoachedRound":
        if action.name == "hint" and not self.hint:
            return CoachedRound(self.game, hint=self.game.hint(LEARNER))
        held = {str(card): card for card in self.round_.hands[LEARNER]}
        if action.name != "play" or action.value not in held:
            return self
        card = held[action.value]
        is_legal = card in self.round_.legal_cards
        return self._after(self._move(card)) if is_legal else replace(self, refused=card)

    def _move(self, choice: Card | Request) -> Move:
        return Move(LEARNER, self.game.turn_id, choice)

    def _after(self, move: Move) -> "CoachedRound":
        game = self.game.after(move)
        return CoachedRound(game, lingering=not game.round_.trick.cards)
