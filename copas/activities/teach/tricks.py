"""A trick on the real table, to be taken in at a glance."""

import htpy as h

from copas.activities.teach.state import TeachingPage
from copas.engine.trick import Trick
from copas.i18n import Translator
from copas.ui import cards, narration
from copas.ui.words import suit_name, the_card


def shown_trick(trick: Trick, state: TeachingPage, t: Translator) -> h.Node:
    """Who plays what, and who takes it."""
    facts = {
        "name": state.roster.subject(trick.winner, t),
        "card": the_card(trick.winning_card, t),
    }
    if trick.copas:
        result = t.plural(
            "{name} takes the trick with {card}, and gets {n} copa.",
            "{name} takes the trick with {card}, and gets {n} copas.",
            trick.copas,
            **facts,
        )
    else:
        result = t("{name} takes the trick with {card}, and gets no copas.", **facts)
    row = cards.trick_row(trick, state.roster.seats(state.players, t), t)
    return [row, h.p(".answer", data_say=True)[result]]


def worth_saying(trick: Trick, state: TeachingPage, t: Translator) -> str:
    """The one thing that a newcomer might miss here, if any."""
    best, suit = trick.winning_card, suit_name(trick.winning_card.suit, t)
    if narration.has_odd_rank(trick):
        beaten = (card for card in trick.cards if best.beats(card) and card.rank in "QJK")
        other = max(beaten, key=lambda card: card.strength)
        return t(
            "Remember, {card} beats {other}.", card=the_card(best, t), other=the_card(other, t)
        )
    discards = [(seat, card) for seat, card in trick.plays if card.suit != trick.led]
    if not discards:
        return ""
    seat, card = max(discards, key=lambda play: play[1].is_copa)
    name = state.roster.subject(seat, t)
    if card.is_copa:
        return t("{name} has no {suit} left, and gives away a copa.", name=name, suit=suit)
    return t("{name} has no {suit} left, and can play any card.", name=name, suit=suit)
