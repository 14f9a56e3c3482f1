"""The review's plot of a round: the points that the seat could expect, choice by choice."""

import math
from collections.abc import Sequence
from typing import Final

import htpy as h

from copas.bots.report import Decision, Report
from copas.engine.position import hand_size
from copas.game.review import Review
from copas.i18n import Translator
from copas.ui.charts.plot import WIDTH, Plot, Point, legend_entry
from copas.ui.words import decimal

_FEWEST_POINTS_SHOWN: Final = 4
_VISIBLE_COST: Final = 0.05
_MARGIN: Final = 20  # at each side; `chart.css` lays the buttons between the two


def round_chart(review: Review, report: Report, t: Translator) -> h.Element:
    """A choice lifts the line by what it gave away. Every other slope is how the cards fell."""
    players, choices = review.game.round_.players, review.choices
    tricks = hand_size(players)
    steps = [_step(each, players) for each in choices]
    path = [(0, report.expected), *(point for step in steps for point in step)]
    path.append((tricks, report.points))
    top = 2 * math.ceil(max(_FEWEST_POINTS_SHOWN, *(points for _, points in path)) / 2)
    plot = Plot(tricks, top, height=112, left=_MARGIN, right=WIDTH - _MARGIN)
    now = (review.at - 1) // players
    column = [(now, 0), (now, top), (now + 1, top), (now + 1, 0)]
    drawing = plot.drawing(
        _description(report, choices, players, t),
        0 <= now < tricks and plot.area(column, "band"),
        [plot.level(points, points) for points in (0, top // 2, top)],
        [plot.tick(trick + 0.5, trick + 1) for trick in range(tricks)],
        plot.series(path, "seat0"),
        [plot.series(step, "given") for step in steps if step[1][1] - step[0][1] >= _VISIBLE_COST],
        plot.dot(path[-1], "seat0"),
    )
    legend = [
        legend_entry("seat0", t("Points to expect, by trick")),
        legend_entry("given", t("Given away")),
    ]
    owes = review.game.scored.rounds[-1].pending == review.seat
    return h.figure(".plot.turns")[
        h.div[drawing, _taps(review, tricks)],
        owes and h.p(".muted")[t("Your bonus round counts here at what it tends to cost.")],
        h.figcaption[legend],
    ]


def _step(choice: Decision, players: int) -> tuple[Point, Point]:
    middle = choice.place // players + 0.5
    return (middle, choice.expected), (middle, choice.expected + choice.cost)


def _taps(review: Review, tricks: int) -> h.Element:
    """For a pointer alone: the strip of tricks gives a keyboard the same jumps."""
    players = review.game.round_.players
    own = {place // players: place for place in review.turns}
    return h.div(".taps", aria_hidden="true")[
        (
            h.button(
                type="button",
                tabindex="-1",
                data_action="show",
                data_value=own.get(trick, trick * players) + 1,
            )
            for trick in range(tricks)
        )
    ]


def _description(report: Report, choices: Sequence[Decision], players: int, t: Translator) -> str:
    whole = t(
        "A plot of the points you could expect, trick by trick. It goes from {first} to {last}.",
        first=decimal(report.expected, t),
        last=decimal(report.points, t),
    )
    worst = max(choices, key=lambda each: each.cost, default=None)
    if worst is None or worst.cost < _VISIBLE_COST:
        return whole
    turn = t(
        "Your costliest choice was in trick {n}, and gave away {points} points.",
        n=worst.place // players + 1,
        points=decimal(worst.cost, t),
    )
    return f"{whole} {turn}"
