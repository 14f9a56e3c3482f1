"""A choice that the reader made in a game, as the queue of mistakes holds it."""

from dataclasses import dataclass
from typing import Final

from copas.bots.stakes import Standings
from copas.engine.notation import read_number
from copas.engine.round import Round
from copas.game.game import SHORT_BURST_AT, Game
from copas.records.mistakes import GAME

_HOUSE: Final = "/house"  # the short game's limit was a house rule in this one


@dataclass(frozen=True)
class GamePosition:
    played: Round  # just after the reader's card
    score: Standings
    seed: int  # of the coach's sampling, so that it judges that card as it did then
    short: bool = False

    @classmethod
    def at(cls, game: Game, place: int) -> "GamePosition":
        score = Standings.of(game.sheet)
        short = game.short and score.rules.burst_at == SHORT_BURST_AT
        return cls(game.round_.rewind(place + 1), score, game.rewind(place).move_seed, short)

    @classmethod
    def from_text(cls, text: str) -> "GamePosition":
        """Raises ValueError for anything that `str` could not have written."""
        _, notation, written_totals, owing, seed = text.removesuffix(_HOUSE).split("/")
        played = Round.from_text(notation)
        totals = tuple(map(read_number, written_totals.split(".")))
        pending = None if owing == "-" else read_number(owing)
        fits = (
            len(totals) == played.players > (pending or 0) and max(totals) < played.rules.burst_at
        )
        if not (fits and played.plays and played.dealer is not None):
            raise ValueError("not a card of a full deal, at a score of its table")
        short = played.rules.burst_at == SHORT_BURST_AT and not text.endswith(_HOUSE)
        return cls(played, Standings(totals, pending, played.rules), int(seed), short)

    def __str__(self) -> str:
        totals, pending, rules = self.score
        score = [".".join(map(str, totals)), "-" if pending is None else str(pending)]
        house = _HOUSE if rules.burst_at == SHORT_BURST_AT and not self.short else ""
        return "/".join([GAME, str(self.played), *score, str(self.seed)]) + house
