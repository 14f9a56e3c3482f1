"""Pictures of cards that are not in play: a few, a pile, whole suits and the suit signs."""

from typing import ClassVar

import htpy as h
from docutils.parsers.rst import directives

from copas.engine.cards import COPAS, DECK, DECKS, SUITS, Card, count_copas, read_cards
from copas.engine.position import check_distinct
from copas.i18n import Translator
from copas.site.figures.picture import PLAYERS, Options, Picture
from copas.ui import cards, words


def _deck(argument: str) -> str:
    return directives.choice(argument, tuple(DECKS))


def _suits(argument: str) -> list[str]:
    letters = [suit.lower() for suit in SUITS]
    return [directives.choice(letter, letters).upper() for letter in argument.split()]


class Cards(Picture):
    """`{copas-cards} 7H 2C`: in a row, as a `:fan:`, with `:names:`, or counted as a `:pile:`."""

    required_arguments = 1
    option_spec: ClassVar[Options] = {
        "deck": _deck,
        "fan": directives.flag,
        "names": directives.flag,
        "pile": directives.flag,
    }

    def draw(self, t: Translator) -> h.Element:
        shown = read_cards(self.arguments[0])
        check_distinct(shown, PLAYERS)
        return h.div(data_deck=self.options.get("deck"))[self._arranged(shown, t)]

    def _arranged(self, shown: tuple[Card, ...], t: Translator) -> h.Node:
        if "fan" in self.options:
            return h.div(".spread")[(cards.card(card, t) for card in shown)]
        if "names" in self.options:
            return h.div(".card-row.named")[(_named(card, t) for card in shown)]
        if "pile" in self.options:
            return _pile(shown, t)
        return cards.row(shown, t)


def _named(card: Card, t: Translator) -> h.Element:
    return h.div[cards.card(card, t), h.span(aria_hidden="true")[words.card_name(card, t)]]


def _pile(pile: tuple[Card, ...], t: Translator) -> h.Node:
    copas = count_copas(pile)
    verdict = t(
        "This pile holds {copas}, so it costs {points}.",
        copas=words.copas_count(copas, t),
        points=words.points_count(copas, t),
    )
    row = cards.row(pile, t, marked=[card for card in pile if card.is_copa])
    return [h.div(".pile")[row], h.p(".verdict")[verdict]]


class Deck(Picture):
    """`{copas-deck}`: every suit, or only the `:suits:` named, from low to high."""

    option_spec: ClassVar[Options] = {
        "deck": _deck,
        "suits": _suits,
    }

    def draw(self, t: Translator) -> h.Element:
        wanted = self.options.get("suits", SUITS)
        return h.div(".suit-runs", data_deck=self.options.get("deck"))[
            (
                h.div[
                    len(wanted) > 1 and h.p[cards.named_suit(suit, t)],
                    h.div(".run")[(cards.card(card, t) for card in DECK if card.suit == suit)],
                ]
                for suit in SUITS
                if suit in wanted
            )
        ]


class Suits(Picture):
    """`{copas-suits}`: each suit's name, with its Portuguese and its French sign."""

    def draw(self, t: Translator) -> h.Element:
        return h.ul(".suit-signs")[
            (
                h.li(class_={"costly": suit == COPAS})[
                    cards.both_signs(suit),
                    words.suit_name(suit, t),
                ]
                for suit in SUITS
            )
        ]
