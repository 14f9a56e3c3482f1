"""The totals in one line, with who owes a bonus round and who is near bursting."""

import htpy as h

from copas.activities.parts.risk import near_bursting
from copas.activities.parts.words import points_count
from copas.activities.play.game import Game
from copas.i18n import Translator


def scoreboard(game: Game, t: Translator, *, practice: bool = False) -> h.Element:
    sheet, near = game.sheet, near_bursting(game.sheet)
    return h.ul(".scoreboard", aria_label=t("Totals"))[
        h.li(".stage-of-game")[
            h.b[t("Practice") if practice else t("Round {n}", n=game.number)],
            h.small[t("limit {n}", n=sheet.rules.burst_at)],
        ],
        (_total(game, seat, t, near=seat in near) for seat in range(len(sheet.players))),
    ]


def short_game_note(game: Game, t: Translator) -> str:
    limit = game.sheet.rules.burst_at
    return t("This is a short game: it ends when someone reaches {n} points.", n=limit)


def _total(game: Game, seat: int, t: Translator, *, near: bool) -> h.Element:
    total, owes = game.sheet.totals[seat], seat == game.sheet.pending
    return h.li(class_=["total", {"near": near, "owes": owes}])[
        h.span[
            game.seats.label(seat, t),
            " ",
            h.b(role="img", aria_label=points_count(total, t))[total],
        ],
        near and h.small[t("at risk")],
        owes and not near and h.small[t("+10 at stake")],
    ]
