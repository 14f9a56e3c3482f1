"""What the learner must bring about, and when that is settled."""

from dataclasses import dataclass

from copas.bots.solver import FEWEST_COPAS, Objective
from copas.engine.cards import ALL_COPAS, count_copas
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
