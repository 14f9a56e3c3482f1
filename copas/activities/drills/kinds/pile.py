"""A pile of whole tricks, often with no copa or with all ten."""

from copas.activities.drills.chance import Chance
from copas.activities.drills.drill import Drill
from copas.activities.questions.pile import CountCopas
from copas.engine.position import deck_for
from copas.i18n import mark

_PILE_SIZES = {3: (12, 15), 4: (12, 16), 5: (10, 15)}


def make(chance: Chance) -> CountCopas:
    players = chance.players()
    size = chance.pick(_PILE_SIZES[players])
    count = chance.pick((0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10))
    deck = chance.shuffled(deck_for(players))
    copas = [card for card in deck if card.is_copa][:count]
    others = [card for card in deck if not card.is_copa][: size - count]
    return CountCopas(tuple(chance.shuffled([*copas, *others])))


DRILLS = (Drill("pile", mark("Count the copas"), make, place=40),)
