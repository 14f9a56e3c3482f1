"""Totals near the end of a game: close calls, ties, several bursting and draws."""

from copas.activities.drills.chance import Chance
from copas.activities.drills.drill import Drill
from copas.activities.parts.history import history
from copas.activities.questions.outcome import WhoWins
from copas.engine.cards import ALL_COPAS
from copas.engine.rules import STANDARD
from copas.engine.scoresheet import Scoresheet
from copas.i18n import mark

_SAFE = STANDARD.burst_at - 1
_CASES = ("one", "just", "several", "tied winners", "tied losers", "safe", "pending", "draw")


def make(chance: Chance) -> WhoWins:
    players, case = chance.players(), chance.pick(_CASES)
    if case == "draw":
        return WhoWins(_drawn(players, chance.below(players)))
    while True:
        totals = chance.shuffled(_totals(case, players, chance))
        if sum(totals) % ALL_COPAS:
            continue
        if case == "pending":
            last = [0] * players
            last[totals.index(max(totals))] = ALL_COPAS
            return WhoWins(history(before=totals).add(last))
        # The last round must hold every point past the limit.
        past = [max(0, total - _SAFE) for total in totals]
        rest = chance.split(ALL_COPAS - sum(past), players)
        last = [sum(shares) for shares in zip(past, rest, strict=True)]
        if ALL_COPAS not in last:
            before = [total - taken for total, taken in zip(totals, last, strict=True)]
            return WhoWins(history(before=before).add(last))


def _totals(case: str, players: int, chance: Chance) -> list[int]:
    over, low = _SAFE + chance.between(2, 5), chance.between(12, 24)
    telling = {
        "one": [over],
        "just": [_SAFE + 1, _SAFE],
        "several": [over, over - 1],
        "tied winners": [over, low, low],
        "tied losers": [over, over],
        "safe": [_SAFE],
        "pending": [chance.between(_SAFE - 9, _SAFE)],
    }[case]
    return [*telling, *(chance.between(low + 1, _SAFE - 5) for _ in range(players - len(telling)))]


def _drawn(players: int, sweeper: int) -> Scoresheet:
    """At any table, a sweep in one's own bonus round can burst everyone at once."""
    copas = [ALL_COPAS if seat == sweeper else 0 for seat in range(players)]
    sheet = history(before=[_SAFE - taken for taken in copas])
    return sheet.add(copas).add(copas, sweeper)


DRILLS = (Drill("outcome", mark("Who bursts, who wins?"), make, place=70),)
