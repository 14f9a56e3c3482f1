"""The controls of a picture that the reader can explore."""

from collections.abc import Callable, Mapping, Sequence
from typing import cast

import htpy as h

from copas.formulas import LINK, Formula, by, when


def by_choice(choices: Sequence[str], first: str, draw: Callable[[str], object]) -> Formula:
    return cast(Formula, by(when(LINK, LINK, first), choices, draw))


def choosing(choice: str, key: object, **attributes: h.Attribute) -> h.Element:
    """`key` stays the same from one drawing to the next, so that the button keeps the focus."""
    return h.button(type="button", data_choice=choice, data_key=str(key), **attributes)


def numbers(question: str, choices: Mapping[int, str], chosen: int) -> h.Element:
    return h.div(".try", role="group", aria_label=question)[
        h.span(aria_hidden="true")[question],
        h.span(".numbers")[
            (
                choosing(choice, number, aria_pressed=str(number == chosen).lower())[number]
                for number, choice in choices.items()
            )
        ],
    ]


def verdict(*sentences: h.Node) -> h.Element:
    return h.p(".verdict", aria_live="polite")[sentences]
