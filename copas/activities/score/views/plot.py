"""The totals, round by round, as lines that climb towards the burst."""

import htpy as h

from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator
from copas.ui.name_fields import typed_name
from copas.ui.words import listed, points_count

_WIDTH, _HEIGHT = 340, 190
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 328, 10, 168
_FEWEST_ROUNDS_SHOWN = 5
_MOST_TICKS = 10

_line, _polyline, _circle, _text = map(h.Element, ("line", "polyline", "circle", "text"))


def plot(sheet: Scoresheet, t: Translator) -> h.Node:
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
    return h.figure(".plot")[
        h.svg(viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=_description(sheet, t))[
            [level(points) for points in (*range(0, limit - step // 2, step), limit)],
            [
                _text(x=x(at), y=_HEIGHT - 6, text_anchor="middle")[at]
                for at in range(stride, rounds + 1, stride)
            ],
            [series(seat) for seat in range(len(sheet.players))],
        ],
        h.figcaption[[_key(seat, name) for seat, name in enumerate(sheet.players)]],
    ]


def _key(seat: int, name: str) -> h.Node:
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
