"""The totals in one line, with who owes a bonus round and who is near bursting."""

import htpy as h

from copas.activities.parts.risk import near_bursting
from copas.activities.parts.words import Seats, points_count
from copas.engine.scoresheet import Scoresheet
from copas.game.moves import GameView
from copas.i18n import Translator


def scoreboard(view: GameView, t: Translator, *, practice: bool = False) -> h.Element:
    sheet, near = view.sheet, near_bursting(view.sheet)
    return h.ul(".scoreboard", aria_label=t("Totals"))[
        h.li(".stage-of-game")[
            h.b[t("Practice") if practice else t("Round {n}", n=view.number)],
            h.small[t("limit {n}", n=sheet.rules.burst_at)],
        ],
        (_total(view, seat, t, near=seat in near) for seat in range(len(sheet.players))),
    ]


def seats_of(view: GameView) -> Seats:
    return Seats(view.sheet.players, None if view.is_watching else view.seat)


def short_game_note(sheet: Scoresheet, t: Translator) -> str:
    limit = sheet.rules.burst_at
    return t("This is a short game: it ends when someone reaches {n} points.", n=limit)


def _total(view: GameView, seat: int, t: Translator, *, near: bool) -> h.Element:
    total, owes = view.sheet.totals[seat], seat == view.sheet.pending
    return h.li(class_=["total", {"near": near, "owes": owes}])[
        h.span[
            seats_of(view).label(seat, t),
            " ",
            h.b(role="img", aria_label=points_count(total, t))[total],
        ],
        near and h.small[t("at risk")],
        owes and not near and h.small[t("+10 at stake")],
    ]
