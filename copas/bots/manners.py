"""The kinds of player that the expert expects to meet, and how common it takes each to be.

`clues.py` reads these habits in the cards played, and `playout/habits.py` plays by them.
"""

from collections.abc import Callable
from itertools import product
from typing import Final, Literal, NamedTuple

from copas.bots.steady import discard_order
from copas.engine.cards import Card

Kind = Literal["steady", "sensible", "careless", "wild"]
Lead = Literal[
    "safe",  # the card that fewest can duck
    "plain",  # the same, but a copa only for want of another suit
    "short",  # low, from the shortest plain suit
    "long",  # low, from the longest plain suit
    "high",  # the top of a plain suit that nobody has played yet; failing that, "safe"
]
Discard = Literal[
    "dangerous",  # a high card, or a copa that is nearly as high
    "copas",  # any copa first
    "highest",  # whatever its suit
    "void",  # the top of the shortest plain suit
]
# When a player who could duck takes a trick that has no copa yet, to be rid of a high card.
Shed = Literal[
    "fresh",  # when last, or if nobody has played the suit before
    "never",
    "last",
    "early",  # when last, or while `EARLY` cards of the suit are still held
]
EARLY: Final = 4
# A guard notices when one player has taken all of so many tricks, or alone has so many copas.
SWEEP_ALARM, COPAS_ALARM = 3, 4


class Follow(NamedTuple):
    shed: Shed
    tops: bool  # unable to duck a trick with no copa, it plays its highest card


class Care(NamedTuple):
    slips: float  # the share of its cards that are picked at random
    strays: float = 0.0  # those in any suit, but as high or as low in it as usual
    lapses: float = 0.0  # the share that are its lowest in poker order, as a newcomer's are
    guards: float = 0.0  # the share of such players who try to stop all ten and the sweep


class Manner(NamedTuple):
    kind: Kind
    lead: Lead = "safe"
    discard: Discard = "dangerous"
    follow: Follow = Follow("fresh", tops=False)


CARE: Final[dict[Kind, Care]] = {
    "steady": Care(slips=0.02, guards=0.5),
    "sensible": Care(slips=0.03, strays=0.2, guards=0.75),
    "careless": Care(slips=0.03, lapses=0.5),
    "wild": Care(slips=1.0),
}
KINDS: Final[dict[Kind, float]] = {"steady": 0.2, "sensible": 0.52, "careless": 0.2, "wild": 0.08}
# Only sensible players differ in their habits. The rest have steady's, the first of each.
LEADS: Final[dict[Lead, float]] = {
    "safe": 0.3,
    "plain": 0.2,
    "short": 0.2,
    "long": 0.1,
    "high": 0.2,
}
DISCARDS: Final[dict[Discard, float]] = {
    "dangerous": 0.3,
    "copas": 0.35,
    "highest": 0.15,
    "void": 0.2,
}
_SHEDS: Final[dict[Shed, float]] = {"fresh": 0.35, "never": 0.1, "last": 0.35, "early": 0.2}
FOLLOWS: Final = {
    Follow(shed, tops): share / 2 for shed, share in _SHEDS.items() for tops in (False, True)
}
MANNERS: Final[dict[Manner, float]] = {
    **{Manner(kind): share for kind, share in KINDS.items() if kind != "sensible"},
    **{
        Manner("sensible", lead, discard, follow): (
            KINDS["sensible"] * LEADS[lead] * DISCARDS[discard] * FOLLOWS[follow]
        )
        for lead, discard, follow in product(LEADS, DISCARDS, FOLLOWS)
    },
}
ALIKE: Final = 0.7  # the share of tables at which all the others play in one manner
POKER_ORDER: Final = "234567JQKA"
# Which card goes first, for the habits that do not depend on the rest of the hand.
DISCARD_ORDERS: Final[dict[str, Callable[[Card], tuple[int, ...]]]] = {
    "dangerous": discard_order,
    "copas": lambda card: (not card.is_copa, -card.strength),
    "highest": lambda card: (-card.strength, not card.is_copa),
}


def lapse_order(card: Card) -> tuple[int, ...]:
    return (POKER_ORDER.index(card.rank),)
