"""Card pictures for a notebook, which has no site to fetch them from."""

import re
from collections.abc import Collection
from urllib.parse import quote

from copas import art
from copas.art.portraits import portrait_svg
from copas.engine.cards import DECKS, Card
from copas.i18n import Translator
from copas.ui.words import indices

_PICTURE = re.compile(r'data-(card|suit|back|portrait)="(\w*)"')


def faces(html: str, deck: str, t: Translator, drawn: Collection[str] = ()) -> dict[str, str]:
    """The address of each picture that `html` shows, by selector, but for those already `drawn`."""
    deck = deck if deck in DECKS else DECKS[0]
    found = {}
    for kind, value in sorted(set(_PICTURE.findall(html))):
        selector = f'[data-{kind}="{value}"]'
        if selector in drawn:
            continue
        if kind == "card":
            card = Card(value)
            svg = art.card_svg(card, deck, indices(t)[card.rank])
        elif kind == "portrait":
            svg = portrait_svg(value)
        else:
            svg = art.suit_svg(value, deck) if kind == "suit" else art.back_svg()
        found[selector] = f"data:image/svg+xml,{quote(svg)}"
    return found
