"""What the others' plays say about their manner of playing, and so about their hands.

A careful player who ducks with the five probably has no six. Only voids are taken as certain.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, NamedTuple

from copas.bots.clues import Clue, Habit, Play, Situation, plays_of
from copas.bots.manners import ALIKE, CARE, MANNERS, Kind, Manner
from copas.engine.cards import Card
from copas.engine.view import SeatView

Beliefs = Mapping[Manner, float]  # they add up to 1
_Part = tuple[Kind, Situation, Habit]  # one of a manner's three habits

_CERTAIN: Final = 256
_PARTS: Final[dict[Manner, tuple[_Part, _Part, _Part]]] = {
    each: (
        (each.kind, "lead", each.lead),
        (each.kind, "discard", each.discard),
        (each.kind, "follow", each.follow),
    )
    for each in MANNERS
}
_EVERY_PART: Final = tuple(dict.fromkeys(part for parts in _PARTS.values() for part in parts))


@dataclass(frozen=True)
class Reading:
    odds: dict[Card, int]  # of holding each unseen card: 0 only where a void forbids it
    beliefs: Beliefs


class _Fit(NamedTuple):
    chance: float  # that a player with this habit would have played so
    holds: dict[Card, float]  # then, their odds of holding each card


# The coach searches one position several times.
@lru_cache(maxsize=2)
def read_table(view: SeatView) -> dict[int, Reading]:
    """By seat. People at one table tend to play alike, so each one's cards tell of all."""
    fits = {seat: _fits(view, seat) for seat in range(view.players) if seat != view.seat}
    chances = {
        seat: [fit[a].chance * fit[b].chance * fit[c].chance for a, b, c in _PARTS.values()]
        for seat, fit in fits.items()
    }
    own = {seat: _times(MANNERS.values(), row) for seat, row in chances.items()}
    shared = list(MANNERS.values())
    for row in chances.values():
        shared = _times(shared, row)
    as_one = ALIKE * math.fsum(shared)
    apart = (1 - ALIKE) * math.prod(math.fsum(row) for row in own.values())
    readings = {}
    for seat, row in own.items():
        weight = apart / math.fsum(row)
        beliefs = {
            manner: (ALIKE * together + weight * alone) / (as_one + apart)
            for manner, together, alone in zip(MANNERS, shared, row, strict=True)
        }
        readings[seat] = Reading(_odds(view, fits[seat], beliefs), beliefs)
    return readings


def _times(row: Iterable[float], other: Iterable[float]) -> list[float]:
    return [a * b for a, b in zip(row, other, strict=True)]


def _fits(view: SeatView, seat: int) -> dict[_Part, _Fit]:
    possible = [card for card in view.unseen if card.suit not in view.voids[seat]]
    plays = [(play.situation, play) for play in plays_of(view, seat, possible) if play.rivals]
    return {
        (kind, situation, habit): _fit(
            [play for where, play in plays if where == situation],
            kind,
            habit,
            possible,
            view.hand_sizes[seat],
        )
        for kind, situation, habit in _EVERY_PART
    }


def _fit(plays: list[Play], kind: Kind, habit: Habit, possible: list[Card], size: int) -> _Fit:
    chance, holds = 1.0, dict.fromkeys(possible, 1.0)
    for play in plays:
        slips, strays, lapses, guards = CARE[kind]
        if play.is_alarming:
            slips = max(slips, guards)  # a guard drops its habits, so its card says little
        ways = [((1 - slips) * (1 - strays - lapses), play.clue(habit))] if slips < 1 else []
        if strays:
            ways += [((1 - slips) * strays, clue) for clue in play.strays(habit)]
        if lapses:
            ways.append(((1 - slips) * lapses, play.lapse()))
        meant = [(share * _chance_of(clue, play, holds, size), clue) for share, clue in ways]
        whole = slips * play.by_chance + math.fsum(share for share, _ in meant)
        chance *= whole
        changes: dict[Card, float] = {}
        for share, clue in meant:
            for card, factor in clue.factors.items():
                changes[card] = changes.get(card, whole) + share * (factor - 1)
        for card, changed in changes.items():
            if card in holds:
                holds[card] *= changed / whole
    return _Fit(chance, holds)


def _chance_of(clue: Clue, play: Play, holds: dict[Card, float], size: int) -> float:
    """Roughly, that the habit chose this card from a hand of `size` drawn at these odds."""
    chance, pool = clue.base, math.fsum(holds.values())
    rest = pool
    for card, factor in clue.factors.items():
        if card in play.later:
            chance *= factor
        else:
            rest += holds[card] * (factor - 1)
    for drawn in range(size if chance and rest != pool else 0):
        left = max(pool - drawn, 0.1)
        chance *= max(left + rest - pool, 0.1 * rest / pool) / left
    return min(chance, 1.0)


def _odds(view: SeatView, fits: dict[_Part, _Fit], beliefs: Beliefs) -> dict[Card, int]:
    """For each kind of player, its three habits are weighed apart."""
    shares = dict.fromkeys(_EVERY_PART, 0.0)
    kinds = dict.fromkeys(CARE, 0.0)
    for manner, belief in beliefs.items():
        kinds[manner.kind] += belief
        for part in _PARTS[manner]:
            shares[part] += belief
    odds = dict.fromkeys(view.unseen, 0)
    for card in fits[_EVERY_PART[0]].holds:
        means: dict[tuple[Kind, Situation], float] = {}
        for part, share in shares.items():
            means[part[:2]] = means.get(part[:2], 0.0) + share * fits[part].holds[card]
        held = math.fsum(
            means[kind, "lead"] / belief * means[kind, "discard"] / belief * means[kind, "follow"]
            for kind, belief in kinds.items()
        )
        odds[card] = max(1, round(_CERTAIN * held))
    return odds
