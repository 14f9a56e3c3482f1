"""The numbered positions of "Which card?", and the coach's verdicts on them.

Nothing here makes HTML, so an edit to a view does not make the build judge the pool again.
"""

from collections.abc import Mapping
from typing import Final

from copas.bots import coach
from copas.bots.stakes import Standings
from copas.bots.steady import steady_card
from copas.engine.cards import Card
from copas.engine.round import Round

# Judging takes a phone too long for a click, so the browser gets the build's verdicts in this file.
JUDGED_FILE: Final = "_judged.json"
PLACES: Final = 100  # a position's number is its deal's seed times this, plus the cards played

# Found by `scripts/find_choices.py`. A link's seed picks from these, so they never change.
# fmt: off
POOL: Final = (
    309, 516, 708, 1422, 1721, 1907, 2312, 2402, 2531, 2607, 2923, 3022, 3409, 3701, 3803, 4025,
    5122, 5325, 5519, 6306, 6627, 6815, 8211, 8320, 8531, 8819, 8910, 9218, 9309, 9507, 9726,
    9901, 10008, 10426, 11013, 11106, 11608, 12024, 12115, 12427, 12609, 12923, 13108, 13319,
    13411, 13505, 13605, 13930, 14124, 14224, 14427, 14523, 14910, 15022, 15512, 15628, 15718,
    16102, 16526, 16701, 16821, 16914, 17110, 17216, 17530, 17714, 18028, 18310, 19123, 19613,
    19724, 20100, 20425, 20517, 20623, 21218, 21619, 21715, 22014, 22300, 22724, 22814, 23202,
    23619, 23906, 24114, 24306, 24522, 24610, 24706, 24924, 25416, 25520, 25603, 25900, 26815,
    26913, 27224, 27530, 27802, 28207, 28720, 28905, 29424, 29520, 29611, 29727, 29930, 30323,
    30413, 30519, 30729, 31028, 31211, 31504, 32015, 32212, 33324, 33523, 33900, 34224, 34304,
    35719, 35906, 36018, 36101, 36427, 36504, 36905, 37000, 37319, 37614, 38027, 38105, 38224,
    38411, 38816, 39221, 39316, 39424, 40421, 40827, 41506, 41616, 42123, 42901, 43314, 43510,
    44516, 44827, 44920, 45218, 45316, 46023, 46415, 47826, 48124, 48224, 48830, 49016, 49207,
    49322, 49530, 50027, 50122, 50221, 50420, 50919, 51125, 51724, 51824, 51912, 52001, 52225,
    52305, 52709, 52827, 52910, 53207, 54107, 54415, 54610, 54929, 55201, 56720, 57000, 57225,
    57729, 58010, 58219, 58521, 58617, 58716, 59218, 59319, 59407, 59621, 59905, 60511, 60823,
)
# fmt: on


def position(number: int) -> Round:
    """Both the deal and `steady` are frozen, so a number always gives the same cards."""
    seed, plays = divmod(number, PLACES)
    round_ = Round.deal(seed, players=(3, 4, 4, 5)[seed % 4])
    for _ in range(plays):
        round_ = round_.play(steady_card(round_.view(round_.turn)))
    return round_


def verdicts_at(round_: Round, seed: int) -> Mapping[Card, coach.Verdict]:
    return coach.verdicts(round_.view(round_.turn), opening_score(round_), seed)


def opening_score(round_: Round) -> Standings:
    return Standings.opening(round_.players, round_.rules)
