"""Finds positions for the "Which card?" drill: `python -m scripts.find_choices` prints a pool."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import Final

from copas import Card
from copas.bots.coach import Verdict
from copas.bots.expert import distinct_cards, is_settled
from copas.bots.steady import steady_card
from copas.exercises.drills.dice import Dice
from copas.exercises.drills.pool import PLACES, position, verdicts_at

SIZE: Final = 200
_MOST_OF_A_KIND: Final = 24
_EQUAL, _WORSE = 0.15, 0.6  # points
_WITHOUT_A_REASON: Final = ("better_placed", "close_call")


def is_clear(judged: Mapping[Card, Verdict]) -> bool:
    """Each card is as good as the best or much worse, and at least half are worse."""
    verdicts = list(judged.values())
    worse = [each for each in verdicts if each.is_mistake and each.cost > _WORSE]
    equal = [each for each in verdicts if each.cost < _EQUAL]
    return len(worse) + len(equal) == len(verdicts) <= 2 * len(worse)


def clear_positions() -> Iterator[int]:
    """One a deal at most, clear on two samples, and with no one reason crowding out the rest."""
    kinds = Counter[tuple[str, bool]]()
    for seed in count():
        for plays in Dice(seed).shuffled(range(32))[:6]:
            round_ = position(number := seed * PLACES + plays)
            view = round_.view(round_.turn)
            if is_settled(view) or len(distinct_cards(view)) == 1:
                continue
            verdicts = verdicts_at(round_, number)
            best = max(verdicts.values(), key=lambda each: each.cost).best
            # Those in which a steady player goes wrong are the rarer and the better.
            kind = best.reason.kind, best.card == steady_card(view)
            is_wanted = kind[0] not in _WITHOUT_A_REASON and kinds[kind] < _MOST_OF_A_KIND
            if is_wanted and is_clear(verdicts) and is_clear(verdicts_at(round_, number + 1)):
                kinds[kind] += 1
                yield number
                break


if __name__ == "__main__":
    print(*islice(clear_positions(), SIZE))
