"""Directives that draw cards, tricks and scores. The engine decides all that they show."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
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


def _add_static_folder(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(Path(__file__).with_name("static"))]


def setup(app: Sphinx) -> ExtensionMetadata:
    for name, directive in DIRECTIVES.items():
        app.add_directive(name, directive)
    app.add_css_file("figures.css")
    app.connect("config-inited", _add_static_folder)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
