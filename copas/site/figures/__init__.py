"""Directives that draw cards, tricks and scores. The engine decides all that they show."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from copas.site.figures import cards, glossary, play, seats, sheet

DIRECTIVES = {
    "copas-cards": cards.Cards,
    "copas-deck": cards.Deck,
    "copas-suits": cards.Suits,
    "copas-trick": play.TakenTrick,
    "copas-hand": play.Hand,
    "copas-seats": seats.Seating,
    "copas-sheet": sheet.Sheet,
    "copas-glossary": glossary.Glossary,
}


def setup(app: Sphinx) -> ExtensionMetadata:
    for name, directive in DIRECTIVES.items():
        app.add_directive(name, directive)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
