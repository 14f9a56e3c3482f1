"""One seat's review of a finished round: the place on show, and the decisions judged so far."""

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from copas.bots import coach
from copas.bots.expert import is_settled
from copas.engine.cards import Card
from copas.engine.round import Round
from copas.game.game import Game

COSTLIEST: Final = 3


@dataclass(frozen=True)
class Review:
    game: Game  # with `seat` as its only person, so that a retry can play it
    seat: int
    shown: Round
    turns: tuple[int, ...]  # the places of the seat's cards, while any could change the score
    decisions: tuple[int, ...]  # those where it had more than one legal card
    verdicts: tuple[coach.Verdict, ...] = ()  # for the first so many of them
    stepping: bool = False  # the reader's last action was a move through the round
    lingering: bool = False  # the trick that the seat has just taken is still on the table
    had_stand_in: bool = False  # a bot chose some of the seat's cards

    @classmethod
    def of(cls, game: Game, seat: int, by_bots: Container[int] = ()) -> "Review":
        """Leaves out all that may have been played out, since a link does not say what was."""
        round_ = opening = game.round_.rewind()
        turns, decisions, had_stand_in = [], [], False
        for place, card in enumerate(game.round_.plays):
            if round_.turn == seat and not is_settled(round_.view(seat)):
                if place in by_bots:
                    had_stand_in = True
                else:
                    turns.append(place)
                    decisions += [place] * (len(round_.legal_cards) > 1)
            round_ = round_.play(card)
        places = tuple(turns), tuple(decisions)
        return cls(game.alone(), seat, opening, *places, had_stand_in=had_stand_in)

    @property
    def at(self) -> int:
        return len(self.shown.plays)

    @property
    def is_own_lead(self) -> bool:
        """Then the table is cleared, so that advice does not seem to be about the last trick."""
        return self.at in self.turns and not self.shown.trick.cards and not self.lingering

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
        return replace(self, shown=self.game.round_.rewind(at), stepping=True, lingering=False)

    def forward(self) -> "Review":
        if self.lingering or self.shown.is_over:
            return replace(self, lingering=False)
        moved = self.moved_to(self.at + 1)
        return replace(moved, lingering=moved.is_own_lead)

    def backward(self) -> "Review":
        if self.is_own_lead and self.at:
            return replace(self, lingering=True, stepping=True)
        return self.moved_to(max(self.at - 1, 0))

    def with_verdict(self, verdict: coach.Verdict) -> "Review":
        """On the first decision that has none."""
        return replace(self, verdicts=(*self.verdicts, verdict), stepping=False)


def judge(game: Game, place: int) -> coach.Verdict:
    return _judged(game.alone().rewind(place), game.round_.plays[place])


# A card that was judged in play, or in an earlier review, is not waited for again.
@lru_cache(maxsize=64)
def _judged(before: Game, played: Card) -> coach.Verdict:
    # The hint's own seed: a card that the coach suggested is never called a mistake.
    return coach.review(
        before.round_.view(before.round_.turn), before.sheet, played, before.chance()
    )
