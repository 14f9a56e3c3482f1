"""Judge the cards entered: who takes the trick, what each card costs, or why we cannot say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal

from copas.activities.settle.entry import MOST_CARDS, EnteredCards
from copas.bots.solver import TooHard, solve
from copas.engine.cards import Card, Cards
from copas.engine.errors import IllegalPlay
from copas.engine.round import Round
from copas.engine.rules import Rules
from copas.engine.trick import Trick

STEP_LIMIT: Final = 400_000  # nearly any position within MOST_CARDS takes far fewer


@dataclass(frozen=True)
class Analysis:
    """The solver's verdict on each card that the next player may play."""

    round_: Round
    costs: Mapping[Card, int]  # copas from here on, for each legal card
    lines: Mapping[Card, Cards]
    best: Cards


@dataclass(frozen=True)
class Obstacle:
    """Why the cards entered have no ruling."""

    cause: Literal["gap", "short_trick", "uneven", "too_many", "too_hard", "illegal"]
    error: IllegalPlay | None = None


def hands_before_trick(entry: EnteredCards) -> list[Cards]:
    played = dict(Trick(entry.players, entry.leader, entry.table).plays)
    return [
        (*hand, played[seat]) if seat in played else hand for seat, hand in enumerate(entry.hands)
    ]


def judge(entry: EnteredCards, rules: Rules) -> Trick | Analysis | Obstacle:
    if entry.has_too_many:
        return Obstacle("too_many")
    if None in entry.turns:
        return Obstacle("gap")
    if entry.ask == "trick":
        trick = Trick(entry.players, entry.leader, entry.table)
        return trick if trick.is_complete else Obstacle("short_trick")
    hands = hands_before_trick(entry)
    sizes = {len(hand) for hand in hands}
    if max(sizes) > MOST_CARDS[entry.players]:
        return Obstacle("too_many")
    if len(sizes) > 1 or sizes == {0}:
        return Obstacle("uneven")
    try:
        round_ = Round.from_position(hands, leader=entry.leader, rules=rules).play_all(entry.table)
        solution = solve(round_, limit=STEP_LIMIT)
        lines = {card: solution.line(card) for card in round_.legal_cards}
    except IllegalPlay as error:
        return Obstacle("illegal", error)
    except TooHard:
        return Obstacle("too_hard")
    return Analysis(round_, solution.values, lines, solution.best)
