"""How many copas are in this pile?"""

from dataclasses import dataclass

import htpy as h

from copas.engine.cards import ALL_COPAS, Cards, count_copas
from copas.exercises import drawing
from copas.exercises.choice import Answer, ChoiceQuestion
from copas.i18n import Translator
from copas.ui import cards


@dataclass(frozen=True)
class CountCopas(ChoiceQuestion):
    pile: Cards

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, range(ALL_COPAS + 1)))

    @property
    def solution(self) -> tuple[str, ...]:
        return (str(count_copas(self.pile)),)

    def prompt(self, t: Translator) -> str:
        return t("How many copas are in this pile?")

    def hint(self, t: Translator) -> str:
        return t("Count only the hearts, which are cups in the Portuguese deck.")

    def view(self, answer: Answer, t: Translator) -> h.Node:
        others = [card for card in self.pile if answer.done and not card.is_copa]
        return h.div(".question")[
            h.div(".felt.pile")[cards.row(self.pile, t, dim=others)],
            drawing.choices(self, {option: option for option in self.options}, answer, t),
        ]

    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        if int(answer.picked[0]) < count_copas(self.pile):
            return [t("That's too few: even the lowest heart is a copa.")]
        return [t("That's too many: only hearts count, and each counts once.")]

    def reasons(self, t: Translator) -> list[str]:
        copas = count_copas(self.pile)
        if not copas:
            return [t("The pile holds no copas, and the other suits cost nothing.")]
        return [
            t.plural("The pile holds {n} copa.", "The pile holds {n} copas.", copas),
            t("That's all of them: the deck has only ten.")
            if copas == ALL_COPAS
            else t("Every copa is one point, high or low."),
        ]
