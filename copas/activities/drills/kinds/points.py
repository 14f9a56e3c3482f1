"""Rounds and bonus rounds to score, with all ten and the sweep far commoner than in play."""

from copas.activities.drills.chance import Chance
from copas.activities.drills.drill import Drill
from copas.activities.parts.history import history
from copas.activities.questions.points import ScoreRound
from copas.engine.cards import ALL_COPAS
from copas.engine.scoresheet import Scoresheet
from copas.i18n import mark


def make_round(chance: Chance) -> ScoreRound:
    players = chance.players()
    taker, other, *_ = chance.shuffled(range(players))
    sheet = history(before=[0] * players)
    if chance.below(3) == 0:
        return ScoreRound(sheet.add(chance.split(ALL_COPAS, players)), taker)
    sheet = _all_ten(sheet, taker, sweep=chance.below(2) == 0)
    return ScoreRound(sheet, chance.pick((taker, taker, other)))


def make_bonus(chance: Chance) -> ScoreRound:
    players = chance.players()
    owing, other, *_ = chance.shuffled(range(players))
    sheet = _all_ten(history(before=[0] * players), owing, sweep=False)
    if chance.below(5) < 2:
        taken = chance.pick((0, 0, 0, 1, 2, 3, 6))
        copas = chance.split(ALL_COPAS - taken, players - 1)
        copas.insert(owing, taken)
        sheet = sheet.add(copas)
    else:
        sheet = _all_ten(sheet, chance.pick((owing, other)), sweep=chance.below(2) == 0)
    return ScoreRound(sheet, chance.pick((owing, owing, owing, other)))


def _all_ten(sheet: Scoresheet, taker: int, *, sweep: bool) -> Scoresheet:
    copas = [ALL_COPAS if seat == taker else 0 for seat in range(len(sheet.players))]
    return sheet.add(copas, sweeper=taker if sweep else None)


DRILLS = (
    Drill("round", mark("Score a round"), make_round, place=50),
    Drill("bonus", mark("Score a bonus round"), make_bonus, place=60),
)
