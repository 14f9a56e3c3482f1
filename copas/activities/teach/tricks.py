"""A trick on the real table, to be taken in at a glance."""

import htpy as h

from copas.engine.trick import Trick
from copas.i18n import Translator
from copas.ui import cards, narration
from copas.ui.personal import filled
from copas.ui.words import Seats, capitalised, player_number, suit_name, the_card, the_player


def seats_at_table(players: int, t: Translator) -> Seats:
    """The names that the table has given. Whoever has none has a number."""
    return Seats(tuple(filled(f"name:{seat}", player_number(seat, t)) for seat in range(players)))


def _subject(seat: int, t: Translator) -> str:
    """A player's name at the start of a sentence."""
    return filled(f"subject:{seat}", capitalised(the_player(player_number(seat, t), t)))


def shown_trick(trick: Trick, t: Translator) -> h.Node:
    """Who plays what, and who takes it."""
    facts = {
        "name": _subject(trick.winner, t),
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
    row = cards.trick_row(trick, seats_at_table(trick.players, t), t)
    return [row, h.p(".answer", data_say=True)[result]]


def worth_saying(trick: Trick, t: Translator) -> str:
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
    name = _subject(seat, t)
    if card.is_copa:
        return t("{name} has no {suit} left, and gives away a copa.", name=name, suit=suit)
    return t("{name} has no {suit} left, and can play any card.", name=name, suit=suit)
