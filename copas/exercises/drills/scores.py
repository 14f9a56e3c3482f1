"""Random questions about the score."""

from copas.engine.cards import ALL_COPAS
from copas.engine.rules import STANDARD
from copas.engine.scoresheet import Scoresheet
from copas.exercises.drills.dice import Dice
from copas.exercises.outcome import WhoWins
from copas.exercises.points import ScoreRound
from copas.exercises.sample_sheets import history

_SAFE = STANDARD.burst_at - 1
_CASES = ("one", "just", "several", "tied winners", "tied losers", "safe", "pending", "draw")


def score_round(dice: Dice) -> ScoreRound:
    """With all ten and the sweep far commoner than in play."""
    players = dice.players()
    taker, other, *_ = dice.shuffled(range(players))
    sheet = history(before=[0] * players)
    if dice.below(3) == 0:
        return ScoreRound(sheet.add(dice.split(ALL_COPAS, players)), taker)
    sheet = _all_ten(sheet, taker, sweep=dice.below(2) == 0)
    return ScoreRound(sheet, dice.pick((taker, taker, other)))


def score_bonus_round(dice: Dice) -> ScoreRound:
    players = dice.players()
    owing, other, *_ = dice.shuffled(range(players))
    sheet = _all_ten(history(before=[0] * players), owing, sweep=False)
    if dice.below(5) < 2:
        taken = dice.pick((0, 0, 0, 1, 2, 3, 6))
        copas = dice.split(ALL_COPAS - taken, players - 1)
        copas.insert(owing, taken)
        sheet = sheet.add(copas)
    else:
        sheet = _all_ten(sheet, dice.pick((owing, other)), sweep=dice.below(2) == 0)
    return ScoreRound(sheet, dice.pick((owing, owing, owing, other)))


def _all_ten(sheet: Scoresheet, taker: int, *, sweep: bool) -> Scoresheet:
    copas = [ALL_COPAS if seat == taker else 0 for seat in range(len(sheet.players))]
    return sheet.add(copas, sweeper=taker if sweep else None)


def who_wins(dice: Dice) -> WhoWins:
    """Totals near the end of a game: close calls, ties, several bursting and draws."""
    players, case = dice.players(), dice.pick(_CASES)
    if case == "draw":
        return WhoWins(_drawn(players, dice.below(players)))
    while True:
        totals = dice.shuffled(_totals(case, players, dice))
        if sum(totals) % ALL_COPAS:
            continue
        if case == "pending":
            last = [0] * players
            last[totals.index(max(totals))] = ALL_COPAS
            return WhoWins(history(before=totals).add(last))
        # The last round must hold every point past the limit.
        past = [max(0, total - _SAFE) for total in totals]
        rest = dice.split(ALL_COPAS - sum(past), players)
        last = [sum(shares) for shares in zip(past, rest, strict=True)]
        if ALL_COPAS not in last:
            before = [total - taken for total, taken in zip(totals, last, strict=True)]
            return WhoWins(history(before=before).add(last))


def _totals(case: str, players: int, dice: Dice) -> list[int]:
    over, low = _SAFE + dice.between(2, 5), dice.between(12, 24)
    telling = {
        "one": [over],
        "just": [_SAFE + 1, _SAFE],
        "several": [over, over - 1],
        "tied winners": [over, low, low],
        "tied losers": [over, over],
        "safe": [_SAFE],
        "pending": [dice.between(_SAFE - 9, _SAFE)],
    }[case]
    return [*telling, *(dice.between(low + 1, _SAFE - 5) for _ in range(players - len(telling)))]


def _drawn(players: int, sweeper: int) -> Scoresheet:
    """At any table, a sweep in one's own bonus round can burst everyone at once."""
    copas = [ALL_COPAS if seat == sweeper else 0 for seat in range(players)]
    sheet = history(before=[_SAFE - taken for taken in copas])
    return sheet.add(copas).add(copas, sweeper)
