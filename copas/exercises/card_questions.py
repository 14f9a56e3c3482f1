"""Questions about a row of cards: find one, find the copas, or tell which are still out."""

from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from copas.engine.cards import COPAS, DECK, Card, Cards, Suit, read_cards
from copas.engine.position import deck_for
from copas.exercises import drawing
from copas.exercises.choice import Answer, ChoiceQuestion, Selection
from copas.i18n import Translator, mark
from copas.ui.words import capitalised, listed, suit_name, the_card


def _row(question: ChoiceQuestion, answer: Answer, t: Translator) -> h.Element:
    return h.div(".card-row", role="group", aria_label=question.prompt(t))[
        (drawing.card_choice(question, card, answer, t) for card in read_cards(question.options))
    ]


def cards_named(options: tuple[str, ...], t: Translator) -> str:
    return listed([the_card(card, t) for card in read_cards(options)], t)


class CardSelection(Selection):
    """A selection whose options are cards."""

    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        extra = tuple(each for each in answer.picked if each not in self.solution)
        missed = tuple(each for each in self.solution if each not in answer.picked)
        sentences = [self._too_many(extra, t)] if extra else []
        if missed:
            sentences.append(t("You left out {cards}.", cards=cards_named(missed, t)))
        return sentences

    def _too_many(self, extra: tuple[str, ...], t: Translator) -> str:
        return t("You marked {cards} by mistake.", cards=cards_named(extra, t))


@dataclass(frozen=True)
class Sought:
    """What makes a card the one to find, and the words for that."""

    fits: Callable[[Card, Cards], bool]
    prompt: str
    hint: str
    reason: str


def exactly(wanted: Card) -> Sought:
    return Sought(
        lambda card, _: card == wanted,
        mark("Find {card}."),
        mark("Look at each card's corner: the letter or number, and the sign under it."),
        mark("The card with the tick is {card}."),
    )


SOUGHT = {
    "highest": Sought(
        lambda card, among: all(card.beats(other) for other in among if other != card),
        mark("Tap the highest card on the green table."),
        mark("In the row above, the further right a card is, the higher it is."),
        mark("The highest here is {card}. {order}"),
    ),
    "alone": Sought(
        lambda card, among: sum(other.suit == card.suit for other in among) == 1,
        mark("Tap the card you'd play to make a void."),
        mark("Count your cards in each suit."),
        mark("{card} is your only card in that suit."),
    ),
    "removed": Sought(
        lambda card, _: card not in deck_for(3),
        mark("Tap the card you leave out with three players."),
        mark("It's as low as a card can be, and it isn't a copa."),
        mark("Without {card}, the deck splits evenly three ways."),
    ),
}


@dataclass(frozen=True)
class FindCard(ChoiceQuestion):
    among: Cards
    sought: Sought

    def __post_init__(self) -> None:
        if len(self.solution) != 1:
            raise ValueError(f"exactly one card must fit, not {len(self.solution)}")

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, self.among))

    @property
    def solution(self) -> tuple[str, ...]:
        return tuple(str(card) for card in self.among if self.sought.fits(card, self.among))

    def prompt(self, t: Translator) -> str:
        return t(self.sought.prompt, card=cards_named(self.solution, t))

    def hint(self, t: Translator) -> str:
        return t(self.sought.hint)

    def view(self, answer: Answer, t: Translator) -> h.Node:
        return h.div(".question")[h.div(".felt")[_row(self, answer, t)]]

    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        return [t("You chose {card}.", card=cards_named(answer.picked, t))]

    def reasons(self, t: Translator) -> list[str]:
        facts = {"card": cards_named(self.solution, t), "order": drawing.rank_order(t)}
        return [capitalised(t(self.sought.reason, **facts))]


@dataclass(frozen=True)
class FindCopas(CardSelection):
    among: Cards

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, self.among))

    @property
    def solution(self) -> tuple[str, ...]:
        return tuple(str(card) for card in self.among if card.is_copa)

    def prompt(self, t: Translator) -> str:
        return t("Tap every copa, then press Check.")

    def hint(self, t: Translator) -> str:
        return t("The sign in a card's corner shows its suit. Look for the sign of hearts.")

    def view(self, answer: Answer, t: Translator) -> h.Node:
        felt = h.div(".felt")[_row(self, answer, t)]
        return h.div(".question")[felt, drawing.check_button(answer, t)]

    def reasons(self, t: Translator) -> list[str]:
        return [t("Every card with the sign of {suit} is a copa.", suit=suit_name(COPAS, t))]


@dataclass(frozen=True)
class StillOut(CardSelection):
    """Which cards of a suit do the others hold?"""

    suit: Suit
    gone: Cards
    held: Cards

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(str(card) for card in DECK if card.suit == self.suit)

    @property
    def solution(self) -> tuple[str, ...]:
        seen = {str(card) for card in (*self.gone, *self.held)}
        return tuple(option for option in self.options if option not in seen)

    def prompt(self, t: Translator) -> str:
        return t(
            "Which {suit} do the others still hold? Tap all of them.", suit=suit_name(self.suit, t)
        )

    def hint(self, t: Translator) -> str:
        return t("Go up the suit from the two, skipping any card that's gone or in your hand.")

    def view(self, answer: Answer, t: Translator) -> h.Node:
        return h.div(".question")[
            h.div(".felt.still-out")[
                drawing.strip(t("Gone"), self.gone, t),
                drawing.strip(t("Your hand"), self.held, t),
                _row(self, answer, t),
            ],
            drawing.check_button(answer, t),
        ]

    def reasons(self, t: Translator) -> list[str]:
        return [t("The others hold what's left: {cards}.", cards=cards_named(self.solution, t))]
