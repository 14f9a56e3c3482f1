"""Copas in Jupyter: the site's activities as widgets, and pictures of the engine's objects."""

from functools import partial

from IPython.core.getipython import get_ipython

from copas.art import DECKS
from copas.engine.base import Drawable
from copas.hosts import display
from copas.hosts.widget import ActivityWidget
from copas.i18n import find_language

__all__ = ["draw_in", "show"]


def show(name: str, language: str = "en", link: str = "", **options: str) -> ActivityWidget:
    """An activity, such as "examples", "drills" or "play", as a widget to end a cell with.

    `link` is what follows the "#" in the address of the activity's page on the site.

    >>> widget = show("examples", language="pt")
    >>> widget.act("next")
    >>> 'data-action="back"' in widget.html
    True
    """
    return ActivityWidget(name, language, link, **options)


def draw_in(language: str = "en", deck: str = DECKS[0]) -> None:
    """Choose how cards, tricks, rounds and score sheets draw themselves in this notebook.

    >>> draw_in("pt", deck="tarot")
    Traceback (most recent call last):
    ValueError: unknown deck 'tarot': choose one of portuguese, french, spanish
    """
    find_language(language)
    if deck not in DECKS:
        raise ValueError(f"unknown deck {deck!r}: choose one of {', '.join(DECKS)}")
    shell = get_ipython()
    if shell is None or shell.display_formatter is None:
        raise RuntimeError("draw_in works only in a notebook")
    html = shell.display_formatter.formatters["text/html"]
    html.for_type(Drawable, partial(display.draw, language=language, deck=deck))
