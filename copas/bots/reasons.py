"""Why a card is a good one, as facts that the view and the score prove. The words are elsewhere.

A reason must be true of the cards, and also serve the player at this score and under these rules.
`scripts/audit_coach.py` states each one's condition again, from outside.
"""

from dataclasses import dataclass
from typing import Final, Literal

from copas.bots.expert import distinct_cards, is_settled
from copas.bots.stakes import Standings
from copas.engine.cards import ALL_COPAS, Card
from copas.engine.scoring import PENALTY, ScoredRound, score_round
from copas.engine.view import SeatView

Kind = Literal[
    "only_card",  # no other card is legal
    "all_alike",  # the legal cards are of one suit, and no card that matters lies between them
    "settled",  # the copas are all taken and no sweep is open, so no card changes the score
    "go_for_sweep",  # you have taken every trick so far, and a sweep would cost you nothing
    "go_for_all_ten",  # nobody else has a copa, and all ten would earn you a bonus round
    "make_others_pay",  # the same, where all ten cost the others instead
    "stop_sweep",  # `seat` has taken every trick so far; this card is sure to take this one
    "stop_all_ten",  # only `seat` has copas, and you would pay; this card is sure to take one
    "dodge_in_bonus",  # a copa would spoil your bonus round, and this card cannot take the trick
    "spoil_bonus",  # `seat` is sure to take this copa, the first of their bonus round
    "duck",  # it is the highest of your cards that stays under `other`
    "free_trick",  # your highest; you are last and the trick has no copa
    "shed_high",  # a high card; no copa is on the table, and nobody still to play has shown out
    "forced_low",  # all your cards beat `other`; this is the lowest, and may yet be overtaken
    "forced_high",  # all your cards beat `other`; this gets rid of the highest
    "take_now",  # you could duck, but you are last, and can afford these `count` copas
    "discard_copa",  # you cannot follow, so this copa goes to whoever takes the trick
    "make_void",  # your last card of a suit that others will still hold after this trick
    "discard_high",  # you cannot follow; your highest of its suit, it beats a card still out
    "lead_safe",  # all the cards still out in its suit are higher, so it cannot take the trick
    "lead_high",  # a high card of a plain suit in which nobody has shown out
    "lead_low",  # your lowest of its suit; most of the cards still out in it are higher
    # With no simple reason, what the search expects beside `other`:
    "saves",  # about `points` fewer
    "better_placed",  # no fewer points, but a better place against the others
    "close_call",  # little difference
]
# What the search is after, if not to avoid copas. "tricks" is a greedy line with no sure prize.
Aim = Literal["sweep", "all_ten", "tricks"] | None

_SWEEP_THREAT: Final = 5  # tricks left before stopping a sweep is worth a mention
_ALL_TEN_THREAT: Final = 5  # copas in one pile before stopping all ten is worth a mention
_FEWEST_FOR_A_VOID: Final = 3  # with fewer cards, a later discard would be no choice


@dataclass(frozen=True)
class Reason:
    """Each kind uses only the facts that its comment names."""

    kind: Kind
    count: int = 0
    seat: int | None = None
    other: Card | None = None
    points: float = 0.0


def reason_for(view: SeatView, score: Standings, card: Card, aim: Aim = None) -> Reason | None:
    """None where no simple reason holds."""
    if len(view.legal_cards) == 1:
        return Reason("only_card")
    if is_settled(view):
        return Reason("settled")
    if len(distinct_cards(view)) == 1:
        return Reason("all_alike")
    play = _Choice(view, score, card)
    if aim:
        return play.going_for(aim)
    if spoiler := play.spoiler():
        return spoiler
    if sum(view.copas) == ALL_COPAS:
        return None  # only a sweep is at stake, and the habits below are about copas
    if not view.trick.cards:
        return play.lead()
    return play.follow() if card.suit == view.trick.led else play.discard()


