"""What the build works out for the drills: the coach's verdict on each position of the pool."""

import json
from dataclasses import astuple

from copas.bots.coach import best_of, mistakes
from copas.exercises.drills.pool import JUDGED_FILE, POOL, position, verdicts_at


def files() -> dict[str, str]:
    judged = {number: _written(number) for number in POOL}
    return {JUDGED_FILE: json.dumps(judged, separators=(",", ":"))}


def _written(number: int) -> list[object]:
    """As `cards.which_card` reads it."""
    judged = verdicts_at(position(number), number)
    best, costs = best_of(judged), mistakes(judged)
    kind, count, seat, _, points = astuple(best.reason)
    other = best.reason.other and str(best.reason.other)
    rounded = {str(card): round(cost, 1) for card, cost in costs}
    return [str(best.card), [kind, count, seat, other, points], rounded]
