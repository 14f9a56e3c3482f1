"""What questions draw with: above all their buttons and cards, before and after marking."""

from collections.abc import Mapping

import htpy as h

from copas.engine.cards import RANKS, Card, Cards
from copas.exercises.choice import ANSWER, CHECK, Answer, ChoiceQuestion, Selection
from copas.i18n import Translator
from copas.ui import cards, controls
from copas.ui.words import card_name, indices

_SIGNS = {"right": "✓", "wrong": "✗", "missed": "!"}


def choices(
    question: ChoiceQuestion, labels: Mapping[str, str], answer: Answer, t: Translator
) -> h.Element:
    """A control for each option in `labels`."""
    return h.div(".choices", role="group", aria_label=question.prompt(t))[
        (choice(question, option, label, answer, t) for option, label in labels.items())
    ]


def choice(
    question: ChoiceQuestion, option: str, label: str, answer: Answer, t: Translator, name: str = ""
) -> h.Element:
    """`name` is for screen readers, where the label alone is not enough."""
    if not answer.done:
        pressed = _pressed(question, option, answer)
        return controls.button(
            label, ANSWER, option, pressed=pressed, aria_label=name or None, data_focus=True
        )
    look = _look(question, option, answer)
    return h.span(
        class_=["button", look or "passed", {"unpicked": option not in answer.picked}],
        role="img",
        aria_label=_marked_name(name or label, look, t),
    )[label, look and h.span(".sign")[_SIGNS[look]]]


def card_choice(
    question: ChoiceQuestion, card: Card, answer: Answer, t: Translator, name: str = ""
) -> h.Element:
    option, name = str(card), name or card_name(card, t)
    if answer.done:
        look = _look(question, option, answer)
        face = cards.card(card, t, look=look, label=_marked_name(name, look, t))
        sign = look and h.span(class_=f"sign {look}", aria_hidden="true")[_SIGNS[look]]
        return h.span(class_=["card-choice", {"picked": option in answer.picked}])[face, sign]
    pressed = _pressed(question, option, answer)
    look = "marked" if pressed else None
    return h.span(".card-choice")[
        cards.card(
            card,
            t,
            action=ANSWER,
            look=look,
            label=name,
            aria_pressed=controls.flag(pressed),
            data_focus=True,
        )
    ]


def check_button(answer: Answer, t: Translator) -> h.Node:
    return not answer.done and controls.bar(controls.button(t("Check"), CHECK, primary=True))


def strip(label: str, shown: Cards, t: Translator) -> h.Element:
    """A few small cards with a label."""
    return h.div(".strip")[h.span[label], cards.row(shown, t)]


def rank_order(t: Translator) -> str:
    order = "\N{NO-BREAK SPACE}".join(indices(t)[rank] for rank in RANKS)
    return t("From low to high: {order}.", order=order)


def _pressed(question: ChoiceQuestion, option: str, answer: Answer) -> bool | None:
    return option in answer.picked if isinstance(question, Selection) else None


def _look(question: ChoiceQuestion, option: str, answer: Answer) -> str | None:
    if option not in question.solution:
        return "wrong" if option in answer.picked else None
    return "missed" if isinstance(question, Selection) and option not in answer.picked else "right"


def _marked_name(name: str, look: str | None, t: Translator) -> str:
    if look == "right":
        return t("{answer} (right answer)", answer=name)
    if look == "missed":
        return t("{answer} (you missed this one)", answer=name)
    return t("{answer} (wrong answer)", answer=name) if look else name
