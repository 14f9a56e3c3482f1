"""Tricks with a trap in them."""

from copas.activities.drills.chance import Chance
from copas.activities.drills.drill import Drill
from copas.activities.questions.trick import WhoTakes
from copas.engine.cards import SUITS, Card
from copas.engine.position import deck_for
from copas.engine.trick import Trick
from copas.i18n import mark

# The ranks that are sure to be played in the suit led, the highest first.
_CONTESTS = ("7K", "7K", "7KJ", "JQ", "JQ", "A7", "KJ", "Q6", "64", "5", "3")


def make(chance: Chance) -> WhoTakes:
    players, suit = chance.players(), chance.pick(SUITS)
    cards = [Card(rank + suit) for rank in chance.pick(_CONTESTS)]
    spare = [card for card in deck_for(players) if card not in cards]
    lower = [card for card in spare if cards[0].beats(card)]
    tempting = [card for card in spare if card.suit != suit and card.strength >= cards[0].strength]
    fillers = [*chance.shuffled(lower)[:2], *chance.shuffled(tempting)[: players - 1]]
    cards = chance.shuffled([*cards, *chance.shuffled(fillers)][:players])
    led = next(card for card in cards if card.suit == suit)
    cards.remove(led)
    return WhoTakes(Trick.of([led, *cards], leader=chance.below(players)))


DRILLS = (Drill("trick", mark("Who takes the trick?"), make, place=10),)
