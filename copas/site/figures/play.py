"""Pictures of cards in play: who takes a trick, and what a hand may play."""

from functools import partial
from itertools import product
from typing import ClassVar

import htpy as h
from docutils.parsers.rst import directives

from copas.engine.cards import DECK, Cards, read_cards
from copas.engine.errors import IllegalPlay
from copas.engine.round import Round
from copas.engine.rules import Rules
from copas.engine.trick import Trick
from copas.i18n import Translator
from copas.site.figures.choices import by_choice, choosing, verdict
from copas.site.figures.picture import PLAYERS, Options, Picture
from copas.ui import cards, narration, words


class TakenTrick(Picture):
    """`{copas-trick} QS JS 6S AH`: the cards in playing order, who takes them, and why.

    `QS/AS/2H` in a card's place lets the reader swap it for the next of those.
    """

    required_arguments = 1

    def draw(self, t: Translator) -> h.Node:
        return by_choice(self._tricks, partial(self._trick, t=t))

    @property
    def _places(self) -> list[list[str]]:
        return [place.split("/") for place in self.arguments[0].split()]

    @property
    def _tricks(self) -> list[str]:
        return [" ".join(each) for each in product(*self._places)]

    def _trick(self, text: str, t: Translator) -> h.Element:
        trick, shown = Trick.of(text), text.split()
        seats = words.Seats.guests(trick.players, reader=None)

        def swapping(at: int) -> h.Element:
            place = self._places[at]
            after = [
                *shown[:at],
                place[(place.index(shown[at]) + 1) % len(place)],
                *shown[at + 1 :],
            ]
            label = t("Swap {card}", card=words.the_card(trick.cards[at], t))
            return choosing(" ".join(after), at, class_="swap", aria_label=label)

        holders = [swapping(at) for at in range(len(shown))] if self._tricks[1:] else []
        sentences = [*narration.trick_reasons(trick, t), narration.trick_result(trick, seats, t)]
        return h.div[
            cards.trick_row(trick, seats, t, holders=holders),
            bool(holders) and h.p(".try")[t("Tap a card to swap it for another.")],
            verdict(" ".join(sentences)),
        ]


class Hand(Picture):
    """`{copas-hand} 4C 3S 6H`: the cards that may lead, or be played `:after:` a lead.

    A hand of ten cards is on the round's first trick.
    """

    required_arguments = 1
    option_spec: ClassVar[Options] = {
        "after": directives.unchanged_required,
        "rules": directives.unchanged_required,
    }

    def draw(self, t: Translator) -> h.Element:
        lead = read_cards(self.options.get("after", ""))
        if len(lead) > 1:
            raise ValueError("`after` takes one card, the one that was led")
        round_ = _round_around(read_cards(self.arguments[0]), lead, self.rules)
        hand, legal = round_.hands[round_.turn], round_.legal_cards
        return h.div(".choosing")[
            (h.p(".lead")[t("The card led"), cards.card(card, t)] for card in lead),
            h.p[t("Your hand")],
            h.div(".overlapped")[
                (
                    cards.card(card, t, look="marked")
                    if card in legal
                    else cards.card(
                        card,
                        t,
                        look="dim",
                        label=t("{card}, not allowed now", card=words.card_name(card, t)),
                    )
                    for card in hand
                )
            ],
            h.p(".verdict")[_verdict(round_, t)],
        ]


def _round_around(hand: Cards, lead: Cards, rules: Rules) -> Round:
    """A round in which `hand` is to play. The others hold as many of the copas as they can."""
    spare = [card for card in DECK if card not in (*hand, *lead)]
    others = [*lead, *sorted(spare, key=lambda card: not card.is_copa)]
    hands = [others[seat :: PLAYERS - 1][: len(hand)] for seat in range(PLAYERS - 1)]
    hands.insert(len(lead), list(hand))
    return Round.from_position(hands, rules=rules).play_all(lead)


def _verdict(round_: Round, t: Translator) -> str:
    for card in round_.hands[round_.turn]:
        try:
            round_.play(card)
        except IllegalPlay as error:
            return narration.refusal(error, t) + " " + t("You may play any of the raised cards.")
    return t("You may play any of these cards.")
