"""The three levels of play, behind one call."""

import random
from dataclasses import replace
from typing import Final, Literal, get_args

from copas.bots.beginner import beginner_card
from copas.bots.expert import decide
from copas.bots.stakes import Score
from copas.bots.steady import steady_card
from copas.engine.cards import Card
from copas.engine.scoresheet import Scoresheet
from copas.engine.view import SeatView

Level = Literal["beginner", "steady", "expert"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)


def choose(level: str, view: SeatView, sheet: Scoresheet, rng: random.Random) -> Card:
    """The card that a bot plays. The same view, sheet and seed always give the same card.

    `sheet` holds the rounds before this one.
    """
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r:.40}")
    view, score = situation(view, sheet)
    if level == "beginner":
        return beginner_card(view, rng)
    if level == "steady":
        return steady_card(view)
    return decide(view, score, rng).plan.card


def situation(view: SeatView, sheet: Scoresheet) -> tuple[SeatView, Score]:
    """Refuses a view that has no decision to make, or a sheet from another table."""
    if not isinstance(view, SeatView):
        raise TypeError(f"a bot takes round_.view(seat), not a {type(view).__name__}")
    if not isinstance(sheet, Scoresheet):
        raise TypeError(f"a bot takes a Scoresheet, not a {type(sheet).__name__}")
    if not view.legal_cards:
        cause = f"it is seat {view.turn}'s turn" if any(view.hand_sizes) else "the round is over"
        raise ValueError(f"seat {view.seat} has no card to play: {cause}")
    if len(sheet.players) != view.players:
        raise ValueError(f"the sheet has {len(sheet.players)} players, the round {view.players}")
    if view.rules != sheet.rules:  # the round says what is legal, and the sheet what it costs
        rules = replace(view.rules, all_ten=sheet.rules.all_ten, sweep=sheet.rules.sweep)
        view = replace(view, rules=rules)
    return view, Score(sheet.totals, sheet.pending, sheet.rules)
