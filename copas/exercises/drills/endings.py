"""Open-hand endings in which the first card decides whether the best result is still possible."""

from functools import partial

import htpy as h

from copas.bots.solver import solve
from copas.engine.cards import ALL_COPAS, COPAS, SUITS, Card
from copas.engine.position import deck_for
from copas.engine.round import Round
from copas.exercises.drills.dice import Dice
from copas.exercises.ending.ending import Ending, Goal
from copas.exercises.ending.question import EndingAttempt, PlayEnding
from copas.i18n import Translator

_LEARNER = 0
_HIGHEST_TARGET = 3


class BestResult(PlayEnding):
    """An ending whose goal is the best that can be done, and which no lesson introduces."""

    def praise(self, attempt: EndingAttempt, t: Translator) -> h.Node:
        if attempt.is_right:
            return t("Solved! Against perfect play, you can't do better.")
        return t("Solved, with some help. Try another on your own.")

    def reminder(self, t: Translator) -> h.Node:
        return h.p(".muted")[t("You can see every hand, and the others all play against you.")]


def _ending(dice: Dice, *, cards: int, tables: tuple[int, ...], trap: bool) -> BestResult:
    """At least half of the legal cards fail. With a `trap`, the obvious one is among them."""
    players = dice.pick(tables)
    while True:
        round_ = _position(dice, players, cards)
        if len(round_.legal_cards) < max(2, cards - 2):
            continue
        solution = solve(round_)
        if (
            solution.value <= _HIGHEST_TARGET
            and 2 * len(solution.best) <= len(round_.legal_cards)
            and not (trap and obvious_card(round_) in solution.best)
        ):
            return BestResult(Ending(round_, Goal(solution.value)))


def obvious_card(round_: Round) -> Card:
    """Lead low, duck as high as possible, discard the highest copa."""
    legal, trick = round_.legal_cards, round_.trick
    ducks = [card for card in legal if trick.cards and not card.beats(trick.winning_card)]
    if ducks:
        return max(ducks, key=lambda card: (card.is_copa, card.strength))
    return min(legal, key=lambda card: card.strength)


def _position(dice: Dice, players: int, cards: int) -> Round:
    # With one suit gone, more players have to follow, as in a real ending.
    gone = dice.pick([suit for suit in SUITS if suit != COPAS])
    deck = dice.shuffled(card for card in deck_for(players) if card.suit != gone)
    in_play = dice.between(3, cards + 1)
    copas = [card for card in deck if card.is_copa][:in_play]
    others = [card for card in deck if not card.is_copa]
    dealt = dice.shuffled([*copas, *others][: players * cards])
    round_ = Round.from_position(
        [dealt[seat::players] for seat in range(players)],
        leader=dice.below(players),
        copas=[0, *dice.split(ALL_COPAS - in_play, players - 1)],
    )
    while round_.turn != _LEARNER:
        round_ = round_.play(obvious_card(round_))
    return round_


# Five hands of five cards would take too long to solve on a phone.
easy = partial(_ending, cards=3, tables=(3, 4, 4, 5), trap=False)
medium = partial(_ending, cards=4, tables=(3, 4, 4, 5), trap=True)
hard = partial(_ending, cards=5, tables=(3, 4, 4), trap=True)
