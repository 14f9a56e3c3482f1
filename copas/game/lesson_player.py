"""A lesson's viewer, and the round against bots that a reader may start from any of its cards."""

from dataclasses import dataclass, replace

from copas.engine.notation import read_packed_cards, write_cards
from copas.game.controller import Controller, SeatState
from copas.game.game import PERSON, Game
from copas.game.lesson import Lesson
from copas.game.table import Table
from copas.game.viewer import Viewer

PRACTICE = "/play"  # in a place; the round's cards follow a "-" once they differ


@dataclass(frozen=True)
class LessonPlayer:
    viewer: Viewer
    practice: Controller | None = None

    @classmethod
    def opened(cls, lesson: Lesson, place: str) -> "LessonPlayer":
        """The inverse of `place`. Raises ValueError for one that this lesson does not have."""
        start, is_practice, cards = place.partition(PRACTICE)
        viewer = Viewer.opened(lesson, start)
        if not is_practice:
            return cls(viewer)
        game = viewer.practice
        if game is None or cards[:1] not in ("", "-"):
            raise ValueError("there is no card to play on from")
        if cards:
            game = replace(game, round_=game.round_.rewind().play_all(read_packed_cards(cards[1:])))
        return cls(viewer, _controller(game))

    @property
    def place(self) -> str:
        start = self.practice and self.viewer.practice
        if not (self.practice and start):
            return self.viewer.place
        plays = self.practice.shown.game.round_.plays
        cards = "" if plays == start.round_.plays else f"-{write_cards(plays)}"
        return f"{self.viewer.place or 0}{PRACTICE}{cards}"

    def act(self, action: str, value: str = "") -> "LessonPlayer":
        """An action that is stale, or is not on offer, returns `self`."""
        if self.practice:
            after = self.practice.act(action, value)
            if after is self.practice:
                return self
            return LessonPlayer(self.viewer, after if after.own.retry else None)
        if action == "retry-here" and (game := self.viewer.practice):
            return LessonPlayer(self.viewer, _controller(game))
        viewer = self.viewer.act(action, value)
        return self if viewer is self.viewer else LessonPlayer(viewer)


def _controller(game: Game) -> Controller:
    table = Table(game, practice=True)
    return Controller(table, game.levels.index(PERSON), SeatState(retry=table))
