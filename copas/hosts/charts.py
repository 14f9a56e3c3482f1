"""A bar chart, with its figures also as a table. `ui/chart.css` gives it the theme's colours."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, SupportsFloat
from xml.etree import ElementTree

import htpy as h
import leather  # type: ignore[import-untyped]
from markupsafe import Markup

from copas.engine.base import Drawable
from copas.engine.cards import RANKS
from copas.hosts.sentences import figure
from copas.i18n import Translator, translator
from copas.ui.words import indices

ChartValue = SupportsFloat | tuple[float, float]

MAX_BARS = 100
_WIDTH = 340  # a phone's, so that the text keeps its size there
_BAR_HEIGHT, _AXIS_HEIGHT = 26, 50
_DIGIT_WIDTH = 8


@dataclass(frozen=True, repr=False)
class BarChart(Drawable):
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
        written = partial(figure, spec=self.spec, t=t)
        texts = [written(value) for value, _ in values]
        chart = leather.Chart()
        chart.add_x_scale(min(0, *ends), max(0, *ends))
        chart.add_x_axis(tick_formatter=lambda *_: "")  # each bar has its own figure
        chart.add_y_axis(tick_formatter=lambda place, *_: labels[int(place)])
        rows = [(value, str(place)) for place, (value, _) in enumerate(values)]
        chart.add_series(leather.Series(rows[::-1]), _BarsWithMargins(values, texts))
        height = _BAR_HEIGHT * len(values) + _AXIS_HEIGHT
        plot = chart.to_svg_group(_WIDTH - _DIGIT_WIDTH * max(map(len, texts)), height)
        said = "; ".join(f"{label}: {text}" for label, text in zip(labels, texts, strict=True))
        # Cropped to the bars: the axis has no labels to leave room for.
        box = f"0 8 {_WIDTH} {height - 40}"
        return h.svg(viewBox=box, role="img", aria_label=said)[
            Markup(ElementTree.tostring(plot, encoding="unicode"))
        ]

    def __repr__(self) -> str:
        t = translator("en")
        lines = (f"{label}: {figure(value, self.spec, t)}" for label, value in self.bars.items())
        return "\n".join([self.title, *lines])


def _with_margin(value: ChartValue) -> tuple[float, float]:
    middle, margin = value if isinstance(value, tuple) else (value, 0)
    return math.fsum([middle]), math.fsum([margin])


class _BarsWithMargins(leather.Bars):  # type: ignore[misc]
    def __init__(self, values: list[tuple[float, float]], texts: list[str]) -> None:
        super().__init__()
        self._values, self._texts = values, texts

    def to_svg(self, width: float, height: float, x_scale: Any, y_scale: Any, *rest: Any) -> Any:
        group = super().to_svg(width, height, x_scale, y_scale, *rest)
        for place, (value, margin) in enumerate(self._values):
            y = f"{y_scale.project(str(place), height, 0):.1f}"
            if margin:
                low, high = (x_scale.project(value + side * margin, 0, width) for side in (-1, 1))
                whisker = f"M{low:.1f} {y}m0-4v8m0-4H{high:.1f}m0-4v8"
                ElementTree.SubElement(group, "path", d=whisker)
            text = ElementTree.SubElement(group, "text", x=f"{width + 8:.1f}", y=y, dy="0.32em")
            text.text = self._texts[place]
        return group
