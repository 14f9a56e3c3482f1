"""The search behind the solver. A set of cards is an int, with bit `card.index` for each."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Final

from copas.engine.base import CopasError
from copas.engine.cards import COPAS, DECK, RANKS, SUITS, Card, Suit
from copas.engine.errors import PlayFault
from copas.engine.legality import copas_ban, playable
from copas.engine.position import deck_for
from copas.engine.round import Round


def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << card.index for card in cards)


_SUITS: Final = {suit: _bits(card for card in DECK if card.suit == suit) for suit in SUITS}
_SUIT_OF: Final = {1 << card.index: _SUITS[card.suit] for card in DECK}
_LED: Final[dict[int, Suit | None]] = {0: None, **{cards: suit for suit, cards in _SUITS.items()}}
_COPAS: Final = _SUITS[COPAS]
_ACES: Final = _bits(card for card in DECK if card.rank == RANKS[-1])
_BELOW_ACES: Final = _bits(DECK) ^ _ACES
_HIGH_FIRST: Final = {1 << card.index: -card.strength for card in DECK}


class TooHard(CopasError):
    """The position needs more work than the solver was allowed."""

    def __init__(self, limit: int) -> None:
        super().__init__(f"the position needs more than {limit} steps to solve")
        self.limit = limit


class Minimax:
    """Answers one question: can the `raisers` force `need` more copas, or tricks, on a pile?

    Yes-or-no questions prune far more than asking for a number, and they share what they learn.
    """

    def __init__(
        self, round_: Round, *, pile: int, raisers: frozenset[int], tricks: bool, limit: int
    ) -> None:
        self._players = players = round_.players
        self._hands = [_bits(hand) for hand in round_.hands]
        self._pile = pile
        self._raises = [seat in raisers for seat in range(players)]
        self._counts_tricks = tricks
        self._limit = self._steps_left = limit
        self._deck = _bits(deck_for(players))
        self._bans = {
            (led, first, broken): ban
            for (led, suit), first, broken in product(_LED.items(), (False, True), (False, True))
            if (ban := copas_ban(round_.rules, suit, first_trick=first, broken=broken))
        }
        self._bounds: dict[tuple[int, int], tuple[int, int]] = {}
        self._choices: dict[tuple[int, int, int], list[int]] = {}

    def forces(self, round_: Round, need: int) -> bool:
        """`round_` is the one given at the start, or follows from it."""
        trick = round_.trick
        held = _bits(card for hand in round_.hands for card in hand)
        if not trick.cards:
            return self._between_tricks(held, trick.leader, need)
        played, top = _bits(trick.cards), 1 << trick.winning_card.index
        waiting = self._players - len(trick.cards)
        return self._in_trick(held | played, played, round_.turn, waiting, top, trick.winner, need)

    def _between_tricks(self, live: int, leader: int, need: int) -> bool:
        if need <= 0:
            return True
        if self._counts_tricks:
            at_stake = live.bit_count() // self._players
        else:
            at_stake = (live & _COPAS).bit_count()
        least, most = self._bounds.get((live, leader), (0, at_stake))
        if not least < need <= most:
            return need <= least
        forced = self._in_trick(live, 0, leader, self._players, 0, leader, need)
        self._bounds[live, leader] = (need, most) if forced else (least, need - 1)
        return forced

    def _in_trick(
        self, live: int, trick: int, seat: int, waiting: int, top: int, taker: int, need: int
    ) -> bool:
        """`live` includes the `trick` so far, where `taker` is winning with the card `top`."""
        self._steps_left -= 1
        if self._steps_left < 0:
            raise TooHard(self._limit)
        led = _SUIT_OF.get(top, 0)
        ban = None
        if self._bans:
            ban = self._bans.get((led, live == self._deck, live & _COPAS != _COPAS))
        hand = self._hands[seat] & live
        aces = ((hand & _BELOW_ACES) + _BELOW_ACES | hand) & _ACES  # any card carries into its ace
        legal = hand & _playable_suits(aces, led, ban)
        rivals = live & led if legal & led else live
        choices = self._choices.get((legal, rivals, top))
        if choices is None:
            choices = self._choices[legal, rivals, top] = _distinct_choices(legal, rivals, top)
        raises, after = self._raises[seat], (seat + 1) % self._players
        for card in choices:
            best, winner = (card, seat) if not top or card & led > top else (top, taker)
            played = trick | card
            if waiting > 1:
                forced = self._in_trick(live, played, after, waiting - 1, best, winner, need)
            else:
                gain = 0
                if winner == self._pile:
                    gain = 1 if self._counts_tricks else (played & _COPAS).bit_count()
                forced = self._between_tricks(live ^ played, winner, need - gain)
            if forced == raises:
                return raises
        return not raises


@cache
def _playable_suits(aces: int, led: int, ban: PlayFault | None) -> int:
    """Asks the engine about a hand with the ace of each suit held: ranks never matter to it."""
    hand = tuple(card for card in DECK if aces >> card.index & 1)
    return sum(_SUITS[card.suit] for card in playable(hand, _LED[led], ban))


def _distinct_choices(legal: int, live: int, top: int) -> list[int]:
    """One card from each run that no other live card splits, the likeliest to be best first."""
    cards, rest = [], legal
    while rest:
        card = rest & -rest
        rest ^= card
        above = live & _SUIT_OF[card] & -(card << 1)
        if not above & -above & legal:
            cards.append(card)
    if not top:
        return sorted(cards, key=_HIGH_FIRST.__getitem__, reverse=True)
    if legal & _SUIT_OF[top]:
        return sorted(cards, key=lambda card: (card > top, -card))
    return sorted(cards, key=lambda card: (not card & _COPAS, _HIGH_FIRST[card]))
