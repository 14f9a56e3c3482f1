"""What passes between a game and one seat: its view of the game, and its moves."""

from dataclasses import dataclass
from typing import Literal

from copas.engine.base import CopasError
from copas.engine.cards import Card
from copas.engine.scoresheet import Scoresheet
from copas.engine.view import SeatView

Request = Literal["deal", "undo", "play_out"]
MoveFault = Literal["stale", "not_your_turn", "not_offered"]


@dataclass(frozen=True)
class Move:
    seat: int
    turn_id: str  # the state that it answers, so that a late or repeated move is refused
    choice: Card | Request


class RefusedMove(CopasError):
    def __init__(self, fault: MoveFault, move: Move) -> None:
        super().__init__(f"seat {move.seat} cannot choose {move.choice}: {fault}")
        self.fault = fault


@dataclass(frozen=True)
class GameView:
    """All that one seat may know of a game: no other hand, and no seed."""

    round_: SeatView
    sheet: Scoresheet  # the rounds before this one
    turn_id: str
    requests: frozenset[Request]  # those that the seat may make now
    short: bool
    is_watching: bool = False  # then `seat` is only the side of the table that it sees from

    @property
    def seat(self) -> int:
        return self.round_.seat

    @property
    def number(self) -> int:
        """This round's, from 1."""
        return len(self.sheet.rounds) + 1

    @property
    def is_turn(self) -> bool:
        return bool(self.round_.legal_cards)

    def move(self, choice: Card | Request) -> Move:
        return Move(self.seat, self.turn_id, choice)
