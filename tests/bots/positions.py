"""Seeded positions, and the slow and obvious search that the solver is held to."""

import random
from itertools import combinations

from copas import Round, Rules, Scoresheet
from copas.bots.solver import Objective
from copas.engine.position import shuffled_hands
from copas.engine.rules import STANDARD, SWITCHES

CHOICES = {name: each.values for name, each in SWITCHES.items() if not each.is_number}


def any_rules(chance: random.Random) -> Rules:
    return Rules(**{name: chance.choice(values) for name, values in CHOICES.items()})  # type: ignore[arg-type]


def ending(chance: random.Random, players: int, cards: int, rules: Rules = STANDARD) -> Round:
    hands = [hand[:cards] for hand in shuffled_hands(players, chance)]
    return Round.from_position(hands, leader=chance.randrange(players), rules=rules)


def plain_minimax(round_: Round, objective: Objective, learner: int) -> int:
    if round_.is_over:
        return objective.tally(round_, learner)
    prefer = max if (round_.turn == learner) == (objective.want == "most") else min
    return prefer(
        plain_minimax(round_.play(card), objective, learner) for card in round_.legal_cards
    )


def midgame(chance: random.Random, share: float = 0.8) -> Round:
    """Any table and house rules, up to `share` of the way through a round of loose play."""
    players = chance.choice([3, 4, 5])
    round_ = Round.deal(chance.randrange(10**9), players=players, rules=any_rules(chance))
    for _ in range(max(0, chance.randrange(-4, int(39 * share)))):
        round_ = round_.play(chance.choice(round_.legal_cards))
    return round_


def redealt(round_: Round, chance: random.Random) -> Round:
    """The same round to the seat whose turn it is, with hidden cards swapped where they can be."""
    view, start = round_.view(round_.turn), round_.rewind()
    others = [seat for seat in range(view.players) if seat != view.seat and round_.hands[seat]]
    hands = [list(hand) for hand in start.hands]
    for _ in range(20):
        one, two = chance.choice(others), chance.choice(others)
        a, b = (chance.choice([c for c in hands[s] if c in view.unseen]) for s in (one, two))
        if one != two and a.suit not in view.voids[two] and b.suit not in view.voids[one]:
            hands[one][hands[one].index(a)], hands[two][hands[two].index(b)] = b, a
    opening = Round.from_position(hands, leader=start.turn, rules=round_.rules)
    return opening.play_all(round_.plays)


def blank_sheet(round_: Round) -> Scoresheet:
    return Scoresheet(list("ABCDE")[: round_.players], round_.rules)


def with_hidden_cards_swapped(round_: Round, seat: int) -> Round:
    """Two hidden cards change hands. They share a suit, so every play so far stays legal."""
    held = [(other, card) for other, hand in enumerate(round_.hands) for card in hand]
    one, two = next(
        (card, rival)
        for (holder, card), (other, rival) in combinations(held, 2)
        if card.suit == rival.suit and len({seat, holder, other}) == 3
    )
    swap = {one: two, two: one}
    hands = ([swap.get(card, card) for card in hand] for hand in round_.rewind().hands)
    return Round.from_hands(hands, round_.dealer, round_.rules).play_all(round_.plays)
