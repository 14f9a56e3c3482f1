"""The axes, lines and labels that every plot is made of."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

import htpy as h

WIDTH: Final = 340  # a phone's, so that the text keeps its size there
_TOP, _FOOT = 10, 22

Point = tuple[float, float]

line, polyline, circle, text = map(h.Element, ("line", "polyline", "circle", "text"))
_polygon = h.Element("polygon")


@dataclass(frozen=True)
class Plot:
    """Draws values from 0 to `across` and from 0 to `up`. A `look` is a class in `chart.css`."""

    across: float
    up: float
    height: int = 190
    left: int = 30
    right: int = WIDTH - 12

    def x(self, value: float) -> int:
        return round(self.left + (self.right - self.left) * value / self.across)

    def y(self, value: float) -> int:
        bottom = self.height - _FOOT
        return round(bottom - (bottom - _TOP) * value / self.up)

    def drawing(self, description: str, *parts: h.Node) -> h.Element:
        return h.svg(viewBox=f"0 0 {WIDTH} {self.height}", role="img", aria_label=description)[
            parts
        ]

    def level(self, value: float, label: h.Node, look: str = "level") -> h.Node:
        y = self.y(value)
        return [
            line(class_=look, x1=self.left, x2=self.right, y1=y, y2=y),
            text(class_=look, x=self.left - 5, y=y + 4, text_anchor="end")[label],
        ]

    def tick(self, value: float, label: h.Node, anchor: str = "middle") -> h.Element:
        return text(x=self.x(value), y=self.height - 6, text_anchor=anchor)[label]

    def series(self, points: Iterable[Point], look: str) -> h.Element:
        return polyline(class_=look, points=self._listed(points))

    def area(self, points: Iterable[Point], look: str) -> h.Element:
        return _polygon(class_=look, points=self._listed(points))

    def dot(self, point: Point, look: str) -> h.Element:
        return circle(class_=look, cx=self.x(point[0]), cy=self.y(point[1]), r=4)

    def _listed(self, points: Iterable[Point]) -> str:
        return " ".join(f"{self.x(x)},{self.y(y)}" for x, y in points)


def legend_entry(look: str, label: h.Node) -> h.Element:
    sample = polyline(class_=look, points="0,4 28,4")
    return h.span[h.svg(viewBox="0 0 28 8", aria_hidden="true")[sample], label]
