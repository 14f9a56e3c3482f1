"""The score pad's plot of a game."""

import htpy as h

from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator
from copas.ui.charts.plot import Plot, legend_entry
from copas.ui.name_fields import typed_name
from copas.ui.words import listed, points_count

_FEWEST_ROUNDS_SHOWN = 5
_MOST_TICKS = 10


def totals_chart(sheet: Scoresheet, t: Translator) -> h.Node:
    """Each player's total, round by round, as a line that climbs towards the limit."""
    history = [(0,) * len(sheet.players), *(line.totals for line in sheet.rounds)]
    limit, rounds = sheet.rules.burst_at, max(len(sheet.rounds), _FEWEST_ROUNDS_SHOWN)
    plot = Plot(rounds, max(limit, *sheet.totals))

    def series(seat: int) -> h.Node:
        points = [(at, totals[seat]) for at, totals in enumerate(history)]
        return [plot.series(points, f"seat{seat}"), plot.dot(points[-1], f"seat{seat}")]

    stride, step = -(-rounds // _MOST_TICKS), 10 * -(-limit // 60)
    names = (legend_entry(f"seat{at}", typed_name(name)) for at, name in enumerate(sheet.players))
    return h.figure(".plot")[
        plot.drawing(
            _description(sheet, t),
            [plot.level(points, points) for points in range(0, limit - step // 2, step)],
            plot.level(limit, limit, "limit"),
            [plot.tick(at, at) for at in range(stride, rounds + 1, stride)],
            [series(seat) for seat in range(len(sheet.players))],
        ),
        h.figcaption[names],
    ]


def _description(sheet: Scoresheet, t: Translator) -> str:
    totals = (
        t("{name} with {points}", name=name, points=points_count(total, t))
        for name, total in zip(sheet.players, sheet.totals, strict=True)
    )
    return t(
        "A plot of the totals in the score sheet, round by round. It ends at: {totals}.",
        totals=listed(totals, t),
    )
