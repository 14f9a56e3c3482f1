"""Ways to play over lanes. A style names a suit, and says whether to play high in it."""

from typing import Final, Protocol

from copas.bots.playout.lanes import (
    Lanes,
    Row,
    blend,
    both,
    count,
    first,
    least,
    running,
    union,
    without,
)
from copas.bots.playout.rounds import ParallelRounds
from copas.bots.steady import discard_order
from copas.engine.cards import DECK, SUITS, Card

# The suit in each lane, and the lanes in which to play its highest card. Elsewhere the play is
# the highest card that ducks or, when none does, the lowest.
Choice = tuple[Row, Lanes]
Order = list[tuple[int, int]]  # suits and ranks, in order of preference


class Style(Protocol):
    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice: ...

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice: ...

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        """`ranks` are the seat's cards of the suit led."""


def _order(cards: list[Card]) -> Order:
    return [(SUITS.index(card.suit), card.strength) for card in cards]


_DANGEROUS_FIRST: Final = _order(sorted(DECK, key=discard_order))
_STRONG_FIRST: Final = _order(sorted(DECK, key=lambda card: (-card.strength, card.is_copa)))
_WEAK_FIRST: Final = _order(sorted(DECK, key=lambda card: (card.is_copa, card.strength)))


def _suit_of_first(order: Order, hand: list[Row], suits: Row) -> Row:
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


class Steady:
    """The same play as `steady_card`: what the expert expects of a careful opponent."""

    def lead(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        risks = []
        for suit, ranks in enumerate(rounds.hands[seat]):
            others = others_hold(rounds, seat, suit)
            above = both(others, running(ranks))
            below = list(map(int.__xor__, others, above))
            risks.append([*count(ranks, 4), *count(below, 4), rounds.everywhere ^ union(above)])
        return least(suits, risks), 0

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        return _suit_of_first(_DANGEROUS_FIRST, rounds.hands[seat], suits), rounds.everywhere

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        last = is_last(rounds, seat)
        safe = without(last | union(both(rounds.led, rounds.untouched)), union(rounds.pot))
        return safe | without(last, union(both(ranks, rounds.under)))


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
        strongest = _suit_of_first(_STRONG_FIRST, rounds.hands[seat], suits)
        return blend(greedy, blend(union(masters), first(masters), strongest), usual), high | greedy

    def discard(self, rounds: ParallelRounds, seat: int, suits: Row) -> Choice:
        usual, high = self._usual.discard(rounds, seat, suits)
        if not (greedy := self._where(rounds, seat)):
            return usual, high
        weakest = _suit_of_first(_WEAK_FIRST, rounds.hands[seat], suits)
        return blend(greedy, weakest, usual), without(high, greedy)

    def follow_high(self, rounds: ParallelRounds, seat: int, ranks: Row) -> Lanes:
        return self._usual.follow_high(rounds, seat, ranks) | self._where(rounds, seat)

    def _where(self, rounds: ParallelRounds, seat: int) -> Lanes:
        _, twos, fours, eights = rounds.copas[seat][:4]
        six_or_more = eights | (fours & twos)  # by then all ten costs less than stopping
        others = (union(copas) for other, copas in enumerate(rounds.copas) if other != seat)
        return without(self._lanes | six_or_more, union(others))
