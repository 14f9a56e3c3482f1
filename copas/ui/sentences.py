"""A sentence that holds figures, written as the reader's language writes them."""

from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from string import Formatter

import htpy as h

from copas.engine.base import Drawable
from copas.engine.cards import Card
from copas.i18n import Translator, translator
from copas.ui.words import decimal, the_card

_SPACE = "\N{NO-BREAK SPACE}"


@dataclass(frozen=True, repr=False)
class Sentence(Drawable):
    text: str
    values: Mapping[str, object]

    def written(self, t: Translator) -> str:
        return _FigureFormatter(t).vformat(self.text, (), self.values) if self.values else self.text

    def picture(self, t: Translator) -> h.Element:
        return h.p(".finding")[self.written(t)]

    def __repr__(self) -> str:
        return self.written(translator("en"))


def figure(value: object, spec: str, t: Translator) -> str:
    """A number, a card, or a pair of a value and its margin. Anything else is left as it is."""
    match value:
        case Card():
            return the_card(value, t)
        case (int() | float() as middle, int() | float() as margin):
            return _SPACE.join([figure(middle, spec, t), "±", figure(margin, spec.lstrip("+"), t)])
        case Real():
            text = format(value if isinstance(value, int) else float(value), spec)
            mark = decimal(0, t).strip("0")
            thousands = "," if mark == "." else _SPACE
            return text.translate(str.maketrans({".": mark, ",": thousands, "-": "−"}))
    return format(value, spec)


class _FigureFormatter(Formatter):
    def __init__(self, t: Translator) -> None:
        self._t = t

    def format_field(self, value: object, format_spec: str) -> str:
        return figure(value, format_spec, self._t)
