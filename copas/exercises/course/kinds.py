"""The kinds of question that a lesson may ask, and how each is made from a step's data."""

from collections.abc import Callable, Mapping
from typing import Any

from copas.engine.cards import Card, Cards, read_cards
from copas.engine.position import check_distinct
from copas.engine.round import Round
from copas.engine.scoresheet import Scoresheet
from copas.engine.trick import Trick
from copas.exercises.card_questions import SOUGHT, FindCard, FindCopas, StillOut, exactly
from copas.exercises.course.plays import read_play
from copas.exercises.order import PutInOrder
from copas.exercises.outcome import WhoWins
from copas.exercises.pile import CountCopas
from copas.exercises.playable import WhichMayPlay
from copas.exercises.points import ScorePlainRound, ScoreRound
from copas.exercises.question import Question
from copas.exercises.sample_sheets import history
from copas.exercises.seat_questions import WhoLacks, WhoseJob
from copas.exercises.trick import WhoTakes

Data = Mapping[str, Any]


def _cards(data: Data) -> Cards:
    cards = read_cards(data["cards"])
    check_distinct(cards, players=4)
    return cards


def _round(data: Data) -> Round:
    return Round.from_position(data["hands"], leader=data.get("leader", 0)).play_all(data["played"])


def _sheet(data: Data) -> Scoresheet:
    return history(data["rounds"], data.get("totals", ()))


def _find(data: Data) -> FindCard:
    return FindCard(_cards(data), SOUGHT.get(data["find"]) or exactly(Card(data["find"])))


def _still_out(data: Data) -> StillOut:
    gone, held = read_cards(data["gone"]), _cards(data)
    check_distinct((*gone, *held), players=4)
    return StillOut(data["suit"], gone, held)


KINDS: dict[str, Callable[[Data], Question]] = {
    "play": read_play,
    "find": _find,
    "find-copas": lambda data: FindCopas(_cards(data)),
    "order": lambda data: PutInOrder(_cards(data)),
    "who-takes": lambda data: WhoTakes(Trick.of(data["cards"], data.get("leader", 0))),
    "may-play": lambda data: WhichMayPlay(_round(data)),
    "count": lambda data: CountCopas(_cards(data)),
    "job": lambda data: WhoseJob(data["dealer"], data["job"]),
    "plain-score": lambda data: ScorePlainRound(_sheet(data), data["seat"]),
    "score": lambda data: ScoreRound(_sheet(data), data["seat"]),
    "outcome": lambda data: WhoWins(_sheet(data), tuple(data["fates"])),
    "still-out": _still_out,
    "who-lacks": lambda data: WhoLacks(_round(data), data["suit"]),
}
