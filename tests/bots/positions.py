"""Seeded positions, and the slow and obvious search that the solver is held to."""

import random

from copas import Round, Rules
from copas.bots.solver import Objective
from copas.engine.position import shuffled_hands
from copas.engine.rules import CHOICES, STANDARD


def any_rules(chance: random.Random) -> Rules:
    return Rules(**{name: chance.choice(values) for name, values in CHOICES.items()})  # type: ignore[arg-type]


def ending(chance: random.Random, players: int, cards: int, rules: Rules = STANDARD) -> Round:
    hands = [hand[:cards] for hand in shuffled_hands(players, chance)]
    return Round.from_position(hands, leader=chance.randrange(players), rules=rules)


def plain_minimax(round_: Round, objective: Objective, learner: int) -> int:
    if round_.is_over:
        return objective.tally(round_, learner)
    prefer = max if (round_.turn == learner) == (objective.want == "most") else min
    return prefer(
        plain_minimax(round_.play(card), objective, learner) for card in round_.legal_cards
    )
