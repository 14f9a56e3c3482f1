"""Which cards have gone, for a player who would otherwise have to remember."""

import htpy as h

from copas.engine.cards import SUITS, Suit
from copas.engine.position import deck_for
from copas.engine.view import SeatView
from copas.i18n import Translator
from copas.ui.cards import suit_sign
from copas.ui.words import card_name, indices, listed, suit_name


def tracker(view: SeatView, t: Translator) -> h.Element:
    return h.div(".tracker", role="group", aria_label=t("Cards gone"))[
        (_tracked_suit(suit, view, t) for suit in SUITS),
        h.p(".muted", aria_hidden="true")[t("Crossed out: gone. Underlined: yours.")],
    ]


def _tracked_suit(suit: Suit, view: SeatView, t: Translator) -> h.Element:
    cards = [card for card in deck_for(view.players) if card.suit == suit]
    gone = [card for card in cards if card not in view.hand and card not in view.unseen]
    if gone:
        names = listed([card_name(card, t) for card in gone], t)
        label = t.plural("Gone: {cards}.", "Gone: {cards}.", len(gone), cards=names)
    else:
        label = t("No {suit} have gone yet.", suit=suit_name(suit, t))
    index = indices(t)
    return h.div(role="img", aria_label=label)[
        suit_sign(suit),
        (
            (h.s if card in gone else h.u if card in view.hand else h.b)[index[card.rank]]
            for card in cards
        ),
    ]
