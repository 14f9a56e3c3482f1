"""Positions from whole rounds in which one choice is clearly the best, on what the seat knows."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from copas.activities.drills.chance import Chance
from copas.activities.drills.choice_pool import POOL
from copas.activities.drills.judging import JUDGED_FILE, opening_score, position, verdicts_at
from copas.bots.coach import Hint, best_and_costs
from copas.bots.reasons import Reason
from copas.engine.cards import Card
from copas.exercises.best_card import WhichCard


def which_card(chance: Chance) -> WhichCard:
    number = chance.pick(POOL)
    if str(number) not in _judged_by_the_build():
        return judged(number)
    card, (kind, count, seat, other, points), costs = _judged_by_the_build()[str(number)]
    best = Hint(Card(card), Reason(kind, count, seat, other and Card(other), points))
    round_, worse = position(number), tuple((Card(c), n) for c, n in costs.items())
    return WhichCard(round_, opening_score(round_), best, worse)


@lru_cache(len(POOL))
def judged(number: int) -> WhichCard:
    round_ = position(number)
    return WhichCard(round_, opening_score(round_), *best_and_costs(verdicts_at(round_, number)))


@cache
def _judged_by_the_build() -> dict[str, Any]:
    path = Path(__file__).with_name(JUDGED_FILE)
    return json.loads(path.read_bytes()) if path.exists() else {}
