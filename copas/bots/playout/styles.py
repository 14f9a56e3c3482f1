"""Ways to play over lanes. A style names a suit, and says whether to play high in it."""

from collections.abc import Callable
from typing import Final, Protocol

from copas.bots.manners import COPAS_ALARM, SWEEP_ALARM
from copas.bots.playout.lanes import (
    Lanes,
    Row,
    at_least,
    blend,
    both,
    either,
    first,
    only,
    running,
    union,
    without,
)
from copas.bots.playout.rounds import COPAS_ROW, ParallelRounds
from copas.engine.cards import DECK, SUITS, Card
from copas.engine.position import hand_size

# The suit in each lane, and the lanes in which to play its highest card. Elsewhere the play is
# the highest card that ducks or, when none does, the lowest.
Choice = tuple[Row, Lanes]
Order = list[tuple[int, int]]  # suits and ranks, in order of preference


class Style(Protocol):
    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice: ...

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice: ...

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        """`ranks` are the seat's cards of the suit led."""


def ordered(key: Callable[[Card], tuple[int, ...]]) -> Order:
    return [(SUITS.index(card.suit), card.strength) for card in sorted(DECK, key=key)]


_STRONG_FIRST: Final = ordered(lambda card: (-card.strength, card.is_copa))
_WEAK_FIRST: Final = ordered(lambda card: (card.is_copa, card.strength))


def suit_of_first(order: Order, hand: list[Row], suits: Row) -> Row:
    chosen, undecided = [0] * len(suits), union(suits)
    for suit, rank in order:
        if found := hand[suit][rank] & undecided & suits[suit]:
            chosen[suit] |= found
            undecided ^= found
    return chosen


def others_hold(rounds: ParallelRounds, seat: int, suit: int) -> Row:
    return list(map(int.__xor__, rounds.held[suit], rounds.hands[seat][suit]))


def is_last(rounds: ParallelRounds, seat: int) -> Lanes:
    return rounds.everywhere ^ rounds.waiting[(seat + 1) % rounds.players]


class Greedy:
    """Goes for all ten and the sweep in `lanes`, while nobody else has a copa; else as `usual`."""

    def __init__(self, usual: Style, lanes: Lanes) -> None:
        self._usual, self._lanes = usual, lanes

    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        usual, high = self._usual.lead(rounds, seat, suits)
        if not (greedy := self._where(rounds, seat)):
            return usual, high
        # A card that nobody can beat keeps the lead; failing that, the strongest.
        masters = []
        for suit, ranks in enumerate(rounds.hands[seat]):
            topped = running(others_hold(rounds, seat, suit)[::-1])[::-1]
            masters.append(suits[suit] & union(map(without, ranks, topped)))
        strongest = suit_of_first(_STRONG_FIRST, rounds.hands[seat], suits)
        return blend(greedy, blend(union(masters), first(masters), strongest), usual), high | greedy

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        usual, high = self._usual.discard(rounds, seat, suits)
        if not (greedy := self._where(rounds, seat)):
            return usual, high
        weakest = suit_of_first(_WEAK_FIRST, rounds.hands[seat], suits)
        return blend(greedy, weakest, usual), without(high, greedy)

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        return self._usual.follow_high(rounds, seat, ranks) | self._where(rounds, seat)

    def _where(self, rounds: ParallelRounds, seat: int) -> Lanes:
        _, twos, fours, eights = rounds.copas[seat][:4]
        six_or_more = eights | (fours & twos)  # by then all ten costs less than stopping
        others = (union(copas) for other, copas in enumerate(rounds.copas) if other != seat)
        return without(self._lanes | six_or_more, union(others))


class Guard:
    """In `lanes`, tries to stop another's all ten or sweep once it shows; else as `usual`."""

    def __init__(self, usual: Style, lanes: Lanes) -> None:
        self._usual, self._lanes = usual, lanes

    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        return self._usual.lead(rounds, seat, suits)

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        """It gives copas to anybody but the collector, and keeps high cards against a sweeper."""
        collectors = self._collectors(rounds, seat)
        if alarmed := union(collectors):
            winning = union(both(collectors, rounds.taking))
            plain = union(suits[:COPAS_ROW] + suits[COPAS_ROW + 1 :])
            giving = suits[COPAS_ROW] & (alarmed ^ winning)
            copas = without(suits[COPAS_ROW], winning & plain)
            suits = [without(lanes, giving) for lanes in suits]
            suits[COPAS_ROW] = copas
        usual, high = self._usual.discard(rounds, seat, suits)
        if not (saving := union(self._sweepers(rounds, seat))):
            return usual, high
        weakest = suit_of_first(_WEAK_FIRST, rounds.hands[seat], suits)
        return blend(saving, weakest, usual), without(high, saving)

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        """It takes a copa from the collector, or any trick from a sweeper, if it can."""
        rivals = only(union(rounds.pot), self._collectors(rounds, seat))
        rivals = either(rivals, self._sweepers(rounds, seat))
        stopping = union(both(rivals, either(rounds.taking, rounds.waiting)))
        return self._usual.follow_high(rounds, seat, ranks) | stopping

    def _sweepers(self, rounds: ParallelRounds, seat: int) -> Row:
        shows = hand_size(rounds.players) - rounds.tricks_left >= SWEEP_ALARM
        return [
            self._lanes & lanes if shows and other != seat else 0
            for other, lanes in enumerate(rounds.sweeping)
        ]

    def _collectors(self, rounds: ParallelRounds, seat: int) -> Row:
        _, several = at_least(map(union, rounds.copas), 2)
        open_ = without(self._lanes, several)
        digit = COPAS_ALARM.bit_length() - 1  # it is a power of two
        return [
            0 if other == seat else open_ & union(copas[digit:])
            for other, copas in enumerate(rounds.copas)
        ]
