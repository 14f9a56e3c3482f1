"""Questions about cards, drawn by chance."""

from copas.activities.drills.chance import Chance
from copas.engine.cards import RANKS, SUITS, Card
from copas.engine.position import deck_for
from copas.engine.round import Round
from copas.engine.trick import Trick
from copas.exercises.order import PutInOrder
from copas.exercises.pile import CountCopas
from copas.exercises.playable import WhichMayPlay
from copas.exercises.trick import WhoTakes

# The ranks that are sure to be played in the suit led, the highest first.
_CONTESTS = ("7K", "7K", "7KJ", "JQ", "JQ", "A7", "KJ", "Q6", "64", "5", "3")
_CARDS_TO_ORDER = 5
_HAND = 5
_PILE_SIZES = {3: (12, 15), 4: (12, 16), 5: (10, 15)}


def who_takes(chance: Chance) -> WhoTakes:
    """Tricks with a trap in them."""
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


def put_in_order(chance: Chance) -> PutInOrder:
    """Five cards of a suit, mostly from where the order is odd."""
    suit = chance.pick(SUITS)
    odd = chance.shuffled("QJK7")[:3]
    ranks = [*odd, *chance.shuffled(rank for rank in RANKS if rank not in odd)][:_CARDS_TO_ORDER]
    cards = chance.shuffled(Card(rank + suit) for rank in ranks)
    return PutInOrder(tuple(reversed(cards) if cards == sorted(cards) else cards))


def which_may_play(chance: Chance) -> WhichMayPlay:
    """A hand that must follow suit, cannot follow, or leads."""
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


def count_copas(chance: Chance) -> CountCopas:
    """A pile of whole tricks, often with no copa or with all ten."""
    players = chance.players()
    size = chance.pick(_PILE_SIZES[players])
    count = chance.pick((0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10))
    deck = chance.shuffled(deck_for(players))
    copas = [card for card in deck if card.is_copa][:count]
    others = [card for card in deck if not card.is_copa][: size - count]
    return CountCopas(tuple(chance.shuffled([*copas, *others])))
