"""Who sits at the table and who does what. Seats are numbered from 0 in playing order."""

from dataclasses import dataclass
from typing import Final

PLAYER_COUNTS: Final = (3, 4, 5)


def is_seat(seat: object, players: int) -> bool:
    return type(seat) is int and 0 <= seat < players


@dataclass(frozen=True)
class Duties:
    """The jobs in one round. The next round's dealer is this round's shuffler."""

    dealer: int
    players: int

    @property
    def shuffler(self) -> int:
        return (self.dealer + 1) % self.players

    @property
    def cutter(self) -> int:
        return (self.dealer - 1) % self.players

    @property
    def leader(self) -> int:
        return self.shuffler
