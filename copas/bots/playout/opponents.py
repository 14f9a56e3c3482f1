"""Gives each opponent a manner in each lane, as often as it is believed in."""

import random
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import TypeVar

from copas.bots.manners import CARE, DISCARDS, FOLLOWS, KINDS, LEADS, Manner
from copas.bots.playout.dice import FACES, roll
from copas.bots.playout.habits import Habits
from copas.bots.playout.lanes import Lanes, Row, tile, union, without
from copas.bots.playout.run import PlayoutSeat
from copas.bots.playout.styles import Guard

Option = TypeVar("Option")


def opponents(
    beliefs: Iterable[Mapping[Manner, float]], rng: random.Random, deals: int, copies: int = 1
) -> list[PlayoutSeat]:
    """One throw of the dice serves the whole table, since people at a table tend to play alike."""
    dice = [roll(rng, deals) for _ in range(5)]
    kind_die, lead_die, discard_die, follow_die, guard_die = dice

    def tiled(shares: Mapping[Option, Lanes]) -> dict[Option, Lanes]:
        return {option: tile(lanes, deals, copies) for option, lanes in shares.items() if lanes}

    seats = []
    for believed in beliefs:
        kinds, leads = dict.fromkeys(KINDS, 0.0), dict.fromkeys(LEADS, 0.0)
        discards, follows = dict.fromkeys(DISCARDS, 0.0), dict.fromkeys(FOLLOWS, 0.0)
        for manner, belief in believed.items():
            kinds[manner.kind] += belief
            if manner.kind == "sensible":
                leads[manner.lead] += belief
                discards[manner.discard] += belief
                follows[manner.follow] += belief
        lanes = _shared_out(kinds, kind_die, kind_die[-1])
        habits = Habits(
            tiled(_shared_out(leads, lead_die, lanes["sensible"])),
            tiled(_shared_out(discards, discard_die, lanes["sensible"])),
            tiled(_shared_out(follows, follow_die, lanes["sensible"])),
        )
        guards = union(at & guard_die[_faces(CARE[kind].guards)] for kind, at in lanes.items())
        cares = [(CARE[kind], at) for kind, at in tiled(lanes).items()]
        seats.append(
            PlayoutSeat(
                Guard(habits, tile(guards, deals, copies)),
                slips=[(_faces(care.slips), at) for care, at in cares],
                strays=[(_faces(care.strays), at) for care, at in cares if care.strays],
                lapses=[(_faces(care.lapses), at) for care, at in cares if care.lapses],
            )
        )
    return seats


def _shared_out(weights: Mapping[Option, float], die: Row, lanes: Lanes) -> dict[Option, Lanes]:
    """`lanes` go to the options by weight, and all other lanes to the first option."""
    sums = list(accumulate(weights.values()))
    shares, given = {}, 0
    for option, so_far in zip(weights, sums, strict=True):
        reached = die[_faces(so_far / sums[-1])] if sums[-1] else die[-1]
        shares[option] = without(reached | (die[-1] ^ lanes), given)
        given |= shares[option]
    return shares


def _faces(share: float) -> int:
    return round(FACES * share)
