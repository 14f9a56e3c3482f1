"""One learner's way through an ending: right cards stand, wrong ones are shown and taken back."""

from dataclasses import dataclass, replace

from copas.engine.cards import Card, Cards
from copas.engine.round import Round
from copas.exercises.ending.ending import Ending
from copas.ui.action import Action

# After an ending's own hints, or one drawn from the position: a card to avoid, then the solution.
_CLOSING_HINTS = 2


@dataclass(frozen=True)
class Attempt:
    ending: Ending
    round_: Round  # as it is on the table
    coming: Cards = ()  # cards that are about to play themselves
    wrong_at: Round | None = None  # where to go back to, while a wrong card is on the table
    refused: Card | None = None  # the illegal card just tried
    hint_stage: int = 0  # how many hints this choice has had
    mistakes: int = 0  # wrong and illegal cards
    saw_solution: bool = False

    @classmethod
    def at(cls, ending: Ending) -> "Attempt":
        return cls(ending, ending.start)

    @property
    def solved(self) -> bool:
        return self.ending.outcome(self.round_) is True and not self.wrong_at

    @property
    def is_choosing(self) -> bool:
        return not (self.coming or self.wrong_at or self.solved)

    @property
    def own_hints(self) -> tuple[str, ...]:
        return self.ending.hints if self.round_ == self.ending.start else ()

    @property
    def hint_stages(self) -> int:
        return (len(self.own_hints) or 1) + _CLOSING_HINTS

    @property
    def shows_solution(self) -> bool:
        return self.is_choosing and self.hint_stage == self.hint_stages

    def act(self, action: Action) -> "Attempt":
        """Takes `play`, `hint`, `step`, `skip` and `undo`. Anything else changes nothing."""
        if self.coming and action.name in ("step", "skip"):
            count = 1 if action.name == "step" else len(self.coming)
            round_ = self.round_.play_all(self.coming[:count])
            return replace(self, round_=round_, coming=self.coming[count:])
        if self.wrong_at and action.name == "undo":
            return replace(self, round_=self.wrong_at, coming=(), wrong_at=None)
        if self.is_choosing and action.name == "hint":
            return self._hint()
        if self.is_choosing and action.name == "play":
            held = {str(card): card for card in self.round_.hands[self.ending.learner]}
            return self._play(held[action.value]) if action.value in held else self
        return self

    def _hint(self) -> "Attempt":
        if self.shows_solution:
            return replace(self, refused=None) if self.refused else self
        stage = self.hint_stage + 1
        return replace(
            self,
            refused=None,
            hint_stage=stage,
            saw_solution=self.saw_solution or stage == self.hint_stages,
        )

    def _play(self, card: Card) -> "Attempt":
        ending, before = self.ending, self.round_
        if card not in before.legal_cards:
            return replace(self, refused=card, mistakes=self.mistakes + (card != self.refused))
        played = replace(self, round_=before.play(card), refused=None)
        if card in ending.right_cards(before):
            return replace(played, coming=ending.replies(before, card), hint_stage=0)
        return replace(
            played,
            coming=ending.refutation(before, card),
            wrong_at=before,
            mistakes=self.mistakes + 1,
        )
