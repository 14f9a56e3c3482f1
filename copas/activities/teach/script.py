"""The five-minute script: one point a screen."""

from itertools import repeat

import htpy as h

from copas.activities.parts import cards, narration
from copas.activities.parts.sheet import sheet_table
from copas.activities.parts.words import GUESTS, Seats, copas_count
from copas.activities.teach import phrases
from copas.activities.teach.slide import Slide
from copas.activities.teach.state import Evening
from copas.engine.cards import ALL_COPAS, DECK, count_copas, read_cards
from copas.engine.position import REMOVED_FOR_THREE
from copas.engine.round import Round
from copas.engine.rules import Rules
from copas.engine.scoresheet import Scoresheet
from copas.engine.trick import Trick
from copas.i18n import Translator

# Five cards each, cut to the number of players. Every cut still makes its point.
_PLAIN_TRICK = "KS 7S JS QS 3S"
_DISCARD_TRICK = "4C AH JC AD 6C"
_HANDS = ("6S 3C 5D 4D 2D", "3S JS 4C KH 7D", "2S 4S 5S QS KS")
_PILE = "4C AH 2H KD 6H"
_OPENING_SEED = 4  # with five players, its leader holds two cards of each suit
_TYPICAL_ROUND = {3: (2, 3, 5), 4: (1, 2, 3, 4), 5: (1, 2, 2, 2, 3)}


def script(state: Evening, t: Translator) -> list[Slide]:
    players, deck, rules = state.players, state.deck, state.rule_set.rules
    copas = [card for card in DECK if card.is_copa]
    following = Round.from_position(_HANDS).play("6S")
    hand, pile = following.hands[following.turn], read_cards(_PILE)
    blank = Scoresheet(GUESTS[:players], rules)
    finished = blank.add_until_burst(repeat((_TYPICAL_ROUND[players], None)))
    swept = blank.add([ALL_COPAS, *[0] * (players - 1)], sweeper=0)
    return [
        Slide(
            t("Get the deck ready"),
            do=phrases.preparing(deck, players, t),
            picture=players == 3 and cards.row([REMOVED_FOR_THREE], t),
        ),
        Slide(
            t("The aim"),
            phrases.aim(deck, t),
            t("Lay the ten copas face up."),
            cards.row(copas, t),
        ),
        Slide(
            t("The order of the cards"),
            phrases.order(deck, t),
            t("Put them in this order, and point out the 7."),
            cards.row(copas, t, marked=[card for card in copas if card.rank == "7"]),
        ),
        _trick_slide(t("A trick"), phrases.trick(t), _PLAIN_TRICK, players, t),
        Slide(
            t("Follow suit"),
            phrases.following(t),
            t("Put down the top card, show this hand, and ask which cards may be played."),
            [
                cards.row(following.trick.cards, t),
                cards.row(hand, t, marked=following.legal_cards),
            ],
        ),
        _trick_slide(t("If you cannot follow"), phrases.discarding(t), _DISCARD_TRICK, players, t),
        *_limits_slides(rules, t),
        Slide(
            t("Count the copas"),
            phrases.counting(t),
            t("Spread these cards and ask how many copas they hold."),
            [cards.row(pile, t), _answer(copas_count(count_copas(pile), t))],
        ),
        Slide(
            t("How the game ends"),
            phrases.bursting(rules, t),
            t("Show the score sheet."),
            sheet_table(finished, t, since=len(finished.rounds) - 1),
        ),
        Slide(
            t("All ten copas"),
            phrases.all_ten(rules, t),
            t("Push the ten copas towards one player."),
            cards.row(copas, t),
        ),
        Slide(t("Every trick"), phrases.sweep(rules, t), picture=sheet_table(swept, t)),
        Slide(
            t("Dealing"),
            phrases.dealing(rules, players, t),
            t("Play the guided first round face up, or shuffle and start."),
        ),
    ]


def _limits_slides(rules: Rules, t: Translator) -> list[Slide]:
    """None in the standard game."""
    if not (limits := phrases.limits_on_copas(rules, t)):
        return []
    opening = Round.deal(_OPENING_SEED, players=5, rules=rules)
    hand = cards.row(opening.hands[opening.turn], t, marked=opening.legal_cards)
    ask = t("Show this hand, and ask which cards may start the first trick.")
    return [Slide(t("A house rule"), limits, ask, hand)]


def _trick_slide(title: str, say: str, played: str, players: int, t: Translator) -> Slide:
    trick, seats = Trick.of(read_cards(played)[:players]), Seats.numbered(players, t)
    return Slide(
        title,
        say,
        t("Lay down these cards one by one, and ask who takes them."),
        [cards.trick_row(trick, seats, t), _answer(narration.trick_result(trick, seats, t))],
    )


def _answer(text: str) -> h.Element:
    return h.p(".answer")[text]
