"""A choice that the reader made in a game, as the queue of mistakes holds it."""

from dataclasses import dataclass

from copas.activities.parts.mistakes import GAME
from copas.bots.stakes import Standings
from copas.engine.notation import read_number
from copas.engine.round import Round
from copas.game.game import Game


@dataclass(frozen=True)
class GamePosition:
    played: Round  # just after the reader's card
    score: Standings
    seed: int  # of the coach's sampling, so that it judges that card as it did then

    @classmethod
    def at(cls, game: Game, place: int) -> "GamePosition":
        score = Standings.of(game.sheet)
        return cls(game.round_.rewind(place + 1), score, game.rewind(place).move_seed)

    @classmethod
    def from_text(cls, text: str) -> "GamePosition":
        """Raises ValueError for anything that `str` could not have written."""
        _, notation, written_totals, owing, seed = text.split("/")
        played = Round.from_text(notation)
        totals = tuple(map(read_number, written_totals.split(".")))
        pending = None if owing == "-" else read_number(owing)
        fits = (
            len(totals) == played.players > (pending or 0) and max(totals) < played.rules.burst_at
        )
        if not (fits and played.plays and played.dealer is not None):
            raise ValueError("not a card of a full deal, at a score of its table")
        return cls(played, Standings(totals, pending, played.rules), int(seed))

    def __str__(self) -> str:
        totals, pending, _ = self.score
        score = [".".join(map(str, totals)), "-" if pending is None else str(pending)]
        return "/".join([GAME, str(self.played), *score, str(self.seed)])
