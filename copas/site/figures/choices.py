"""The controls of a picture that the reader can explore."""

from collections.abc import Callable, Mapping, Sequence

import htpy as h

from copas.ui.personal import one_of


def by_choice(choices: Sequence[str], draw: Callable[[str], h.Node]) -> h.Node:
    """A variant for each choice. The first shows until the reader presses a `choosing` button."""
    return one_of(draw(choices[0]), {_fact(choice): draw(choice) for choice in choices[1:]})


def _fact(choice: str) -> str:
    return "choice:" + choice.replace(" ", ",")


def choosing(choice: str, key: object, **attributes: h.Attribute) -> h.Element:
    """`key` stays the same from one drawing to the next, so that the button keeps the focus."""
    return h.button(type="button", data_choice=_fact(choice), data_key=str(key), **attributes)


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
