"""One seat's review of a finished round: the place on show, and the decisions judged so far."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from copas.bots import coach
from copas.engine.round import Round
from copas.game.game import Game

COSTLIEST: Final = 3


@dataclass(frozen=True)
class Review:
    game: Game
    seat: int
    shown: Round
    decisions: tuple[int, ...]  # the places where the seat had more than one legal card
    verdicts: tuple[coach.Verdict, ...] = ()  # for the first so many of them
    stepping: bool = False  # the reader's last action was a move through the round

    @classmethod
    def of(cls, game: Game, seat: int) -> "Review":
        round_ = opening = game.round_.rewind()
        own, decisions = game.places_of(seat), []
        for place, card in enumerate(game.round_.plays):
            if place in own and len(round_.legal_cards) > 1:
                decisions.append(place)
            round_ = round_.play(card)
        return cls(game.alone(), seat, opening, tuple(decisions))

    @property
    def at(self) -> int:
        return len(self.shown.plays)

    @property
    def is_judged(self) -> bool:
        return len(self.verdicts) == len(self.decisions)

    @property
    def by_place(self) -> dict[int, coach.Verdict]:
        return dict(zip(self.decisions, self.verdicts, strict=False))

    @property
    def costliest(self) -> list[int]:
        """The places of the worst clear mistakes, worst first."""
        costs = {place: each.cost for place, each in self.by_place.items() if each.is_mistake}
        return sorted(costs, key=lambda place: -costs[place])[:COSTLIEST]

    def moved_to(self, at: int) -> "Review":
        return replace(self, shown=self.game.round_.rewind(at), stepping=True)

    def judge_next(self) -> "Review":
        verdict = _judge(self.game, self.decisions[len(self.verdicts)])
        return replace(self, verdicts=(*self.verdicts, verdict), stepping=False)


# Coming back to a review, after a retry for example, should not mean waiting for it again.
@lru_cache(maxsize=64)
def _judge(game: Game, place: int) -> coach.Verdict:
    # The hint's own seed: a card that the coach suggested is never called a mistake.
    before = game.rewind(place)
    played = game.round_.plays[place]
    return coach.review(before.round_.view(before.round_.turn), game.sheet, played, before.chance())
