"""A hand that must follow suit, cannot follow, or leads."""

from copas.activities.drills.chance import Chance
from copas.activities.drills.drill import Drill
from copas.activities.questions.playable import WhichMayPlay
from copas.engine.position import deck_for
from copas.engine.round import Round
from copas.i18n import mark

_HAND = 5


def make(chance: Chance) -> WhichMayPlay:
    players, case = chance.players(), chance.pick(("follow",) * 4 + ("discard",) * 2 + ("lead",))
    while True:
        deck = chance.shuffled(deck_for(players))
        round_ = Round.from_position(
            [deck[seat::players][:_HAND] for seat in range(players)],
            leader=0 if case == "lead" else chance.between(1, players - 1),
        )
        while round_.turn != 0:
            round_ = round_.play(chance.pick(round_.legal_cards))
        follows = any(card.suit == round_.trick.led for card in round_.hands[0])
        if follows == (case == "follow"):
            return WhichMayPlay(round_)


DRILLS = (Drill("playable", mark("Cards you may play"), make, place=30),)
