"""Which cards of a hand may be played."""

from copas.engine.cards import Card, Cards, Suit
from copas.engine.errors import PlayFault
from copas.engine.rules import Rules


def copas_ban(
    rules: Rules, led: Suit | None, *, first_trick: bool, broken: bool
) -> PlayFault | None:
    """The house rule, if any, that keeps a copa in a hand which holds something else."""
    if first_trick and not rules.first_trick_copas:
        return "first_trick"
    if led is None and rules.copas_lead == "last_resort":
        return "last_resort"
    if led is None and rules.copas_lead == "once_broken" and not broken:
        return "not_broken"
    return None


def playable(hand: Cards, led: Suit | None, ban: PlayFault | None) -> Cards:
    following = tuple([card for card in hand if card.suit == led]) if led else ()
    if following:
        return following
    if ban:
        return tuple(card for card in hand if not card.is_copa) or hand
    return hand


def fault_of(card: Card, hand: Cards, led: Suit | None, ban: PlayFault | None) -> PlayFault:
    """Why a card is not among the playable ones."""
    if not hand:
        return "round_over"
    if card not in hand:
        return "not_held"
    if ban is None or any(held.suit == led for held in hand):
        return "must_follow"
    return ban
