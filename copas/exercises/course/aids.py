"""Reminders that a step may show above its cards, by naming one as its `aid`."""

from collections.abc import Callable

import htpy as h

from copas.engine.cards import COPAS, DECK, SUITS
from copas.i18n import Translator
from copas.ui import cards
from copas.ui.words import suit_name


def _suits(t: Translator) -> h.Node:
    """With the poker signs too: that is the deck most learners will sit down to."""
    return h.p(".suit-key")[
        (h.span[h.span[cards.both_signs(suit)], h.b[suit_name(suit, t)]] for suit in SUITS)
    ]


def _copas(t: Translator) -> h.Node:
    return h.p(".copas-key")[cards.both_signs(COPAS), t("Copas are cups, or hearts")]


def _ranks(t: Translator) -> h.Node:
    return h.figure(".ladder")[
        cards.row((card for card in DECK if card.suit == "D"), t),
        h.figcaption[h.span[t("lowest")], h.span[t("highest")]],
    ]


AIDS: dict[str, Callable[[Translator], h.Node]] = {
    "copas": _copas,
    "suits": _suits,
    "ranks": _ranks,
}
