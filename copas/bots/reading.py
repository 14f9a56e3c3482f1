"""What the others' plays in this round say about their hands, and about their manner.

Each lane has a guess at both, and counts for as much as it foresaw the cards played. A careful
player who ducks with the five probably has no six. Only voids are taken as certain.
"""

import math
import random
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from copas.bots.learning import learned
from copas.bots.manners import ALIKE, KINDS, TRAITS, Kind
from copas.bots.playout.crowd import Crowd, pick
from copas.bots.playout.dealing import Deals, DealSampler
from copas.bots.playout.lanes import Lanes, Number, add, number_of, split, union
from copas.bots.playout.rounds import ParallelRounds
from copas.bots.surprise import chance_of, surprises
from copas.engine.cards import Card
from copas.engine.position import hand_size
from copas.engine.round import Round
from copas.engine.trick import Trick
from copas.engine.view import SeatView

Weights = dict[Kind, list[tuple[float, Lanes]]]

_GUESSES: Final = 4096
_DRAWS: Final = 128
_EVEN: Final = 256  # the odds of a card that their plays say nothing about
_MOST: Final = 32 * _EVEN
_WEIGHT_DIGITS: Final = 12


@dataclass(frozen=True)
class Reading:
    odds: dict[Card, int]  # of holding each unseen card: 0 only where a void forbids it
    guesses: Crowd
    weights: Weights

    def crowd(self, rng: random.Random, kind: Kind | None = None) -> Crowd:
        """Manners, as often as they are believed in; or only those of one `kind`."""
        groups = (
            group for each in self.weights if kind in (None, each) for group in self.weights[each]
        )
        picks = pick(groups, _DRAWS, self.guesses.width, rng)
        return self.guesses.drawn(dict.fromkeys(TRAITS, picks))


# The coach searches one position several times.
@lru_cache(maxsize=2)
def read_table(view: SeatView, earlier: tuple[Round, ...] = ()) -> dict[int, Reading]:
    """By seat."""
    seats = tuple(seat for seat in range(view.players) if seat != view.seat)
    known = learned(earlier, seats)
    widened = {crowd: crowd.repeated(_GUESSES) for crowd in set(known.values())}
    guesses = {seat: widened[crowd] for seat, crowd in known.items()}
    possible = {
        seat: {card: int(card.suit not in view.voids[seat]) for card in view.unseen}
        for seat in seats
    }
    deals = _dealer(view, possible).deal(random.Random(0), _GUESSES)
    found: dict[int, Number] = {seat: [] for seat in seats}
    for seat, _, surprise in surprises(_at_start(view, deals), (*view.tricks, view.trick), guesses):
        found[seat] = add(found[seat], surprise)
    weights = {seat: _weights(guesses[seat], found[seat]) for seat in seats}
    if not earlier:
        weights = _as_a_table(weights)
    return {
        seat: Reading(
            _odds(possible[seat], deals, seat, weights[seat]), guesses[seat], weights[seat]
        )
        for seat in seats
    }


@lru_cache(maxsize=1)
def likely_deals(view: SeatView, earlier: tuple[Round, ...]) -> DealSampler:
    """Deals the unseen cards as the others' plays suggest."""
    return _dealer(view, {seat: each.odds for seat, each in read_table(view, earlier).items()})


def _dealer(view: SeatView, odds: dict[int, dict[Card, int]]) -> DealSampler:
    """From the odds of each other seat."""
    seats = range(view.players)
    rows = {
        card: [odds[seat][card] if seat in odds else 0 for seat in seats] for card in view.unseen
    }
    return DealSampler(rows, tuple(view.hand_sizes[seat] * (seat in odds) for seat in seats))


def _at_start(view: SeatView, deals: Deals) -> ParallelRounds:
    """The round before the view's first card, with those played back in their hands."""
    tricks, seats = (*view.tricks, view.trick), range(view.players)
    played = {
        card: [(2**_GUESSES - 1) * (seat == player) for seat in seats]
        for trick in tricks
        for player, card in trick.plays
    }
    size = max(view.hand_sizes) + len(view.tricks)
    taken = [sum(each.copas for each in view.tricks if each.winner == seat) for seat in seats]
    start = replace(
        view,
        trick=Trick(view.players, tricks[0].leader),
        copas=tuple(now - since for now, since in zip(view.copas, taken, strict=True)),
        hand_sizes=(size,) * view.players,
        voids=(frozenset(),) * view.players,
        is_first_trick=size == hand_size(view.players),
    )
    return ParallelRounds(start, deals | played, _GUESSES)


def _weights(guesses: Crowd, found: Number) -> Weights:
    groups = {kind: split(lanes, found) for kind in KINDS if (lanes := guesses.of_kind(kind))}
    least = min(min(each)[0] for each in groups.values())
    return {
        kind: [(chance_of(surprise - least), lanes) for surprise, lanes in each]
        for kind, each in groups.items()
    }


def _as_a_table(by_seat: dict[int, Weights]) -> dict[int, Weights]:
    """People at one table tend to be of one kind, so each one's cards tell of all."""
    gains = {}
    for seat, weights in by_seat.items():
        masses = {
            kind: math.fsum(weight * lanes.bit_count() for weight, lanes in groups)
            for kind, groups in weights.items()
        }
        whole = math.fsum(masses.values())
        gains[seat] = {kind: mass / whole / KINDS[kind].share for kind, mass in masses.items()}

    def factor(seat: int, kind: Kind) -> float:
        return 1 - ALIKE + ALIKE * math.prod(gains[other][kind] for other in gains if other != seat)

    return {
        seat: {
            kind: [(weight * by, lanes) for weight, lanes in groups]
            for kind, groups in weights.items()
            if (by := factor(seat, kind))
        }
        for seat, weights in by_seat.items()
    }


def _odds(possible: dict[Card, int], deals: Deals, seat: int, weights: Weights) -> dict[Card, int]:
    """The mean weight of the guesses that give the seat a card, over that of the rest."""
    groups = [group for each in weights.values() for group in each]
    scale = (2**_WEIGHT_DIGITS - 1) / max(groups)[0]
    digits = number_of([(round(each * scale), lanes) for each, lanes in groups], _WEIGHT_DIGITS)

    def mass(lanes: Lanes) -> int:
        return sum((digit & lanes).bit_count() << place for place, digit in enumerate(digits))

    whole, odds = mass(union(digits)), dict(possible)
    for card in filter(possible.__getitem__, possible):
        lanes = deals[card][seat]
        held, holders = mass(lanes), lanes.bit_count()
        # One heavy guess, shared out, keeps a few lucky lanes from ruling a card in or out.
        spare = 2**_WEIGHT_DIGITS / _GUESSES / 2
        with_it = held / max(holders, 1) + spare
        without_it = (whole - held) / max(_GUESSES - holders, 1) + spare
        odds[card] = max(1, min(_MOST, round(_EVEN * with_it / without_it)))
    return odds
