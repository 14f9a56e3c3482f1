"""The totals in one line, with who owes a bonus round and who is near bursting."""

import htpy as h
from markupsafe import Markup

from copas.engine.scoresheet import Scoresheet
from copas.game.moves import GameView
from copas.i18n import Translator
from copas.ui.html_cache import cached_html
from copas.ui.risk import near_bursting
from copas.ui.words import Seats, points_count


def scoreboard(view: GameView, t: Translator, *, practice: bool = False) -> Markup:
    return _totals(view.sheet, seats_of(view), practice, t)


def seats_of(view: GameView) -> Seats:
    return Seats(view.sheet.players, None if view.is_watching else view.seat)


def short_game_note(limit: int, t: Translator) -> str:
    return t("This is a short game: it ends when someone reaches {n} points.", n=limit)


@cached_html
def _totals(sheet: Scoresheet, seats: Seats, practice: bool, t: Translator) -> h.Node:
    near = near_bursting(sheet)
    labels = [seats.label(seat, t) for seat in range(len(sheet.players))]
    if practice and seats.reader is not None:
        labels[seats.reader] = t("Your seat")  # the totals may be someone else's
    return h.ul(".scoreboard", aria_label=t("Totals"))[
        h.li(".stage-of-game")[
            h.b[t("Practice") if practice else t("Round {n}", n=len(sheet.rounds) + 1)],
            h.small[t("limit {n}", n=sheet.rules.burst_at)],
        ],
        (_total(sheet, who, seat, t, near=seat in near) for seat, who in enumerate(labels)),
    ]


def _total(sheet: Scoresheet, who: str, seat: int, t: Translator, *, near: bool) -> h.Element:
    total, owes = sheet.totals[seat], seat == sheet.pending
    return h.li(class_=["total", {"near": near, "owes": owes}])[
        h.span[
            h.span(".who")[who],
            " ",
            h.b(role="img", aria_label=points_count(total, t))[total],
        ],
        near and h.small[t("at risk")],
        owes and not near and h.small[t("+10 at stake")],
    ]
