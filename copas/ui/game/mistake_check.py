"""The coach checks the reader's card as soon as it has landed, and queues a mistake."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from copas.bots.expert import is_real_choice
from copas.game.controller import Controller
from copas.game.game import Game
from copas.game.review import judge
from copas.game.table import Timer
from copas.records.game_position import GamePosition
from copas.records.mistakes import MistakeQueue, stored_mistakes
from copas.ui.action import Action

# Milliseconds for the card to land, and about what the check then takes.
_LANDING, _CHECKING = 300, 200


@dataclass(frozen=True)
class MistakeCheck:
    """An activity that stores mistakes takes its controller's actions and timer through this."""

    mistakes: MistakeQueue = field(default_factory=MistakeQueue)
    unchecked: Game | None = None  # just after the reader's card, if the choice could matter
    checked_at: str = ""  # a game's turn_id

    def synced(self, stored: Mapping[str, str]) -> "MistakeCheck":
        return replace(self, mistakes=stored_mistakes(stored, self.mistakes))

    def act(self, controller: Controller, action: Action) -> tuple[Controller, "MistakeCheck"]:
        """Any action checks the last card first, as the reader may not wait for the timer."""
        check, after = self.done(), controller.act(action.name, action.value)
        table, job = controller.table, controller.coach_job
        if table.practice or after is controller:
            return after, check
        has_played = action.name == "play" and after.table is not table
        if has_played and is_real_choice(controller.view.round_):
            return after, MistakeCheck(check.mistakes, after.table.game)
        # A review also finds the mistakes of a round that was played in another visit.
        is_own = action.name == "think" and job and table.game.has_round(job.game)
        if is_own and job and job.place is not None:
            return after, MistakeCheck(_with_mistake(check.mistakes, job.game, job.place))
        return after, check

    def done(self) -> "MistakeCheck":
        """With the last card checked. Call it before a link takes the reader away."""
        game = self.unchecked
        if game is None:
            return self
        mistakes = _with_mistake(self.mistakes, game, len(game.round_.plays) - 1)
        return MistakeCheck(mistakes, None, game.turn_id)

    def timer(self, controller: Controller) -> Timer | None:
        """The controller's timer, with the check fitted into its pause."""
        due = controller.timer
        if due and self.unchecked:
            return Timer("check-card", due.value, min(_LANDING, due.delay))
        if due and due.value == self.checked_at != "":
            return due._replace(delay=max(due.delay - _LANDING - _CHECKING, 0))
        return due


def _with_mistake(mistakes: MistakeQueue, game: Game, place: int) -> MistakeQueue:
    if not judge(game, place).is_mistake:
        return mistakes
    return mistakes.adding(str(GamePosition.at(game, place)))
