"""Five cards of a suit, mostly from where the order is odd."""

from copas.activities.drills.chance import Chance
from copas.activities.drills.drill import Drill
from copas.activities.questions.order import PutInOrder
from copas.engine.cards import RANKS, SUITS, Card
from copas.i18n import mark

_CARDS = 5


def make(chance: Chance) -> PutInOrder:
    suit = chance.pick(SUITS)
    odd = chance.shuffled("QJK7")[:3]
    ranks = [*odd, *chance.shuffled(rank for rank in RANKS if rank not in odd)][:_CARDS]
    cards = chance.shuffled(Card(rank + suit) for rank in ranks)
    return PutInOrder(tuple(reversed(cards) if cards == sorted(cards) else cards))


DRILLS = (Drill("order", mark("Put cards in order"), make, place=20),)
