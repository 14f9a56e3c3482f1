"""Random questions about cards."""

from copas.engine.cards import RANKS, SUITS, Card
from copas.engine.position import deck_for
from copas.engine.round import Round
from copas.engine.trick import Trick
from copas.exercises.drills.dice import Dice
from copas.exercises.order import PutInOrder
from copas.exercises.pile import CountCopas
from copas.exercises.playable import WhichMayPlay
from copas.exercises.trick import WhoTakes

# The ranks that are sure to be played in the suit led, the highest first.
_CONTESTS = ("7K", "7K", "7KJ", "JQ", "JQ", "A7", "KJ", "Q6", "64", "5", "3")
_CARDS_TO_ORDER = 5
_HAND = 5
_PILE_SIZES = {3: (12, 15), 4: (12, 16), 5: (10, 15)}


def who_takes(dice: Dice) -> WhoTakes:
    """Tricks with a trap in them."""
    players, suit = dice.players(), dice.pick(SUITS)
    cards = [Card(rank + suit) for rank in dice.pick(_CONTESTS)]
    spare = [card for card in deck_for(players) if card not in cards]
    lower = [card for card in spare if cards[0].beats(card)]
    tempting = [card for card in spare if card.suit != suit and card.strength >= cards[0].strength]
    fillers = [*dice.shuffled(lower)[:2], *dice.shuffled(tempting)[: players - 1]]
    cards = dice.shuffled([*cards, *dice.shuffled(fillers)][:players])
    led = next(card for card in cards if card.suit == suit)
    cards.remove(led)
    return WhoTakes(Trick.of([led, *cards], leader=dice.below(players)))


def put_in_order(dice: Dice) -> PutInOrder:
    """Five cards of a suit, mostly from where the order is odd."""
    suit = dice.pick(SUITS)
    odd = dice.shuffled("QJK7")[:3]
    ranks = [*odd, *dice.shuffled(rank for rank in RANKS if rank not in odd)][:_CARDS_TO_ORDER]
    cards = dice.shuffled(Card(rank + suit) for rank in ranks)
    return PutInOrder(tuple(reversed(cards) if cards == sorted(cards) else cards))


def which_may_play(dice: Dice) -> WhichMayPlay:
    """A hand that must follow suit, cannot follow, or leads."""
    players, case = dice.players(), dice.pick(("follow",) * 4 + ("discard",) * 2 + ("lead",))
    while True:
        deck = dice.shuffled(deck_for(players))
        round_ = Round.from_position(
            [deck[seat::players][:_HAND] for seat in range(players)],
            leader=0 if case == "lead" else dice.between(1, players - 1),
        )
        while round_.turn != 0:
            round_ = round_.play(dice.pick(round_.legal_cards))
        follows = any(card.suit == round_.trick.led for card in round_.hands[0])
        if follows == (case == "follow"):
            return WhichMayPlay(round_)


def count_copas(dice: Dice) -> CountCopas:
    """A pile of whole tricks, often with no copa or with all ten."""
    players = dice.players()
    size = dice.pick(_PILE_SIZES[players])
    count = dice.pick((0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10))
    deck = dice.shuffled(deck_for(players))
    copas = [card for card in deck if card.is_copa][:count]
    others = [card for card in deck if not card.is_copa][: size - count]
    return CountCopas(tuple(dice.shuffled([*copas, *others])))
