"""A position with a goal, and what each of the learner's cards leads to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from copas.bots.solver import FEWEST_COPAS, Objective, solve
from copas.engine.cards import ALL_COPAS, Card, Cards, count_copas
from copas.engine.round import Round


@dataclass(frozen=True)
class Goal:
    """Keep the objective's tally at or below `target`, or bring it up to `target`.

    Copas taken before the position count towards it.
    """

    target: int = 0
    objective: Objective = FEWEST_COPAS

    def is_met_by(self, tally: int) -> bool:
        return tally <= self.target if self.objective.want == "fewest" else tally >= self.target

    def outcome(self, round_: Round, learner: int) -> bool | None:
        """Whether the goal is met, once no way of playing on could change that."""
        tally = self.objective.tally(round_, learner)
        if self.objective.count == "copas":
            left = round_.trick.copas + sum(count_copas(hand) for hand in round_.hands)
        else:
            left = len(round_.hands[round_.turn])
        now, at_most = self.is_met_by(tally), self.is_met_by(tally + left)
        return now if now == at_most else None


NO_COPAS = Goal()
ALL_TEN = Goal(ALL_COPAS, Objective("most"))


@dataclass(frozen=True)
class Ending:
    """The learner has the seat to play at `start`, which may be in the middle of a trick."""

    start: Round
    goal: Goal = NO_COPAS
    one_trick: bool = False  # the goal is judged as soon as this trick ends
    open_hands: bool = True

    @property
    def learner(self) -> int:
        return self.start.turn

    def tally(self, round_: Round) -> int:
        return self.goal.objective.tally(round_, self.learner)

    def outcome(self, round_: Round) -> bool | None:
        """Whether the goal is met; None while play goes on. It is judged between tricks."""
        if round_.trick.cards or round_ == self.start:
            return None
        if self.one_trick:
            return self.goal.is_met_by(self.tally(round_))
        return self.goal.outcome(round_, self.learner)

    def right_cards(self, round_: Round) -> Cards:
        """Every card that keeps the goal within reach, whatever the others do."""
        return tuple(
            card
            for card, line in _best_lines(self, round_).items()
            if self.goal.is_met_by(self.tally(round_.play_all(line)))
        )

    def replies(self, round_: Round, card: Card) -> Cards:
        """Best play after a card, until the goal is met or lost, or the learner chooses again.

        After a wrong card the learner has no more choices.
        """
        line, is_right = _best_lines(self, round_)[card], card in self.right_cards(round_)
        for played, each in enumerate(line):
            round_ = round_.play(each)
            chooses = round_.turn == self.learner and len(round_.hands[self.learner]) > 1
            if (is_right and chooses) or self.outcome(round_) is not None:
                return line[1 : played + 1]
        return line[1:]

    def decisions(self, round_: Round | None = None) -> Iterator[Round]:
        """Each position in which a learner who plays only right cards may have to choose."""
        round_ = round_ or self.start
        yield round_
        for card in self.right_cards(round_):
            after = round_.play(card).play_all(self.replies(round_, card))
            if self.outcome(after) is None:
                yield from self.decisions(after)


@lru_cache(maxsize=512)
def _best_lines(ending: Ending, round_: Round) -> Mapping[Card, Cards]:
    """For each legal card of the learner's, best play by both sides, starting with it."""
    if ending.one_trick:
        return {card: _finish_trick(ending, round_, card) for card in round_.legal_cards}
    solution = solve(round_, ending.goal.objective)
    return {card: solution.line(card) for card in round_.legal_cards}


def _finish_trick(ending: Ending, round_: Round, card: Card) -> Cards:
    """The rest of one trick, in which the others do their worst to the goal."""
    after = round_.play(card)
    if not after.trick.cards:
        return (card,)
    worst = max if ending.goal.objective.want == "fewest" else min
    answers = (_finish_trick(ending, after, answer) for answer in after.legal_cards)
    return (card, *worst(answers, key=lambda line: ending.tally(after.play_all(line))))
