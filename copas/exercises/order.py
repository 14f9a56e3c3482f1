"""Put these cards in order."""

from dataclasses import dataclass
from itertools import pairwise

import htpy as h

from copas.engine.cards import Card, Cards, read_cards
from copas.exercises import drawing
from copas.exercises.choice import ANSWER, Answer, Ordering
from copas.i18n import Translator
from copas.ui import cards
from copas.ui.words import card_name, listed, the_card


@dataclass(frozen=True)
class PutInOrder(Ordering):
    shuffled: Cards  # of one suit, as first shown

    def __post_init__(self) -> None:
        if len({card.suit for card in self.shuffled}) != 1:
            raise ValueError("only cards of one suit have an order")

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, self.shuffled))

    @property
    def solution(self) -> tuple[str, ...]:
        return tuple(map(str, sorted(self.shuffled)))

    def prompt(self, t: Translator) -> str:
        return t("Put these in order: tap the lowest first.")

    def hint(self, t: Translator) -> str:
        return t("The queen is below the jack, and the seven is just below the ace.")

    def view(self, answer: Answer, t: Translator) -> h.Node:
        placed = read_cards(answer.picked)
        if answer.done:
            marked = (self._marked(card, at, t) for at, card in enumerate(placed))
            rows: list[h.Node] = [h.p[t("Your order")], h.div(".card-row")[marked]]
            if not self.is_right(answer):
                rows += [h.p[t("The right order")], cards.row(sorted(self.shuffled), t)]
            return h.div(".question")[h.div(".felt")[rows]]
        places = [self._placed(card, at, t) for at, card in enumerate(placed)]
        places += [_gap(at + 1) for at in range(len(placed), len(self.shuffled))]
        waiting = (
            _gap(None) if card in placed else cards.card(card, t, action=ANSWER, data_focus=True)
            for card in self.shuffled
        )
        so_far = listed((card_name(card, t) for card in placed), t)
        return h.div(".question", data_say=so_far or None)[
            h.div(".felt")[
                h.p(aria_hidden="true")[t("Your order")],
                h.div(".card-row", role="group", aria_label=t("Your order"))[places],
                h.div(".card-row")[waiting],
            ]
        ]

    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        return [
            t("You put {high} too early: {low} is lower.", high=the_card(a, t), low=the_card(b, t))
            for a, b in pairwise(read_cards(answer.picked))
            if a.beats(b)
        ][:1]

    def reasons(self, t: Translator) -> list[str]:
        return [drawing.rank_order(t), self.hint(t)]

    def _placed(self, card: Card, at: int, t: Translator) -> h.Element:
        label = t("{card}, in place {n}: take it back", card=card_name(card, t), n=at + 1)
        return cards.card(card, t, action=ANSWER, label=label)

    def _marked(self, card: Card, at: int, t: Translator) -> h.Element:
        return cards.card(card, t, look="right" if self.solution[at] == str(card) else "wrong")


def _gap(number: int | None) -> h.Element:
    return h.span(class_=["gap", {"numbered": bool(number)}], aria_hidden="true")[number]
