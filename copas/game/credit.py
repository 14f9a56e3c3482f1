"""What a finished round says of its player, once the cards that had help are left out."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from copas.bots.rating import Grade, Performance, grade_of
from copas.bots.report import Decision
from copas.game.review import Review


class Help(NamedTuple):
    """By trick, from 0."""

    hinted: frozenset[int] = frozenset()
    undone: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Credit:
    own: tuple[Decision, ...]
    hinted: int  # how many real choices were left out for a hint
    undone: int  # and how many more for an undo

    @classmethod
    def of(cls, review: Review, help_: Help) -> "Credit":
        players = review.game.round_.players
        by_trick = {each.place // players: each for each in review.choices}
        hinted = by_trick.keys() & help_.hinted
        undone = (by_trick.keys() & help_.undone) - hinted
        own = (each for trick, each in by_trick.items() if trick not in hinted | undone)
        return cls(tuple(own), len(hinted), len(undone))

    @property
    def had_help(self) -> bool:
        return bool(self.hinted or self.undone)

    @property
    def given_away(self) -> float:
        return math.fsum(each.cost for each in self.own)

    @property
    def grade(self) -> Grade | None:
        """None if nothing was at stake in the player's own choices."""
        lost, weight = Performance.of(self.own)
        return grade_of(lost / weight) if weight else None

    @property
    def is_good(self) -> bool:
        """Better than the steady bot, with no help and no card that was clearly worse."""
        is_clean = not any(each.verdict.is_worse for each in self.own)
        return self.grade in ("strong", "expert") and is_clean and not self.had_help
