"""Hints and reviews. Like the bots, they use only what the player could know."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from copas.bots.expert import decide, distinct_cards, highest_equivalent, plans_for
from copas.bots.levels import checked_inputs
from copas.bots.playout.costs import Gap
from copas.bots.reasons import Aim, Reason, reason_for
from copas.bots.search import Plan, Search, Trial
from copas.bots.stakes import Standings, cost
from copas.engine.cards import ALL_COPAS, Card
from copas.engine.scoresheet import Scoresheet
from copas.engine.view import SeatView

REVIEW_DEALS: Final = 1024
_EXPECTATION_DEALS: Final = 4096  # more than a review's: a hint states even a small saving
_MISTAKE: Final = 0.3  # points: a smaller gap may be only the playouts' taste
_SURE: Final = 3.0  # a gap this many standard errors wide is not luck
# A plan aims at what it achieves in this share of the deals. One sharp opponent stops a sweep.
_ALL_TEN_SHARE, _SWEEP_SHARE = 0.45, 0.85


@dataclass(frozen=True)
class Hint:
    card: Card
    reason: Reason


@dataclass(frozen=True)
class Verdict:
    """One decision, judged by what could be known when it was made."""

    played: Card
    best: Hint  # its card is `played` when nothing did better
    expected: float = 0.0  # the seat's points for the round after `best`, if there was a choice
    cost: float = 0.0  # the points that `played` tends to cost beyond the best; never negative
    error: float = 0.0  # the standard error of that cost
    is_mistake: bool = False  # the cost is large, and far beyond what chance explains
    is_worse: bool = False  # as clearly worse for winning the game, even if it costs no points


def hint(view: SeatView, sheet: Scoresheet, rng: random.Random) -> Hint:
    """The expert's card, and a reason that holds however the hidden cards lie."""
    view, score = checked_inputs(view, sheet)
    best, trials = decide(view, score, rng)
    if reason := reason_for(view, score, best.card, _aim(view, score, best, trials.get(best))):
        return Hint(best.card, reason)
    others = (plan for plan in trials if plan.card != best.card)
    rival = min(others, key=lambda plan: trials[plan].overall.mean).card
    # Fresh deals: on those that chose it, the best card would look better than it is.
    fresh = Search(view, score, rng).trial(plans_for(view, (best.card, rival)), _EXPECTATION_DEALS)
    return Hint(best.card, _expectation(fresh, _plan_for(fresh, best.card), rival))


# A card that was judged in play is not waited for again in the round's review.
@lru_cache(maxsize=64)
def verdicts(view: SeatView, score: Standings, seed: int) -> Mapping[Card, Verdict]:
    """On each legal card, all measured on the same deals."""
    rng = random.Random(seed)
    best, trials = decide(view, score, rng)
    reason = reason_for(view, score, best.card, _aim(view, score, best, trials.get(best)))
    if not trials:
        assert reason
        return {card: Verdict(card, Hint(card, reason)) for card in view.legal_cards}
    fresh = Search(view, score, rng).trial(plans_for(view, distinct_cards(view)), REVIEW_DEALS)
    expected = fresh[best].points.mean

    def verdict(card: Card) -> Verdict:
        equal = highest_equivalent(view, card)
        points, overall = (Gap(0, 0),) * 2 if equal == best.card else _gaps(fresh, best, equal)
        if overall.mean <= 0:
            plan = _plan_for(fresh, equal)
            aim = _aim(view, score, plan, fresh[plan])
            own = reason if card == best.card else reason_for(view, score, card, aim)
            advice = Hint(card, own or Reason("close_call", other=best.card))
            return Verdict(card, advice, expected)
        is_dear, is_worse = (gap.mean - _SURE * gap.error > _MISTAKE for gap in (points, overall))
        better = Hint(best.card, reason or replace(_expectation(fresh, best, equal), other=card))
        dearer = max(points.mean, 0.0)
        return Verdict(card, better, expected, dearer, points.error, is_dear and is_worse, is_worse)

    return {card: verdict(card) for card in view.legal_cards}


def best_of(judged: Mapping[Card, Verdict]) -> Hint:
    """The best card. Where its reason is a comparison, that is with the worst one."""
    return max(judged.values(), key=lambda each: (each.is_mistake, each.cost)).best


def mistakes(judged: Mapping[Card, Verdict]) -> tuple[tuple[Card, float], ...]:
    """Each clear mistake, and what it costs."""
    return tuple((card, each.cost) for card, each in judged.items() if each.is_mistake)


def outlook(view: SeatView, score: Standings, rng: random.Random) -> float:
    """The points that the seat can expect from the round, with the best play from here."""
    trials = Search(view, score, rng).trial(plans_for(view, distinct_cards(view)), REVIEW_DEALS)
    return min(trials.values(), key=lambda trial: trial.overall.mean).points.mean


def _plan_for(trials: dict[Plan, Trial], card: Card) -> Plan:
    return min((plan for plan in trials if plan.card == card), key=lambda p: trials[p].overall.mean)


def _likely_points(trials: dict[Plan, Trial], card: Card) -> Iterator[float]:
    """The points after each plan for the card that is not clearly worse than its best."""
    best = trials[_plan_for(trials, card)]
    for plan, trial in trials.items():
        gap = trial.overall.above(best.overall)
        if plan.card == card and gap.mean <= _SURE * gap.error:
            yield trial.points.mean


def _gaps(trials: dict[Plan, Trial], best: Plan, card: Card) -> tuple[Gap, Gap]:
    """What the card's best plan costs beyond `best`: in points, and overall."""
    trial = trials[_plan_for(trials, card)]
    return trial.points.above(trials[best].points), trial.overall.above(trials[best].overall)


def _expectation(trials: dict[Plan, Trial], best: Plan, rival: Card) -> Reason:
    points, overall = _gaps(trials, best, rival)
    # Two ways to play on can be equally good, yet far apart in points. A saving must hold for each.
    always_saves = max(_likely_points(trials, best.card)) < min(_likely_points(trials, rival))
    if always_saves and points.mean > max(_MISTAKE, _SURE * points.error):
        return Reason("saves", other=rival, points=points.mean)
    is_clear = overall.mean > max(_MISTAKE, _SURE * overall.error)
    return Reason("better_placed" if is_clear else "close_call", other=rival)


def _aim(view: SeatView, score: Standings, plan: Plan, trial: Trial | None) -> Aim:
    """What the plan is after: the sweep or all ten, if it often gets them and they pay."""
    if trial is None:
        return None
    all_ten = tuple(ALL_COPAS * (seat == view.seat) for seat in range(view.players))

    def is_sought(sweeper: int | None) -> bool:
        worth = cost((all_ten, sweeper), score, view.seat).overall
        return worth < trial.overall.mean + _MISTAKE

    if view.rules.sweep and trial.sweeps >= _SWEEP_SHARE and is_sought(view.seat):
        return "sweep"
    if view.copas[view.seat] < ALL_COPAS and trial.all_ten >= _ALL_TEN_SHARE and is_sought(None):
        return "all_ten"
    return "tricks" if plan.greedy else None
