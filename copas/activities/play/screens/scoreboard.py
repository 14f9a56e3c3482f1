"""The totals in one line, with who owes a bonus round and who is near bursting."""

import htpy as h

from copas.activities.parts.words import points_count
from copas.activities.play.game import Game
from copas.engine.scoresheet import Scoresheet
from copas.engine.scoring import PENALTY
from copas.i18n import Translator


def scoreboard(game: Game, t: Translator, *, practice: bool = False) -> h.Element:
    sheet = game.sheet
    return h.ul(".scoreboard", aria_label=t("Totals"))[
        h.li(".stage-of-game")[
            h.b[t("Practice") if practice else t("Round {n}", n=game.number)],
            h.small[t("limit {n}", n=sheet.rules.burst_at)],
        ],
        (_total(game, seat, t) for seat in range(len(sheet.players))),
    ]


def is_near_bursting(sheet: Scoresheet, seat: int) -> bool:
    """Whether the coming round could burst this seat."""
    at_stake = PENALTY * (2 if seat == sheet.pending else 1)
    return sheet.totals[seat] + at_stake >= sheet.rules.burst_at


def _total(game: Game, seat: int, t: Translator) -> h.Element:
    total = game.sheet.totals[seat]
    near, owes = is_near_bursting(game.sheet, seat), seat == game.sheet.pending
    return h.li(class_=["total", {"near": near, "owes": owes}])[
        h.span[
            game.seats.label(seat, t),
            " ",
            h.b(role="img", aria_label=points_count(total, t))[total],
        ],
        near and h.small[t("at risk")],
        owes and not near and h.small[t("+10 at stake")],
    ]
