"""Who takes the trick?"""

from dataclasses import dataclass

import htpy as h

from copas.engine.cards import Card
from copas.engine.trick import Trick
from copas.exercises import drawing
from copas.exercises.choice import Answer, ChoiceQuestion
from copas.i18n import Translator
from copas.ui import narration
from copas.ui.words import Seats, capitalised, card_name, suit_name, the_card


@dataclass(frozen=True)
class WhoTakes(ChoiceQuestion):
    trick: Trick  # a finished one

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, self.trick.cards))

    @property
    def solution(self) -> tuple[str, ...]:
        return (str(self.trick.winning_card),)

    def prompt(self, t: Translator) -> str:
        return t("Who takes the trick? Tap their card.")

    def hint(self, t: Translator) -> str:
        return t("Only the first card's suit counts.") + " " + drawing.rank_order(t)

    def view(self, answer: Answer, t: Translator) -> h.Node:
        items = []
        for seat, card in self.trick.plays:
            who = self._seats.label(seat, t)
            name = t("{name}: {card}", name=who, card=card_name(card, t))
            if seat == self.trick.leader:
                name = t("{name} led: {card}", name=who, card=card_name(card, t))
            items.append(
                h.li[
                    h.span(".who")[who],
                    drawing.card_choice(self, card, answer, t, name),
                    seat == self.trick.leader and h.span(".tag")[t.within("trick", "led")],
                ]
            )
        return h.div(".question")[h.div(".felt.lone-trick")[h.ol(".trick-row")[items]]]

    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        card, best = Card(answer.picked[0]), self.trick.winning_card
        if card.suit != best.suit:
            facts = {"card": the_card(card, t), "suit": suit_name(best.suit, t)}
            return [capitalised(t("{card} isn't in the suit led, {suit}.", **facts))]
        return [t("Another card of the suit led is higher than {card}.", card=the_card(card, t))]

    def reasons(self, t: Translator) -> list[str]:
        taken = narration.trick_taker(self.trick, self._seats, t)
        return [taken, *narration.trick_reasons(self.trick, t)]

    @property
    def _seats(self) -> Seats:
        return Seats.guests(self.trick.players, reader=None)
