"""The coach looks at the reader's card while its trick lies on the table, and notes a mistake."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final

import htpy as h

from copas.activities.parts.game_position import GamePosition
from copas.activities.parts.mistakes import MistakeQueue, stored_mistakes
from copas.activities.seated.table import timer
from copas.bots.expert import distinct_cards, is_settled
from copas.game.game import Game
from copas.game.review import Review, judge

# Milliseconds for the trick's last card to land, and about what weighing then takes.
_LANDING, _WEIGHING = 300, 200
_NO_PLACE: Final = -1


@dataclass(frozen=True)
class Weighing:
    mistakes: MistakeQueue = field(default_factory=MistakeQueue)
    place: int = _NO_PLACE  # of the reader's latest card, if the choice could matter
    is_done: bool = False

    def synced(self, stored: Mapping[str, str]) -> "Weighing":
        return replace(self, mistakes=stored_mistakes(stored, self.mistakes))

    def before_a_card(self, game: Game) -> "Weighing":
        view = game.round_.view(game.round_.turn)
        matters = not is_settled(view) and len(distinct_cards(view)) > 1
        return Weighing(self.mistakes, len(game.round_.plays) if matters else _NO_PLACE)

    def cleared(self) -> "Weighing":
        return Weighing(self.mistakes)

    def done(self, game: Game) -> "Weighing":
        if self.is_done or self.place == _NO_PLACE:
            return self
        return Weighing(_noting(self.mistakes, game, self.place), self.place, is_done=True)

    def with_latest_verdict(self, review: Review) -> "Weighing":
        place = review.decisions[len(review.verdicts) - 1]
        return Weighing(_noting(self.mistakes, review.game, place))

    def lingering_timer(self, moment: str, pause: int) -> h.Element:
        """Sends "weigh" if there is a card to weigh, and "gather" when the pause is over."""
        if self.is_done:
            return timer("gather", moment, pause - _LANDING - _WEIGHING)
        if self.place == _NO_PLACE:
            return timer("gather", moment, pause)
        return timer("weigh", moment, _LANDING)


def _noting(mistakes: MistakeQueue, game: Game, place: int) -> MistakeQueue:
    if not judge(game, place).is_mistake:
        return mistakes
    return mistakes.adding(str(GamePosition.at(game, place)))
