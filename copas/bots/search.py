"""Tries cards on sampled deals that agree with all that a seat has seen."""

import random
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from copas.bots.manners import Kind
from copas.bots.playout.costs import LaneCosts
from copas.bots.playout.dice import Dice
from copas.bots.playout.lanes import cut, either, tile, union
from copas.bots.playout.opponents import opponent
from copas.bots.playout.rounds import ParallelRounds, mark
from copas.bots.playout.run import PlayoutSeat, play_out
from copas.bots.playout.styles import Greedy
from copas.bots.playout.tuned import Tuned
from copas.bots.playout.weights import WEIGHTS
from copas.bots.reading import likely_deals, read_table
from copas.bots.stakes import Standings, cost
from copas.engine.cards import ALL_COPAS, RANKS, SUITS, Card
from copas.engine.round import Round
from copas.engine.view import SeatView

COLLECTS_FROM: Final = 6  # copas: by then all ten costs less than stopping
_OWN_STYLE: Final = Tuned(WEIGHTS)


class Plan(NamedTuple):
    """A card, and how to play on: to avoid copas, or greedily, for all ten and the sweep."""

    card: Card
    greedy: bool = False


class Trial(NamedTuple):
    points: LaneCosts
    overall: LaneCosts
    all_ten: float  # the share of deals in which the seat took them
    sweeps: float


class Search:
    def __init__(
        self,
        view: SeatView,
        score: Standings,
        rng: random.Random,
        against: Kind | None = None,
        earlier: tuple[Round, ...] = (),
    ) -> None:
        """With `against`, the others play on as that kind of player, whatever they seemed to be."""
        self._view, self._score, self._rng = view, score, rng
        self.dealer = likely_deals(view, earlier)
        self._crowds = [each.crowd(rng, against) for each in read_table(view, earlier).values()]

    def trial(self, plans: Sequence[Plan], deals: int) -> dict[Plan, Trial]:
        """Plays every plan out on the same fresh deals, a multiple of eight."""
        view, copies = self._view, len(plans)
        tiled = {
            card: [tile(lanes, deals, copies) for lanes in holders]
            for card, holders in self.dealer.deal(self._rng, deals).items()
        }
        rounds = ParallelRounds(view, tiled, deals * copies)
        block = (1 << deals) - 1
        suits, ranks, greedy = [0] * len(SUITS), [0] * len(RANKS), 0
        for number, plan in enumerate(plans):
            lanes = block << number * deals
            suit, rank = mark(plan.card, lanes)
            suits, ranks = either(suits, suit), either(ranks, rank)
            greedy |= lanes * plan.greedy
        rounds.play(view.seat, suits, ranks)
        players = [opponent(crowd.repeated(deals, copies)) for crowd in self._crowds]
        players.insert(
            view.seat,
            PlayoutSeat(Greedy(_OWN_STYLE, {0: greedy, COLLECTS_FROM: rounds.everywhere})),
        )
        play_out(rounds, players, Dice(self._rng, deals, copies), view.seat)
        return dict(zip(plans, self._trials(rounds, deals), strict=True))

    def _trials(self, rounds: ParallelRounds, deals: int) -> Iterator[Trial]:
        seat, width = self._view.seat, rounds.everywhere.bit_length()
        ends = list(rounds.outcomes())
        costs = [(cost(end, self._score, seat), lanes) for end, lanes in ends]
        points = LaneCosts.of(((paid.points, lanes) for paid, lanes in costs), width)
        overall = LaneCosts.of(((paid.overall, lanes) for paid, lanes in costs), width)
        all_ten = union(lanes for (copas, _), lanes in ends if copas[seat] == ALL_COPAS)
        for start in range(0, width, deals):
            yield Trial(
                points.part(start, deals),
                overall.part(start, deals),
                cut(all_ten, start, deals).bit_count() / deals,
                cut(rounds.sweeping[seat], start, deals).bit_count() / deals,
            )