class _Choice:
    def __init__(self, view: SeatView, score: Standings, card: Card) -> None:
        self.view, self.score, self.card = view, score, card
        trick, seat = view.trick, view.seat
        self.own = [held for held in view.hand if held.suit == card.suit]
        self.higher = sum(other.beats(card) for other in view.unseen)
        self.lower = sum(map(card.beats, view.unseen))
        waiting = range(1, view.players - len(trick.cards))
        self.behind = [(seat + step) % view.players for step in waiting]
        self.is_ahead = not trick.cards or card.beats(trick.winning_card)
        self.copas = trick.copas + card.is_copa
        self.guards_bonus = score.pending == seat and not view.copas[seat]

    def going_for(self, aim: Aim) -> Reason | None:
        view, seat = self.view, self.view.seat
        if aim == "sweep" and view.rules.sweep and view.sweeping == seat and self.is_ahead:
            return Reason("go_for_sweep") if self.is_prize(sweeper=seat) else None
        is_open = sum(view.copas) == view.copas[seat] < ALL_COPAS
        if aim == "tricks" or not is_open or (self.copas and not self.is_ahead):
            return None
        if not self.is_prize(sweeper=None):
            return None
        pays = view.rules.all_ten == "others_pay"
        return Reason("make_others_pay" if pays else "go_for_all_ten")

    def spoiler(self) -> Reason | None:
        view = self.view
        if not self.is_ahead or self.may_be_overtaken(self.card):
            return None
        rival = view.sweeping
        is_near = view.rules.sweep and len(view.hand) <= _SWEEP_THREAT
        if is_near and rival is not None and self.would_hurt(rival, sweeper=rival):
            return Reason("stop_sweep", seat=rival) if self.affords(self.copas) else None
        rival = view.copas.index(max(view.copas))
        is_near = _ALL_TEN_THREAT <= view.copas[rival] == sum(view.copas)
        if is_near and self.copas and self.would_hurt(rival, sweeper=None):
            return Reason("stop_all_ten", seat=rival) if self.affords(self.copas) else None
        return None

    def lead(self) -> Reason | None:
        if self.higher and not self.lower:
            return Reason("dodge_in_bonus" if self.guards_bonus else "lead_safe")
        may_follow = sum(self.card.suit not in self.view.voids[seat] for seat in self.behind)
        if self.makes_void(following=may_follow):
            return Reason("make_void")
        if self.is_good_to_shed():
            return Reason("lead_high")
        return Reason("lead_low") if self.card == self.own[0] and self.higher > self.lower else None

    def follow(self) -> Reason | None:
        card, own, top = self.card, self.own, self.view.trick.winning_card
        ducks = [held for held in own if top.beats(held)]
        if card in ducks:
            if self.guards_bonus:
                return Reason("dodge_in_bonus")
            return Reason("duck", other=top) if card == ducks[-1] else None
        if card == own[-1] and not self.behind and not self.copas:
            return Reason("free_trick")
        if self.is_good_to_shed():
            return Reason("shed_high")
        if ducks:
            is_cheap = not self.behind and self.copas and self.affords(self.copas)
            return Reason("take_now", self.copas) if is_cheap else None
        if card == own[0] and self.may_be_overtaken(card):
            return Reason("forced_low", other=top)
        # The highest gives up any hope of being overtaken, which is dear if a copa would be.
        gambles = self.may_be_overtaken(own[0]) and not self.affords(max(self.copas, 1))
        return Reason("forced_high", other=top) if card == own[-1] and not gambles else None

    def discard(self) -> Reason | None:
        if self.card.is_copa:
            return self.discarded_copa()
        if self.makes_void(following=0):
            return Reason("make_void")
        return Reason("discard_high") if self.card == self.own[-1] and self.lower else None

    def discarded_copa(self) -> Reason | None:
        view, score, trick = self.view, self.score, self.view.trick
        taker = trick.winner
        takers = [taker, *self.behind] if self.may_be_overtaken(trick.winning_card) else [taker]
        for seat in takers:
            helps_all_ten = view.copas[seat] == sum(view.copas) >= _ALL_TEN_THREAT
            if helps_all_ten and self.would_hurt(seat, sweeper=None):
                return None
            if self.bursts(seat, self.copas) and self.total(view.seat, 0) > min(self.totals()):
                return None  # it could end a game that the player is not winning
        if takers == [score.pending] and not view.copas[taker] and not trick.copas:
            return Reason("spoil_bonus", seat=taker)
        return Reason("discard_copa")

    def makes_void(self, *, following: int) -> bool:
        """`following` players may each use up a card of the suit in this trick."""
        is_last = len(self.own) == 1 and not self.card.is_copa
        stays_out = self.higher + self.lower > following
        return is_last and stays_out and len(self.view.hand) >= _FEWEST_FOR_A_VOID

    def is_good_to_shed(self) -> bool:
        suit, voids = self.card.suit, self.view.voids
        is_high = self.card == self.own[-1] and self.lower > self.higher
        all_may_follow = self.higher + self.lower >= len(self.behind) and not any(
            suit in voids[seat] for seat in self.behind
        )
        return is_high and all_may_follow and not self.copas and self.affords(1)

    def may_be_overtaken(self, card: Card) -> bool:
        may_follow = any(card.suit not in self.view.voids[seat] for seat in self.behind)
        return may_follow and any(other.beats(card) for other in self.view.unseen)

    def affords(self, copas: int) -> bool:
        """Whether the player can take so many and neither spoil a bonus round nor burst."""
        return not copas or not (self.guards_bonus or self.bursts(self.view.seat, copas))

    def total(self, seat: int, more: int) -> int:
        """With the copas taken so far, and `more`, if the round ends in the ordinary way."""
        taken = self.view.copas[seat] + more
        return (
            self.score.totals[seat] + taken + PENALTY * (seat == self.score.pending and taken > 0)
        )

    def totals(self) -> list[int]:
        return [self.total(seat, 0) for seat in range(self.view.players)]

    def bursts(self, seat: int, more: int) -> bool:
        return self.total(seat, more) >= self.score.rules.burst_at

    def all_ten_to(self, seat: int, sweeper: int | None) -> ScoredRound:
        copas = tuple(ALL_COPAS * (other == seat) for other in range(self.view.players))
        totals, pending, rules = self.score
        return score_round(copas, sweeper, totals=totals, pending=pending, rules=rules)

    def is_prize(self, *, sweeper: int | None) -> bool:
        """Whether all ten cost the player nothing now, and end no game that another would win."""
        line = self.all_ten_to(self.view.seat, sweeper)
        return not line.points[self.view.seat] and (not self.ends(line) or self.wins(line))

    def would_hurt(self, rival: int, *, sweeper: int | None) -> bool:
        line = self.all_ten_to(rival, sweeper)
        pays = rival != self.view.seat and line.points[self.view.seat] > 0
        return pays and not (self.ends(line) and self.wins(line))

    def ends(self, line: ScoredRound) -> bool:
        return max(line.totals) >= self.score.rules.burst_at

    def wins(self, line: ScoredRound) -> bool:
        return line.totals[self.view.seat] == min(line.totals) < max(line.totals)
