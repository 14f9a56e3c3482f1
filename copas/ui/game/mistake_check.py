"""The coach looks at the reader's card as soon as it has landed, and notes a mistake."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import htpy as h

from copas.bots.expert import distinct_cards, is_settled
from copas.game.game import Game
from copas.game.review import Review, judge
from copas.records.game_position import GamePosition
from copas.records.mistakes import MistakeQueue, stored_mistakes
from copas.ui.game.board import timer

# Milliseconds for the card to land, and about what weighing then takes.
_LANDING, _WEIGHING = 300, 200


@dataclass(frozen=True)
class MistakeCheck:
    mistakes: MistakeQueue = field(default_factory=MistakeQueue)
    unweighed: Game | None = None  # just after the reader's card, if the choice could matter
    weighed_at: str = ""  # a game's turn_id

    def synced(self, stored: Mapping[str, str]) -> "MistakeCheck":
        return replace(self, mistakes=stored_mistakes(stored, self.mistakes))

    def with_card(self, before: Game, after: Game) -> "MistakeCheck":
        view = before.round_.view(before.round_.turn)
        matters = not is_settled(view) and len(distinct_cards(view)) > 1
        return MistakeCheck(self.done().mistakes, after if matters else None)

    def done(self) -> "MistakeCheck":
        """Call it before the game moves on or is left, as the reader may not wait for the timer."""
        game = self.unweighed
        if game is None:
            return self
        return MistakeCheck(
            _noting(self.mistakes, game, len(game.round_.plays) - 1), None, game.turn_id
        )

    def with_latest_verdict(self, review: Review) -> "MistakeCheck":
        place = review.decisions[len(review.verdicts) - 1]
        return MistakeCheck(_noting(self.mistakes, review.game, place))

    def timer(self, action: str, turn_id: str, pause: int) -> h.Element:
        """Sends "weigh" if there is a card to weigh, and `action` when the pause is over."""
        if self.unweighed:
            return timer("weigh", turn_id, min(_LANDING, pause))
        spent = _LANDING + _WEIGHING if turn_id == self.weighed_at else 0
        return timer(action, turn_id, max(pause - spent, 0))


def _noting(mistakes: MistakeQueue, game: Game, place: int) -> MistakeQueue:
    if not judge(game, place).is_mistake:
        return mistakes
    return mistakes.adding(str(GamePosition.at(game, place)))
