"""The numbered positions of "Which card?", and the coach's verdicts on them.

Nothing here draws, so an edit to a view does not make the build judge the pool again.
"""

import random
from typing import Final

from copas.bots import coach
from copas.bots.stakes import Standings
from copas.bots.steady import steady_card
from copas.engine.round import Round

# Judging takes a phone too long for a click, so the browser gets the build's verdicts in this file.
JUDGED_FILE: Final = "_judged.json"
PLACES: Final = 100  # a position's number is its deal's seed times this, plus the cards played


def position(number: int) -> Round:
    """Both the deal and `steady` are frozen, so a number always gives the same cards."""
    seed, plays = divmod(number, PLACES)
    round_ = Round.deal(seed, players=(3, 4, 4, 5)[seed % 4])
    for _ in range(plays):
        round_ = round_.play(steady_card(round_.view(round_.turn)))
    return round_


def verdicts_at(round_: Round, seed: int) -> list[coach.Verdict]:
    view = round_.view(round_.turn)
    return coach.verdicts(view, opening_score(round_), view.legal_cards, random.Random(seed))


def opening_score(round_: Round) -> Standings:
    return Standings.opening(round_.players, round_.rules)
