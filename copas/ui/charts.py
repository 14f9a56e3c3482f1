"""Charts in SVG: bars for a notebook, and the score pad's lines. `chart.css` colours them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, SupportsFloat

import htpy as h

from copas.engine.base import Drawable
from copas.engine.cards import RANKS
from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator, translator
from copas.ui.name_fields import typed_name
from copas.ui.sentences import figure
from copas.ui.words import indices, listed, points_count

ChartValue = SupportsFloat | tuple[float, float]

MAX_BARS = 100
_WIDTH = 340  # a phone's, so that the text keeps its size there
_ROW_HEIGHT, _BAR_HEIGHT, _LETTER_WIDTH = 26, 20, 8
_PLOT_HEIGHT = 190
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 328, 10, 168
_FEWEST_ROUNDS_SHOWN = 5
_MOST_TICKS = 10

_line, _polyline, _circle, _text = map(h.Element, ("line", "polyline", "circle", "text"))
_rect, _path = map(h.Element, ("rect", "path"))


@dataclass(frozen=True, repr=False)
class BarChart(Drawable):
    """A bar for each label, with the same figures in a table below. `spec` formats them."""

    title: str
    bars: Mapping[Any, ChartValue]
    spec: str

    def __post_init__(self) -> None:
        if not 1 <= len(self.bars) <= MAX_BARS:
            raise ValueError(f"a chart has from 1 to {MAX_BARS} bars, not {len(self.bars)}")
        for label, value in self.bars.items():
            try:
                is_usable = all(map(math.isfinite, _with_margin(value)))
            except (TypeError, ValueError):
                is_usable = False
            if not is_usable:
                raise ValueError(f"{label!r} needs a number or (value, margin), not {value!r:.40}")

    def picture(self, t: Translator) -> h.Element:
        are_ranks = set(self.bars) == set(RANKS)
        labels = [indices(t)[str(key)] if are_ranks else figure(key, "", t) for key in self.bars]
        rows = (
            h.tr[h.th(scope="row")[label], h.td[figure(value, self.spec, t)]]
            for label, value in zip(labels, self.bars.values(), strict=True)
        )
        return h.figure(".chart")[
            h.figcaption[self.title],
            self._drawing(labels, t),
            h.details[h.summary[t("The figures as a table")], h.table[h.tbody[rows]]],
        ]

    def _drawing(self, labels: list[str], t: Translator) -> h.Element:
        values = [_with_margin(value) for value in self.bars.values()]
        ends = [value + side * margin for value, margin in values for side in (-1, 1)]
        texts = [figure(value, self.spec, t) for value, _ in values]
        lowest, highest = min(0, *ends), max(0, *ends)
        left = min(_LETTER_WIDTH * (2 + max(map(len, labels))), _WIDTH // 2)
        right = max(_WIDTH - _LETTER_WIDTH * (2 + max(map(len, texts))), left + _ROW_HEIGHT)

        def x(value: float) -> float:
            return left + (right - left) * (value - lowest) / (highest - lowest or 1)

        def row(place: int, value: float, margin: float) -> h.Node:
            y = _ROW_HEIGHT * place + _ROW_HEIGHT // 2
            top = y - _BAR_HEIGHT // 2
            start, end = sorted([x(0), x(value)])
            whisker = f"M{x(value - margin):.1f} {y}m0-4v8m0-4H{x(value + margin):.1f}m0-4v8"
            return [
                _text(x=left - _LETTER_WIDTH, y=y + 5, text_anchor="end")[labels[place]],
                _rect(x=str(start), y=top, width=str(end - start), height=_BAR_HEIGHT),
                bool(margin) and _path(d=whisker),
                _text(x=_WIDTH, y=y + 5, text_anchor="end")[texts[place]],
            ]

        height = _ROW_HEIGHT * len(values)
        said = "; ".join(f"{label}: {text}" for label, text in zip(labels, texts, strict=True))
        return h.svg(viewBox=f"0 0 {_WIDTH} {height}", role="img", aria_label=said)[
            _line(x1=str(x(0)), x2=str(x(0)), y2=height),
            [row(place, *value) for place, value in enumerate(values)],
        ]

    def __repr__(self) -> str:
        t = translator("en")
        lines = (f"{label}: {figure(value, self.spec, t)}" for label, value in self.bars.items())
        return "\n".join([self.title, *lines])


def _with_margin(value: ChartValue) -> tuple[float, float]:
    middle, margin = value if isinstance(value, tuple) else (value, 0)
    return math.fsum([middle]), math.fsum([margin])


def totals_chart(sheet: Scoresheet, t: Translator) -> h.Node:
    """Each player's total, round by round, as a line that climbs towards the limit."""
    history = [(0,) * len(sheet.players), *(line.totals for line in sheet.rounds)]
    limit = sheet.rules.burst_at
    rounds, highest = max(len(sheet.rounds), _FEWEST_ROUNDS_SHOWN), max(limit, *sheet.totals)

    def x(round_: int) -> int:
        return _LEFT + (_RIGHT - _LEFT) * round_ // rounds

    def y(points: int) -> int:
        return _BOTTOM - (_BOTTOM - _TOP) * points // highest

    def level(points: int) -> h.Node:
        kind = "limit" if points == limit else "level"
        return [
            _line(class_=kind, x1=_LEFT, x2=_RIGHT, y1=y(points), y2=y(points)),
            _text(class_=kind, x=_LEFT - 5, y=y(points) + 4, text_anchor="end")[points],
        ]

    def series(seat: int) -> h.Node:
        points = " ".join(f"{x(at)},{y(totals[seat])}" for at, totals in enumerate(history))
        return [
            _polyline(class_=f"seat{seat}", points=points),
            _circle(class_=f"seat{seat}", cx=x(len(sheet.rounds)), cy=y(sheet.totals[seat]), r=4),
        ]

    stride, step = -(-rounds // _MOST_TICKS), 10 * -(-limit // 60)
    box = f"0 0 {_WIDTH} {_PLOT_HEIGHT}"
    return h.figure(".plot")[
        h.svg(viewBox=box, role="img", aria_label=_description(sheet, t))[
            [level(points) for points in (*range(0, limit - step // 2, step), limit)],
            [
                _text(x=x(at), y=_PLOT_HEIGHT - 6, text_anchor="middle")[at]
                for at in range(stride, rounds + 1, stride)
            ],
            [series(seat) for seat in range(len(sheet.players))],
        ],
        h.figcaption[[_legend_entry(seat, name) for seat, name in enumerate(sheet.players)]],
    ]


def _legend_entry(seat: int, name: str) -> h.Node:
    sample = _polyline(class_=f"seat{seat}", points="0,4 28,4")
    return h.span[h.svg(viewBox="0 0 28 8", aria_hidden="true")[sample], typed_name(name)]


def _description(sheet: Scoresheet, t: Translator) -> str:
    totals = (
        t("{name} with {points}", name=name, points=points_count(total, t))
        for name, total in zip(sheet.players, sheet.totals, strict=True)
    )
    return t(
        "A plot of the totals in the score sheet, round by round. It ends at: {totals}.",
        totals=listed(totals, t),
    )
