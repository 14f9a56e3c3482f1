"""What the table should know before the next round."""

from copas.activities.parts.words import points_count
from copas.activities.score.game import Entry, Game
from copas.engine.cards import ALL_COPAS
from copas.engine.scoresheet import Scoresheet
from copas.i18n import Translator


def near_bursting(sheet: Scoresheet) -> tuple[int, ...]:
    """The seats that the next round could burst, found by scoring the costliest rounds."""
    if sheet.is_over:
        return ()
    seats = range(len(sheet.players))
    costliest = []
    for seat in seats:
        all_ten = tuple(ALL_COPAS if other == seat else 0 for other in seats)
        shares = {seat: ALL_COPAS - 1, seats[seat - 1]: 1}
        nine = tuple(shares.get(other, 0) for other in seats)
        costliest += [Entry(all_ten), Entry(all_ten, seat), Entry(nine)]
    return tuple(sorted({seat for entry in costliest for seat in sheet.add(*entry).burst}))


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


def set_aside_text(game: Game, t: Translator) -> str:
    if not game.set_aside:
        return ""
    return t.plural(
        "The game ends at round {last}, so {n} later round is set aside: kept, but not counted.",
        "The game ends at round {last}, so {n} later rounds are set aside: kept, but not counted.",
        len(game.set_aside),
        last=len(game.sheet.rounds),
    )
