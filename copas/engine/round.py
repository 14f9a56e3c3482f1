"""A round, from the deal to the last trick."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from copas.engine.base import Drawable
from copas.engine.cards import (
    ALL_COPAS,
    COPAS,
    SUITS,
    Card,
    Cards,
    CardsLike,
    Suit,
    in_order,
    read_cards,
)
from copas.engine.errors import BadDeal, IllegalPlay, PlayFault
from copas.engine.legality import copas_ban, fault_of, playable
from copas.engine.notation import read_round, write_round
from copas.engine.position import Position, check_seat, hand_size, read_hands, shuffled_hands
from copas.engine.rules import STANDARD, Rules, check_rules
from copas.engine.seats import Duties
from copas.engine.trick import Trick
from copas.engine.view import SeatView, Voids


@dataclass(frozen=True, repr=False)
class Round(Drawable):
    """An immutable round. Make one with `deal`, `from_hands`, `from_position` or `from_text`.

    >>> round_ = Round.from_position(["5S 2D", "2S AH", "4C KH"]).play_all("5S 2S KH")
    >>> round_.copas, round_.turn, round_.is_over
    ((1, 0, 0), 0, False)
    """

    rules: Rules
    _start: Position
    hands: tuple[Cards, ...]  #: By seat, each sorted.
    trick: Trick  #: In progress, so never complete.
    tricks: tuple[Trick, ...]  #: Finished since the start.
    copas: tuple[int, ...]  #: Taken so far, by seat.
    sweeping: int | None  #: The seat that has taken every trick so far, once there has been one.
    _voids: Voids

    @classmethod
    def deal(
        cls, seed: int, *, players: int = 4, dealer: int | None = None, rules: Rules = STANDARD
    ) -> "Round":
        """Shuffle and deal. The seed also draws the dealer, unless one is chosen.

        >>> [len(hand) for hand in Round.deal(seed=7, players=3).hands]
        [13, 13, 13]
        """
        rng = random.Random(seed)
        hands = shuffled_hands(players, rng)
        drawn = int(rng.random() * players)
        return cls.from_hands(hands, drawn if dealer is None else dealer, rules)

    @classmethod
    def from_hands(
        cls, hands: Iterable[CardsLike], dealer: int, rules: Rules = STANDARD
    ) -> "Round":
        """A full deal. The seat after the dealer leads.

        >>> Round.from_hands(Round.deal(seed=7).hands, dealer=3).turn
        0
        """
        dealt = read_hands(hands)
        players, size = len(dealt), hand_size(len(dealt))
        for seat, hand in enumerate(dealt):
            if len(hand) != size:
                message = f"{players} players get {size} cards each; seat {seat} has {len(hand)}"
                raise BadDeal("hand_size", message)
        check_seat("dealer", dealer, players)
        return cls.from_position(dealt, leader=Duties(dealer, players).leader, rules=rules)

    @classmethod
    def from_position(
        cls,
        hands: Iterable[CardsLike],
        *,
        leader: int = 0,
        copas: Sequence[int] | None = None,
        sweeping: int | None = None,
        rules: Rules = STANDARD,
    ) -> "Round":
        """Equal hands of any size, between two tricks.

        `copas` are those taken earlier, by seat; `sweeping` took every earlier trick.

        >>> Round.from_position(["AS", "2H", "3H"], copas=[8, 0, 0]).play_all("AS 2H 3H").copas
        (10, 0, 0)
        """
        check_rules(rules)
        held = read_hands(hands)
        if not isinstance(copas, Iterable | None):
            raise BadDeal("copas", f"copas must be a list by seat, not {copas!r:.40}")
        taken = (0,) * len(held) if copas is None else tuple(copas)
        return cls._opening(Position(held, leader, taken, sweeping), rules)

    @classmethod
    def from_text(cls, text: str) -> "Round":
        """The inverse of `str(round_)`.

        >>> Round.from_text("1-5S2D.2SAH.4CKH-l0-p5S").legal_cards
        (Card('2S'),)
        """
        start, rules, plays = read_round(text)
        return cls._opening(start, rules).play_all(plays)

    @classmethod
    def _opening(cls, start: Position, rules: Rules) -> "Round":
        hands, players = start.hands, len(start.hands)
        trick, voids = Trick(players, start.leader), (frozenset[Suit](),) * players
        return cls(rules, start, hands, trick, (), start.copas, start.sweeping, voids)

    @property
    def players(self) -> int:
        """How many there are."""
        return len(self.hands)

    @property
    def dealer(self) -> int | None:
        """Unknown in a position that is not a full deal."""
        return (self._start.leader - 1) % self.players if self._start.is_full_deal else None

    @property
    def turn(self) -> int:
        """The seat to play; once the round is over, the one that took the last trick."""
        return (self.trick.leader + len(self.trick.cards)) % self.players

    @property
    def is_over(self) -> bool:
        return not self.hands[self.turn]

    @property
    def is_scorable(self) -> bool:
        """Whether it is over, with all ten copas counted. A position may leave some out."""
        return self.is_over and sum(self.copas) == ALL_COPAS

    @property
    def plays(self) -> Cards:
        """Every card played since the start, in order."""
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def is_first_trick(self) -> bool:
        return not self.tricks and self._start.is_full_deal

    @property
    def copas_broken(self) -> bool:
        """Whether any copa has been played."""
        return bool(self._start.copas_gone or any(self.copas) or self.trick.copas)

    @property
    def legal_cards(self) -> Cards:
        """What the seat to play may play."""
        return playable(self.hands[self.turn], self.trick.led, self._ban)

    @property
    def sweeper(self) -> int | None:
        """The seat that took every trick, once the round is over."""
        return self.sweeping if self.is_over else None

    def play(self, card: Card | str) -> "Round":
        """The round after this card. An `IllegalPlay` names the rule that it would break.

        >>> Round.from_position(["5S 2D", "2S AH", "4C KH"]).play("5S").play("AH")
        Traceback (most recent call last):
        copas.engine.errors.IllegalPlay: cannot play AH: the player holds the suit led and must ...
        """
        card, seat = Card(card), self.turn
        if card not in self.legal_cards:
            fault = fault_of(card, self.hands[seat], self.trick.led, self._ban)
            raise IllegalPlay(fault, card, self.trick.led)
        hands, place = list(self.hands), self.hands[seat].index(card)
        hands[seat] = hands[seat][:place] + hands[seat][place + 1 :]
        trick = Trick(self.players, self.trick.leader, (*self.trick.cards, card))
        tricks, copas, sweeping = self.tricks, list(self.copas), self.sweeping
        if trick.is_complete:
            taker = trick.winner
            copas[taker] += trick.copas
            sweeping = taker if self.is_first_trick or taker == sweeping else None
            tricks, trick = (*tricks, trick), Trick(self.players, taker)
        voids = self._voids_after(card)
        return Round(
            self.rules, self._start, tuple(hands), trick, tricks, tuple(copas), sweeping, voids
        )

    def play_all(self, cards: CardsLike) -> "Round":
        """The round after each of these cards in turn.

        >>> Round.from_position(["5S", "2S", "KH"]).play_all("5S 2S KH").is_over
        True
        """
        round_ = self
        for card in read_cards(cards):
            round_ = round_.play(card)
        return round_

    def rewind(self, plays: int = 0) -> "Round":
        """This round as it stood after its first `plays` cards; a negative number counts back.

        >>> Round.from_position(["5S", "2S", "KH"]).play_all("5S 2S KH").rewind(-2).plays
        (Card('5S'),)
        """
        return self._opening(self._start, self.rules).play_all(self.plays[:plays])

    def view(self, seat: int) -> SeatView:
        """What this seat may know.

        >>> Round.from_position(["5S", "2S", "KH"]).view(1).hand
        (Card('2S'),)
        """
        check_seat("seat", seat, self.players)
        others = self.hands[:seat] + self.hands[seat + 1 :]
        return SeatView(
            seat=seat,
            rules=self.rules,
            hand=self.hands[seat],
            legal_cards=self.legal_cards if seat == self.turn else (),
            turn=self.turn,
            trick=self.trick,
            tricks=self.tricks,
            copas=self.copas,
            hand_sizes=tuple(map(len, self.hands)),
            unseen=in_order(chain(*others)),
            voids=self._voids,
            sweeping=self.sweeping,
            is_first_trick=self.is_first_trick,
            copas_broken=self.copas_broken,
        )

    @property
    def _ban(self) -> PlayFault | None:
        return copas_ban(
            self.rules, self.trick.led, first_trick=self.is_first_trick, broken=self.copas_broken
        )

    def _voids_after(self, card: Card) -> Voids:
        led, seat = self.trick.led, self.turn
        shown: set[Suit]
        if card.is_copa and led != COPAS and self._ban:
            # Only a hand of nothing but copas may play one against a house rule.
            shown = {suit for suit in SUITS if suit != COPAS}
        elif led and card.suit != led:
            shown = {led}
        else:
            return self._voids
        return (*self._voids[:seat], self._voids[seat] | shown, *self._voids[seat + 1 :])

    def __str__(self) -> str:
        return write_round(self._start, self.rules, self.plays)

    def __repr__(self) -> str:
        return f"Round.from_text({str(self)!r})"
