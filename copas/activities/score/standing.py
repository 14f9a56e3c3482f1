"""What the table should know before the next round."""

from copas.activities.parts.words import points_count
from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator
from copas.sheets.game import WrittenGame


def near_bursting_text(sheet: Scoresheet, seat: int, t: Translator) -> str:
    return t(
        "{name} could burst in this round: {points} short of {limit}.",
        name=sheet.players[seat],
        points=points_count(sheet.rules.burst_at - sheet.totals[seat], t),
        limit=sheet.rules.burst_at,
    )


def bonus_owed(sheet: Scoresheet, t: Translator) -> str:
    if sheet.pending is None:
        return ""
    return t(
        "{name} owes a bonus round: the pending ten are erased only by taking no copa in it.",
        name=sheet.players[sheet.pending],
    )


def set_aside_text(game: WrittenGame, t: Translator) -> str:
    if not game.set_aside:
        return ""
    return t.plural(
        "The game ends at round {last}, so {n} later round is set aside: kept, but not counted.",
        "The game ends at round {last}, so {n} later rounds are set aside: kept, but not counted.",
        len(game.set_aside),
        last=len(game.sheet.rounds),
    )
