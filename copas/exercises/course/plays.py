"""Reads a step of the kind "play": its position, and the goal that it names."""

from collections.abc import Mapping
from typing import Any

from copas.bots.solver import Objective
from copas.engine.cards import ALL_COPAS
from copas.engine.round import Round
from copas.engine.rules import STANDARD
from copas.engine.scoring import score_round
from copas.exercises.ending.ending import ALL_TEN, Ending, Goal
from copas.exercises.ending.question import PlayEnding

LEARNER = 0
ONE_TRICK_GOALS = ("any-card", "take-trick", "dodge-copas", "give-copa")


def read_play(data: Mapping[str, Any]) -> PlayEnding:
    start = Round.from_position(
        data["hands"],
        leader=data.get("leader", LEARNER),
        copas=data.get("copas"),
        sweeping=data.get("sweeping"),
    ).play_all(data.get("played", ""))
    ending = Ending(
        start,
        _goal(data, start),
        one_trick=data["goal"] in ONE_TRICK_GOALS,
        open_hands=not data.get("hidden", False),
    )
    totals = tuple(data.get("totals", ()))
    return PlayEnding(ending, data["goal"], totals, data.get("pending"), data.get("done_text"))


def _goal(data: Mapping[str, Any], start: Round) -> Goal:
    tricks = len(start.tricks) + len(start.hands[LEARNER])
    match data["goal"]:
        case "any-card":
            return Goal(1, Objective("fewest", "tricks"))
        case "take-trick":
            return Goal(1, Objective("most", "tricks"))
        case "dodge-copas" | "no-copas":
            return Goal(start.copas[LEARNER])
        case "at-most":
            return Goal(data["limit"])
        case "give-copa" | "feed":
            return Goal(start.copas[data["rival"]] + 1, Objective("most", seat=data["rival"]))
        case "all-ten":
            return ALL_TEN
        case "sweep":
            return Goal(tricks, Objective("most", "tricks"))
        case "stop-all-ten":
            return Goal(ALL_COPAS - 1, Objective("fewest", seat=data["rival"]))
        case "stop-sweep":
            return Goal(tricks - 1, Objective("fewest", "tricks", data["rival"]))
        case "survive":
            return Goal(_bursting_copas(data, LEARNER) - 1)
        case "burst":
            return Goal(_bursting_copas(data, data["rival"]), Objective("most", seat=data["rival"]))
        case "spare":
            rival = data["rival"]
            return Goal(_bursting_copas(data, rival) - 1, Objective("fewest", seat=rival))
    raise ValueError(f"unknown goal {data['goal']!r}")


def _bursting_copas(data: Mapping[str, Any], seat: int) -> int:
    """The fewest copas with which a seat bursts in this round."""
    totals = tuple(data["totals"])
    for taken in range(1, ALL_COPAS):
        copas = [0] * len(totals)
        copas[seat], copas[seat - 1] = taken, ALL_COPAS - taken
        line = score_round(
            tuple(copas), None, totals=totals, pending=data.get("pending"), rules=STANDARD
        )
        if line.totals[seat] >= STANDARD.burst_at:
            return taken
    raise ValueError(f"seat {seat} cannot burst in this round")
