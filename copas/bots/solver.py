"""Exact play of a round with every hand open: the learner against all the others, allied."""

from dataclasses import dataclass
from typing import Final, Literal

from copas.bots.minimax import Minimax, TooHard
from copas.engine.cards import Card, Cards
from copas.engine.position import check_seat
from copas.engine.round import Round

__all__ = ["FEWEST_COPAS", "Objective", "Solution", "TooHard", "solve"]

STEP_LIMIT: Final = 2_000_000


@dataclass(frozen=True)
class Objective:
    """What the learner wants of one seat's pile when the round ends.

    Taking all ten is `Objective("most")`; stopping seat 2 from sweeping is
    `Objective("fewest", "tricks", seat=2)`.
    """

    want: Literal["fewest", "most"] = "fewest"
    count: Literal["copas", "tricks"] = "copas"
    seat: int | None = None  # whose pile, if not the learner's

    def __post_init__(self) -> None:
        if self.want not in ("fewest", "most") or self.count not in ("copas", "tricks"):
            raise ValueError(f"an objective is the fewest or most copas or tricks, not {self}")

    def pile(self, learner: int) -> int:
        return learner if self.seat is None else self.seat

    def tally(self, round_: Round, learner: int) -> int:
        """The count so far. Copas include those taken before the position; tricks do not."""
        pile = self.pile(learner)
        if self.count == "copas":
            return round_.copas[pile]
        return sum(trick.winner == pile for trick in round_.tricks)


FEWEST_COPAS: Final = Objective()


class Solution:
    """What each legal card leads to, when both sides play their best from then on."""

    def __init__(self, round_: Round, objective: Objective, learner: int, limit: int) -> None:
        self._round, self._objective, self._learner = round_, objective, learner
        others = frozenset(range(round_.players)) - {learner}
        self._raisers = frozenset({learner}) if objective.want == "most" else others
        self._search = Minimax(
            round_,
            pile=objective.pile(learner),
            raisers=self._raisers,
            tricks=objective.count == "tricks",
            limit=limit,
        )
        self.values: dict[Card, int] = {}  # the final tally, by legal card
        self.value = objective.tally(round_, learner)  # the same, after a best card
        for card in round_.legal_cards:
            self.value = self.values[card] = self._final_tally(round_.play(card), self.value)
        prefer = max if round_.turn in self._raisers else min
        self.value = prefer(self.values.values(), default=self.value)
        # Best for whoever is to play, which may be the defence.
        self.best: Cards = tuple(card for card in self.values if self.values[card] == self.value)

    def line(self, card: Card | str | None = None) -> Cards:
        """Best play by both sides to the end of the round, starting with `card` if one is given."""
        round_ = self._round if card is None else self._round.play(card)
        value = self.value if card is None else self.values[Card(card)]
        while not round_.is_over:
            options = (round_.play(option) for option in _natural_order(round_))
            if round_.turn in self._raisers:
                round_ = next(after for after in options if self._reaches(after, value))
            else:
                round_ = next(after for after in options if not self._reaches(after, value + 1))
        return round_.plays[len(self._round.plays) :]

    def _reaches(self, round_: Round, tally: int) -> bool:
        return self._search.forces(round_, tally - self._objective.tally(round_, self._learner))

    def _final_tally(self, round_: Round, guess: int) -> int:
        while not self._reaches(round_, guess):
            guess -= 1
        while self._reaches(round_, guess + 1):
            guess += 1
        return guess


def solve(
    round_: Round,
    objective: Objective = FEWEST_COPAS,
    *,
    learner: int | None = None,
    limit: int = STEP_LIMIT,
) -> Solution:
    """The learner is the seat to play, unless named. Raises `TooHard` after `limit` steps.

    >>> solve(Round.from_position(["3C AS", "4C 2H", "5C 3H"])).values
    {Card('3C'): 0, Card('AS'): 2}
    """
    learner = round_.turn if learner is None else learner
    check_seat("learner", learner, round_.players)
    check_seat("the objective's seat", objective.pile(learner), round_.players)
    return Solution(round_, objective, learner, limit)


def _natural_order(round_: Round) -> list[Card]:
    """Among equally good cards, a line shows the one that a person would play."""
    cards, trick = round_.legal_cards, round_.trick
    if not trick.cards:
        return sorted(cards, key=lambda card: card.strength)
    top = trick.winning_card
    return sorted(cards, key=lambda card: (card.beats(top), not card.is_copa, -card.strength))
