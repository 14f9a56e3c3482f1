"""Which cards may you play?"""

from dataclasses import dataclass

import htpy as h

from copas.engine.cards import Cards
from copas.engine.round import Round
from copas.exercises import drawing
from copas.exercises.choice import Answer, Selection
from copas.i18n import Translator
from copas.ui import cards
from copas.ui.words import Seats, listed, suit_name, the_card


@dataclass(frozen=True)
class WhichMayPlay(Selection):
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
        trick, seats = self.round_.trick, Seats.guests(self.round_.players, self.round_.turn)
        return h.div(".question")[
            h.div(".felt")[
                cards.trick_row(trick, seats, t, reveal=False)
                if trick.cards
                else h.p[t("You lead this trick.")],
                h.p(aria_hidden="true")[t("Your hand")],
                h.div(".card-row", role="group", aria_label=t("Your hand"))[
                    (drawing.card_choice(self, card, answer, t) for card in self._hand)
                ],
            ],
            drawing.check_button(answer, t),
        ]

    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        legal = self.round_.legal_cards
        picked = [card for card in self._hand if str(card) in answer.picked]
        extra = [the_card(card, t) for card in picked if card not in legal]
        missed = [the_card(card, t) for card in legal if card not in picked]
        sentences = []
        if extra:
            refused = t.plural(
                "You can't play {cards}.",
                "You can't play these: {cards}.",
                len(extra),
                cards=listed(extra, t),
            )
            sentences.append(refused)
        if missed:
            sentences.append(t("You left out {cards}.", cards=listed(missed, t)))
        return sentences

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
