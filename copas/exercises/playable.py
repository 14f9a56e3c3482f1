"""Which cards may you play?"""

from dataclasses import dataclass

import htpy as h

from copas.engine.cards import Cards
from copas.engine.round import Round
from copas.exercises import drawing
from copas.exercises.card_questions import CardSelection, cards_named
from copas.exercises.choice import Answer
from copas.i18n import Translator
from copas.ui.card_table import table
from copas.ui.words import Seats, suit_name


@dataclass(frozen=True)
class WhichMayPlay(CardSelection):
    round_: Round  # under the standard rules; the reader is the seat to play

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, self._hand))

    @property
    def solution(self) -> tuple[str, ...]:
        return tuple(map(str, self.round_.legal_cards))

    def prompt(self, t: Translator) -> str:
        return t("Which cards may you play? Tap all of them.")

    def hint(self, t: Translator) -> str:
        return t("If a card has been led, look at its suit. Do you have that suit?")

    def view(self, answer: Answer, t: Translator) -> h.Node:
        view = self.round_.view(self.round_.turn)
        choices = {card: drawing.card_choice(self, card, answer, t) for card in view.hand}
        return h.div(".question")[
            table(view, t, seats=Seats.guests(view.players, view.seat), redrawn=choices),
            not view.trick.cards and h.p(".unseen")[t("You lead this trick.")],
            drawing.check_button(answer, t),
        ]

    def _too_many(self, extra: tuple[str, ...], t: Translator) -> str:
        named = cards_named(extra, t)
        return t.plural(
            "You can't play {cards}.", "You can't play these: {cards}.", len(extra), cards=named
        )

    def reasons(self, t: Translator) -> list[str]:
        led = self.round_.trick.led
        if led is None:
            return [t("Whoever leads may play any card, even a copa.")]
        suit = suit_name(led, t)
        if any(card.suit == led for card in self._hand):
            return [
                t("You hold {suit}, the suit led, so you must play one, high or low.", suit=suit)
            ]
        return [t("You hold no {suit}, the suit led, so you may play any card.", suit=suit)]

    @property
    def _hand(self) -> Cards:
        return self.round_.hands[self.round_.turn]
