"""The rules of play over lanes. A property test holds this second copy to the engine."""

from collections.abc import Iterator
from typing import Final

from copas.bots.playout.dealing import Deals
from copas.bots.playout.lanes import (
    Lanes,
    Number,
    Row,
    add,
    at_least,
    both,
    either,
    less,
    only,
    running,
    split,
    union,
    without,
)
from copas.engine.cards import COPAS, RANKS, SUITS, Card, Suit
from copas.engine.legality import copas_ban
from copas.engine.position import deck_for, hand_size
from copas.engine.view import SeatView

COPAS_ROW: Final = SUITS.index(COPAS)
Outcome = tuple[tuple[int, ...], int | None]  # the copas by seat, and who swept


class ParallelRounds:
    """The round that `view` shows, once in each lane, with the hidden cards as in `deals`.

    Lanes are at the same trick but not at the same turn. Unlike a `Round` it changes in place.
    """

    def __init__(self, view: SeatView, deals: Deals, width: int) -> None:
        self.everywhere = everywhere = (1 << width) - 1
        self.players = view.players
        self.tricks_left = max(view.hand_sizes)
        self._rules, self._is_first_trick = view.rules, view.is_first_trick
        seats = range(view.players)
        self.hands = [[[0] * len(RANKS) for _ in SUITS] for _ in seats]  # by seat, suit and rank
        self.held = [[0] * len(RANKS) for _ in SUITS]  # in any hand
        known = [(view.seat, card) for card in view.hand] + list(view.trick.plays)
        certain = {card: [everywhere * (seat == owner) for seat in seats] for owner, card in known}
        live = certain | deals
        for card, holders in live.items():
            suit = SUITS.index(card.suit)
            self.held[suit][card.strength] = everywhere
            for seat, lanes in enumerate(holders):
                self.hands[seat][suit][card.strength] = lanes
        gone = {card.suit for card in deck_for(view.players) if card not in live}
        self.untouched = [everywhere * (suit not in gone) for suit in SUITS]  # by earlier tricks
        self.voids = [[everywhere * (suit in voids) for suit in SUITS] for voids in view.voids]
        self.copas = [[everywhere * (n >> place & 1) for place in range(4)] for n in view.copas]
        self.copas_taken = [everywhere * (sum(view.copas) >> place & 1) for place in range(4)]
        self.sweeping = [
            everywhere * (view.is_first_trick or seat == view.sweeping) for seat in seats
        ]
        self._start_trick([everywhere * (seat == view.trick.leader) for seat in seats])
        for seat, card in view.trick.plays:
            self.play(seat, *mark(card, everywhere))

    def _start_trick(self, leaders: Row) -> None:
        self.taking = leaders  # by seat: who is winning the trick, or is to lead it
        self.started: Lanes = 0
        self.waiting = [self.everywhere] * self.players
        self.led = [0] * len(SUITS)
        self.under = [0] * len(RANKS)  # by rank: no higher than the card that is winning
        self.pot: Number = []  # the copas on the table
        self._played = [0] * len(SUITS)
        takers = list(map(union, self.copas))
        some, several = at_least(takers, 2)
        self.copas_untaken = self.everywhere ^ some
        self.collecting = only(some ^ several, takers)  # by seat: it alone has taken any

    @property
    def tricks_played(self) -> int:
        return hand_size(self.players) - self.tricks_left

    def turn(self, seat: int) -> Lanes:
        """The lanes in which the seat is next to reply to a lead."""
        return without(self.waiting[seat], self.waiting[seat - 1])

    def playable_suits(self, seat: int, lanes: Lanes) -> Row:
        """In these lanes the seat either leads in all, or replies in all."""
        suits = [lanes & union(ranks) for ranks in self.hands[seat]]
        following = both(suits, self.led)
        suits = either(following, only(lanes ^ union(following), suits))
        led: Suit | None = COPAS if lanes & self.started else None  # which suit does not matter
        broken = self.everywhere ^ self.untouched[COPAS_ROW]
        for is_broken, where in ((True, broken), (False, self.untouched[COPAS_ROW])):
            if copas_ban(self._rules, led, first_trick=self._is_first_trick, broken=is_broken):
                has_other = union(suits[:COPAS_ROW] + suits[COPAS_ROW + 1 :])
                suits[COPAS_ROW] = without(suits[COPAS_ROW], where & has_other)
        return suits

    def play(self, seat: int, suits: Row, ranks: Row) -> None:
        """The seat plays one card in each lane that `suits` and `ranks` mark."""
        lanes = union(suits)
        for suit, chosen in enumerate(suits):
            if chosen:
                cards = only(chosen, ranks)
                self.hands[seat][suit] = less(self.hands[seat][suit], cards)
                self.held[suit] = less(self.held[suit], cards)
        self.led = either(self.led, only(without(lanes, self.started), suits))
        self.started |= lanes
        following = union(both(suits, self.led))
        self.voids[seat] = either(self.voids[seat], only(lanes ^ following, self.led))
        takes = without(following, union(both(ranks, self.under)))
        self.under = either(self.under, only(takes, running(ranks[::-1])[::-1]))
        self.taking = [without(taking, takes) for taking in self.taking]
        self.taking[seat] |= takes
        self.waiting[seat] ^= lanes
        self.pot = add(self.pot, [suits[COPAS_ROW]])
        self._played = either(self._played, suits)

    def collect(self) -> None:
        """Ends the trick, which every seat has played to in every lane."""
        for seat, takes in enumerate(self.taking):
            self.copas[seat] = add(self.copas[seat], only(takes, self.pot))
        self.copas_taken = add(self.copas_taken, self.pot)
        self.sweeping = both(self.sweeping, self.taking)
        self.untouched = list(map(without, self.untouched, self._played))
        self.tricks_left -= 1
        self._is_first_trick = False
        self._start_trick(self.taking)

    def outcomes(self) -> Iterator[tuple[Outcome, Lanes]]:
        """Each way that the round ended, and where."""
        groups: list[tuple[tuple[int, ...], Lanes]] = [((), self.everywhere)]
        for copas in self.copas:
            groups = [
                ((*taken, more), part)
                for taken, lanes in groups
                for more, part in split(lanes, copas)
            ]
        swept = union(self.sweeping)
        for taken, lanes in groups:
            if sweeps := lanes & swept:
                yield (taken, taken.index(max(taken))), sweeps
            if lanes != sweeps:
                yield (taken, None), lanes ^ sweeps


def mark(card: Card, lanes: Lanes) -> tuple[Row, Row]:
    """A card as `ParallelRounds.play` takes it."""
    return (
        [lanes * (suit == card.suit) for suit in SUITS],
        [lanes * (rank == card.rank) for rank in RANKS],
    )
