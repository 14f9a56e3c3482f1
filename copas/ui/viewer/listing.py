"""A lesson in a list."""

import htpy as h

from copas.game.lesson import Lesson
from copas.i18n import Translator
from copas.records.lessons.fields import MOST_PICTURED
from copas.ui import cards


def lesson_tile(lesson: Lesson, title: h.Node, detail: h.Node, t: Translator) -> h.Node:
    """What goes inside its link."""
    hand = lesson.steps[0].round_.hands[lesson.seat or 0]
    pictured = lesson.picture or hand[-MOST_PICTURED:]
    return [
        h.span(".tile-picture", aria_hidden="true")[(cards.card(each, t) for each in pictured)],
        h.b[title],
        " ",
        h.span(".tile-detail")[detail],
    ]
