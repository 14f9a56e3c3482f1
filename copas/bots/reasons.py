"""Why a card is a good one, as facts that the view alone proves. The words are made elsewhere."""

from dataclasses import dataclass
from typing import Final, Literal

from copas.bots.expert import Aim, distinct_cards, is_settled
from copas.engine.cards import Card
from copas.engine.view import SeatView

Kind = Literal[
    "only_card",  # no other card is legal
    "all_alike",  # the legal cards are of one suit, and no card that matters lies between them
    "settled",  # the copas are all taken and no sweep is open, so no card changes the score
    "go_for_sweep",  # you have taken every trick so far, and a sweep counts
    "go_for_all_ten",  # nobody else has taken a copa; you have `count`, perhaps 0
    "stop_sweep",  # `seat` has taken every trick so far; this card is sure to take this one
    "stop_all_ten",  # only `seat` has copas, `count` of them; this card is sure to take one
    "duck",  # it is the highest of your cards that stays under `other`
    "duck_low",  # it stays under `other`, and keeps a higher card that would too
    "free_trick",  # you are last and the trick has no copa, so taking it costs no point
    "shed_high",  # your highest; no copa is on the table, and nobody still to play has shown out
    "forced_low",  # all your cards beat `other`; this is the lowest, and `count` out can beat it
    "forced_high",  # all your cards beat `other`; this gets rid of the highest
    "take_now",  # you could duck, but you are last, and this takes just `count` copas
    "discard_copa",  # you cannot follow, so this copa goes to whoever takes the trick
    "discard_to_void",  # you cannot follow, and this is your last card of its suit
    "discard_high",  # you cannot follow; your highest of its suit, it beats `count` cards still out
    "lead_safe",  # all `count` cards still out in its suit are higher, so it cannot take the trick
    "lead_to_void",  # it is your last card of its suit, of which `count` are still out
    "lead_high",  # your highest of a plain suit; `count` are still out, and nobody has shown out
    "lead_low",  # your lowest of its suit; `count` cards still out can beat it
    "best_on_average",  # no simple fact explains it: it did best over the sampled deals
]

_SWEEP_THREAT: Final = 5  # tricks left before stopping a sweep is worth a mention
_ALL_TEN_THREAT: Final = 5  # copas in one pile before stopping all ten is worth a mention


@dataclass(frozen=True)
class Reason:
    """Each kind uses only the facts that its comment names. A `count` is 1 or more unless noted."""

    kind: Kind
    count: int = 0
    seat: int | None = None
    other: Card | None = None


def reason_for(view: SeatView, card: Card, aim: Aim = None) -> Reason:
    """`aim` is what the search found worth going for; it is named only while it is open."""
    if len(view.legal_cards) == 1:
        return Reason("only_card")
    if is_settled(view):
        return Reason("settled")
    if len(distinct_cards(view)) == 1:
        return Reason("all_alike")
    if aim == "sweep" and view.sweeping == view.seat:
        return Reason("go_for_sweep")
    if aim and sum(view.copas) == view.copas[view.seat]:
        return Reason("go_for_all_ten", view.copas[view.seat])
    if not view.trick.cards:
        plain = _lead(view, card)
    elif card.suit == view.trick.led:
        plain = _follow(view, card)
    else:
        plain = _discard(view, card)
    return _spoiler(view, card) or plain or Reason("best_on_average")


def _spoiler(view: SeatView, card: Card) -> Reason | None:
    trick = view.trick
    if trick.cards and not card.beats(trick.winning_card):
        return None
    if _behind(view) and any(other.beats(card) for other in view.unseen):
        return None
    sweep_is_near = view.rules.sweep and len(view.hand) <= _SWEEP_THREAT
    if sweep_is_near and view.sweeping not in (None, view.seat):
        return Reason("stop_sweep", seat=view.sweeping)
    most = max(view.copas)
    rival = view.copas.index(most)
    if rival == view.seat or most < _ALL_TEN_THREAT or most != sum(view.copas):
        return None
    if view.rules.all_ten == "others_pay" and (trick.copas or card.is_copa):
        return Reason("stop_all_ten", most, rival)
    return None


def _lead(view: SeatView, card: Card) -> Reason | None:
    own = [held for held in view.hand if held.suit == card.suit]
    out = sum(other.suit == card.suit for other in view.unseen)
    higher = sum(other.beats(card) for other in view.unseen)
    if out and higher == out:
        return Reason("lead_safe", out)
    if out and len(own) == 1:
        return Reason("lead_to_void", out)
    if card == own[-1] and not card.is_copa and _all_may_follow(view, card):
        return Reason("lead_high", out)
    if card == own[0] and higher:
        return Reason("lead_low", higher)
    return None


def _follow(view: SeatView, card: Card) -> Reason | None:
    top, copas, own = view.trick.winning_card, view.trick.copas, view.legal_cards
    ducks = [held for held in own if top.beats(held)]
    if card in ducks:
        return Reason("duck" if card == ducks[-1] else "duck_low", other=top)
    if not _behind(view) and not copas:
        return Reason("free_trick")
    if card == own[-1] and not copas and _all_may_follow(view, card):
        return Reason("shed_high")
    if ducks:
        return None if _behind(view) else Reason("take_now", copas + card.is_copa)
    higher = sum(other.beats(card) for other in view.unseen)
    if card == own[0] and higher and _behind(view):
        return Reason("forced_low", higher, other=top)
    return Reason("forced_high", other=top) if card == own[-1] else None


def _discard(view: SeatView, card: Card) -> Reason | None:
    own = [held for held in view.hand if held.suit == card.suit]
    lower = sum(card.beats(other) for other in view.unseen)
    if card.is_copa:
        return Reason("discard_copa")
    if len(own) == 1:
        return Reason("discard_to_void")
    return Reason("discard_high", lower) if card == own[-1] and lower else None


def _behind(view: SeatView) -> list[int]:
    """The seats still to play to this trick after ours."""
    waiting = view.players - len(view.trick.cards)
    return [(view.seat + step) % view.players for step in range(1, waiting)]


def _all_may_follow(view: SeatView, card: Card) -> bool:
    behind = _behind(view)
    enough = sum(other.suit == card.suit for other in view.unseen) >= len(behind)
    return enough and not any(card.suit in view.voids[seat] for seat in behind)
