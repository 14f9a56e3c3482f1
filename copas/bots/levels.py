"""The three levels of play, behind one call."""

import random
from dataclasses import replace
from typing import Final, Literal, get_args

from copas.bots.expert import decide
from copas.bots.stakes import Standings
from copas.bots.steady import steady_card
from copas.engine.cards import Card
from copas.engine.rules import switches_of
from copas.engine.scoresheet import Scoresheet
from copas.engine.view import SeatView

Level = Literal["beginner", "steady", "expert"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)
_LAPSE_RATE: Final = 0.5
_POKER_ORDER: Final = "234567JQKA"


def choose(level: str, view: SeatView, sheet: Scoresheet, rng: random.Random) -> Card:
    """The card that a bot plays. The same view, sheet and seed always give the same card.

    `sheet` holds the rounds before this one.

    >>> from copas import Round
    >>> view = Round.from_position(["KS 2D", "JS AS", "4C KH"]).play("KS").view(1)
    >>> choose("steady", view, Scoresheet(["Ana", "Rui", "Eva"]), random.Random(0))
    Card('JS')
    """
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r:.40}")
    view, score = situation(view, sheet)
    if level == "beginner":
        return _beginner_card(view, rng)
    if level == "steady":
        return steady_card(view)
    return decide(view, score, rng).plan.card


def situation(view: SeatView, sheet: Scoresheet) -> tuple[SeatView, Standings]:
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
        scoring = {name: getattr(sheet.rules, name) for name in switches_of("scoring")}
        view = replace(view, rules=replace(view.rules, **scoring))
    return view, Standings(sheet.totals, sheet.pending, sheet.rules)


def _beginner_card(view: SeatView, rng: random.Random) -> Card:
    """Half the time it plays soundly, and otherwise it makes a newcomer's mistake."""
    if rng.random() >= _LAPSE_RATE:
        return steady_card(view)
    # "Low cards are safe": so it hoards its high ones, wastes its discards, takes the manilha
    # for a small card and ranks the queen above the jack.
    return min(view.legal_cards, key=lambda card: _POKER_ORDER.index(card.rank))
