"""What the table should know before the next round."""

from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator
from copas.sheets.game import WrittenGame
from copas.ui.words import capitalised, points_count, the_player


def near_bursting_text(sheet: Scoresheet, seat: int, t: Translator) -> str:
    text = t(
        "{name} is {points} short of {limit}, and could burst in this round.",
        name=the_player(sheet.players[seat], t),
        points=points_count(sheet.rules.burst_at - sheet.totals[seat], t),
        limit=sheet.rules.burst_at,
    )
    return capitalised(text)


def bonus_owed(sheet: Scoresheet, t: Translator) -> str:
    if sheet.pending is None:
        return ""
    text = t(
        "{name} has a bonus round to play. Taking no copas in it erases the ten pending points.",
        name=the_player(sheet.players[sheet.pending], t),
    )
    return capitalised(text)


def set_aside_text(game: WrittenGame, t: Translator) -> str:
    if not game.set_aside:
        return ""
    return t.plural(
        "The game ends at round {last}, so {n} later round is set aside: kept, but not counted.",
        "The game ends at round {last}, so {n} later rounds are set aside: kept, but not counted.",
        len(game.set_aside),
        last=len(game.sheet.rounds),
    )
