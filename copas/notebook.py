"""Copas in Jupyter: the site's activities as widgets, and pictures of the engine's objects."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

import IPython.display
from IPython.core.getipython import get_ipython

from copas.engine.base import Drawable
from copas.engine.cards import DECKS, Card, CardsLike, read_cards
from copas.engine.round import Round
from copas.engine.scoresheet import Scoresheet
from copas.game.lesson import Lesson
from copas.hosts import display
from copas.hosts.widget import ActivityWidget
from copas.i18n import find_language
from copas.records.lessons import links
from copas.records.lessons.file import read_lesson, write_lesson
from copas.ui.charts.bars import BarChart
from copas.ui.sentences import Sentence

__all__ = ["chart", "draw_in", "lesson_link", "progress", "say", "show"]

Item = TypeVar("Item")

_PROGRESS_STEPS = 25


def show(name: str, language: str = "en", link: str = "", **options: str) -> ActivityWidget:
    """An activity, such as "examples", "drills" or "play", as a widget to end a cell with.

    `link` is what follows the "#" in the address of the activity's page on the site.

    >>> widget = show("examples", language="pt")
    >>> widget.act("next")
    >>> 'data-action="back"' in widget.html
    True
    """
    return ActivityWidget(name, language, link, **options)


def lesson_link(
    round_: Round,
    title: str = "",
    notes: Mapping[Any, str] | None = None,
    *,
    guesses: CardsLike = (),
    seat: int | None = 0,
    names: Iterable[str] = (),
    sheet: Scoresheet | None = None,
) -> str:
    """What follows `lessons.html#` in a link to this round as a lesson. `show` takes it too.

    `notes` has a text by card, and the reader must guess each of `guesses`. They see it from
    `seat`, or every hand if that is None. `sheet` has the game's earlier rounds.

    >>> round_ = Round.from_position(["5S KS", "2S AH", "7S 4H"]).play_all("5S 2S 7S")
    >>> link = lesson_link(round_, "Lead low", {"5S": "Someone must beat it."}, guesses="5S")
    >>> "Lead low" in show("lessons", link=link).html
    True
    """
    lesson = Lesson.of(round_, title, seat=seat, names=names, sheet=sheet)
    texts, asked = {Card(card): text for card, text in (notes or {}).items()}, read_cards(guesses)
    for card in (*texts, *asked):
        lesson = lesson.with_note(card, texts.get(card, ""), guess=card in asked)
    lesson = read_lesson(write_lesson(lesson))  # as the friend's page will
    if not (link := links.link_to_send(lesson)):
        raise ValueError("this lesson is too long for a link: shorten its notes")
    return link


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


def say(text: str, /, **values: object) -> Drawable:
    """A sentence to end a cell with. Its numbers and cards follow the language of `draw_in`.

    `values` fill it in as in `str.format`. A pair is a value and its margin.

    >>> say("It happens in {share:.0%} of {n:,} rounds.", share=0.25, n=2000)
    It happens in 25% of 2,000 rounds.
    """
    sentence = Sentence(text, values)
    repr(sentence)  # so that a wrong field is an error of this call
    return sentence


def chart(title: str, bars: Mapping[Any, Any], spec: str = "") -> Drawable:
    """A bar chart to end a cell with, which suits both themes and also shows as a table.

    `bars` has a number, or a pair of a value and its margin, for each of at most 100 labels.
    `spec` formats them, as in `format`.

    >>> chart("Copas taken", {"Ana": 3, "Rui": 4.5}, ".1f")
    Copas taken
    Ana: 3.0
    Rui: 4.5
    """
    format(0.0, spec)
    return BarChart(title, dict(bars), spec)


def progress(items: Collection[Item]) -> Iterator[Item]:
    """Each of the items, with a bar that fills meanwhile and then goes away.

    >>> sum(n for n in progress(range(100)))
    4950
    """
    if get_ipython() is None:
        yield from items
        return
    screen: Any = IPython.display
    bar = screen.display({"text/html": "<progress></progress>"}, raw=True, display_id=True)
    try:
        for done, item in enumerate(items):
            if done % (len(items) // _PROGRESS_STEPS + 1) == 0:
                html = f'<progress max="{len(items)}" value="{done}"></progress>'
                bar.update({"text/html": html}, raw=True)
            yield item
    finally:
        bar.update({"text/html": ""}, raw=True)
