"""Hints and reviews. Like the bots, they use only what the player could know."""

import random
from dataclasses import dataclass
from typing import Final

from copas.bots.expert import Aim, aim_of, decide, is_settled, plans_for, stand_in
from copas.bots.levels import situation
from copas.bots.reasons import Reason, reason_for
from copas.bots.search import Search
from copas.engine.cards import Card
from copas.engine.scoresheet import Scoresheet
from copas.engine.view import SeatView

REVIEW_DEALS: Final = 1024
_MISTAKE: Final = 0.3  # points: a smaller gap may be only the playouts' taste
_SURE: Final = 3.0  # standard errors


@dataclass(frozen=True)
class Hint:
    card: Card
    reason: Reason


@dataclass(frozen=True)
class Verdict:
    """One decision, judged by what could be known when it was made."""

    played: Card
    best: Hint  # its card is `played` when nothing did better
    cost: float = 0.0  # the points that `played` tends to cost beyond the best; never negative
    error: float = 0.0  # the standard error of that cost
    is_mistake: bool = False  # the cost is large, and far beyond what chance explains


def hint(view: SeatView, sheet: Scoresheet, rng: random.Random) -> Hint:
    """The expert's card, and a reason that is true however the hidden cards lie."""
    view, score = situation(view, sheet)
    plan, aim = decide(view, score, rng)
    return _explained(view, plan.card, aim)


def review(view: SeatView, sheet: Scoresheet, played: Card | str, rng: random.Random) -> Verdict:
    """`view` and `sheet` are as they stood just before the card was played."""
    view, score = situation(view, sheet)
    played = Card(played)
    if played not in view.legal_cards:
        raise ValueError(f"{played} was not a legal card for seat {view.seat}")
    best, aim = decide(view, score, rng)
    if is_settled(view) or stand_in(view, best.card) == stand_in(view, played):
        return Verdict(played, _explained(view, played, aim))
    # Fresh deals: on those that chose it, the best card would look better than it is.
    own_plans = plans_for(view, (played,))
    trials = Search(view, score, rng).trial([best, *own_plans], REVIEW_DEALS)
    own = min((trials[plan] for plan in own_plans), key=lambda trial: trial.overall.mean)
    points, overall = own.points.above(trials[best].points), own.overall.above(trials[best].overall)
    if overall.mean <= 0:
        return Verdict(played, _explained(view, played, aim_of(view, own)))
    is_mistake = all(gap.mean - _SURE * gap.error > _MISTAKE for gap in (points, overall))
    better = _explained(view, best.card, aim)
    return Verdict(played, better, max(points.mean, 0.0), points.error, is_mistake)


def _explained(view: SeatView, card: Card, aim: Aim) -> Hint:
    return Hint(card, reason_for(view, card, aim))
