"""A whole round against bots, in which any legal card may be played."""

import random
from dataclasses import dataclass, replace

from copas import bots
from copas.activities.base import Action
from copas.activities.learn.plays import LEARNER
from copas.activities.parts.words import GUESTS
from copas.bots import coach
from copas.engine.cards import Card
from copas.engine.round import Round
from copas.engine.scoresheet import Scoresheet

PLAYERS = 4
BLANK_SHEET = Scoresheet(GUESTS[:PLAYERS])
_OPPONENTS = "beginner"


@dataclass(frozen=True)
class CoachedRound:
    round_: Round
    lingering: bool = False  # a finished trick is still on the table
    refused: Card | None = None  # the illegal card just tried
    hint: coach.Hint | None = None

    @classmethod
    def dealt(cls, seed: int) -> "CoachedRound":
        """The learner deals, and so sees three cards played before choosing one."""
        return cls(Round.deal(seed, players=PLAYERS, dealer=LEARNER))

    @property
    def solved(self) -> bool:
        return self.round_.is_over and not self.lingering

    @property
    def is_choosing(self) -> bool:
        return self.round_.turn == LEARNER and not (self.lingering or self.round_.is_over)

    @property
    def last_choice(self) -> Round | None:
        """The round just before the learner's card in the finished trick on the table."""
        if not self.lingering:
            return None
        seats = [seat for seat, _ in self.round_.tricks[-1].plays]
        return self.round_.rewind(seats.index(LEARNER) - PLAYERS)

    def act(self, action: Action) -> "CoachedRound":
        """Takes `play`, `hint`, `undo` and `step`, whose value is the count of cards played."""
        round_ = self.round_
        if self.is_choosing:
            return self._choose(action)
        if action.name == "undo" and self.last_choice:
            return CoachedRound(self.last_choice)
        if self.solved or action != Action("step", str(len(round_.plays))):
            return self
        if self.lingering:
            return CoachedRound(round_)
        view = round_.view(round_.turn)
        return self._after(bots.choose(_OPPONENTS, view, BLANK_SHEET, self._chance()))

    def _choose(self, action: Action) -> "CoachedRound":
        round_ = self.round_
        if action.name == "hint" and not self.hint:
            hint = coach.hint(round_.view(LEARNER), BLANK_SHEET, self._chance())
            return CoachedRound(round_, hint=hint)
        held = {str(card): card for card in round_.hands[LEARNER]}
        if action.name != "play" or action.value not in held:
            return self
        card = held[action.value]
        return self._after(card) if card in round_.legal_cards else replace(self, refused=card)

    def _after(self, card: Card) -> "CoachedRound":
        round_ = self.round_.play(card)
        return CoachedRound(round_, lingering=not round_.trick.cards)

    def _chance(self) -> random.Random:
        """Depends only on the place in the round, so a card taken back meets the same reply."""
        return random.Random(len(self.round_.plays))
