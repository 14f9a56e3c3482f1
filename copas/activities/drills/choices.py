"""Positions from whole rounds in which one choice is clearly the best, on what the seat knows."""

import json
import random
from dataclasses import astuple
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final

from copas.activities.drills.chance import Chance
from copas.activities.drills.choice_pool import POOL
from copas.activities.questions.best_card import WhichCard
from copas.bots import coach
from copas.bots.reasons import Reason
from copas.bots.stakes import Standings
from copas.bots.steady import steady_card
from copas.engine.cards import Card
from copas.engine.round import Round

# Judging takes a phone too long for a click, so the browser gets the build's verdicts in this file.
JUDGED_FILE: Final = "_judged.json"
PLACES: Final = 100  # a position's number is its deal's seed times this, plus the cards played


def which_card(chance: Chance) -> WhichCard:
    number = chance.pick(POOL)
    if str(number) not in _judged_by_the_build():
        return judged(number)
    card, (kind, count, seat, other, points), costs = _judged_by_the_build()[str(number)]
    best = coach.Hint(Card(card), Reason(kind, count, seat, other and Card(other), points))
    round_ = position(number)
    return WhichCard(round_, _score(round_), best, tuple((Card(c), n) for c, n in costs.items()))


def position(number: int) -> Round:
    """Both the deal and `steady` are frozen, so a number always gives the same cards."""
    seed, plays = divmod(number, PLACES)
    round_ = Round.deal(seed, players=(3, 4, 4, 5)[seed % 4])
    for _ in range(plays):
        round_ = round_.play(steady_card(round_.view(round_.turn)))
    return round_


def verdicts_at(round_: Round, seed: int) -> list[coach.Verdict]:
    view = round_.view(round_.turn)
    return coach.verdicts(view, _score(round_), view.legal_cards, random.Random(seed))


@lru_cache(len(POOL))
def judged(number: int) -> WhichCard:
    round_ = position(number)
    return WhichCard.judged(round_, _score(round_), verdicts_at(round_, number))


def judged_pool() -> str:
    def written(question: WhichCard) -> list[object]:
        costs = {str(card): round(cost, 1) for card, cost in question.costs}
        kind, count, seat, _, points = astuple(reason := question.best.reason)
        other = reason.other and str(reason.other)
        return [str(question.best.card), [kind, count, seat, other, points], costs]

    return json.dumps({number: written(judged(number)) for number in POOL}, separators=(",", ":"))


@cache
def _judged_by_the_build() -> dict[str, Any]:
    path = Path(__file__).with_name(JUDGED_FILE)
    return json.loads(path.read_bytes()) if path.exists() else {}


def _score(round_: Round) -> Standings:
    return Standings.opening(round_.players, round_.rules)
