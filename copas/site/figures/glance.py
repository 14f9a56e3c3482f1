"""The whole game on one screen, by the reader's own rules."""

from typing import cast

import htpy as h

from copas.engine.cards import DECK, read_cards
from copas.engine.round import Round
from copas.engine.rules import SWITCHES, switches_of
from copas.engine.trick import Trick
from copas.formulas import Fact, Formula, by, equal, when
from copas.i18n import Translator
from copas.records.rule_set import AnyRuleSet, RuleSet, differs_in, setting
from copas.site.figures.picture import Picture
from copas.ui import cards
from copas.ui.any_rules import AS_STORED
from copas.ui.house_rules import house_mark
from copas.ui.setting_words import switch_sentence

_HANDS = ("6S 3C 5D", "4C 3S JS", "2S 4S 5S")


class Glance(Picture):
    """`{copas-glance}`"""

    def draw(self, t: Translator) -> h.Element:
        return _steps(RuleSet(), t)

    def variants(self, t: Translator) -> Formula:
        differs = differs_in(AS_STORED, *SWITCHES)
        return cast(Formula, when(differs, _steps(AS_STORED, t), self.draw(t)))


def _steps(rule_set: AnyRuleSet, t: Translator) -> h.Element:
    def marked(field: str, words: Fact[str]) -> h.Node:
        return [house_mark(differs_in(rule_set, field), t), words, " "]

    def told(field: str) -> h.Node:
        values = SWITCHES[field].values
        return marked(
            field,
            by(setting(rule_set, field), values, lambda value: switch_sentence(field, value, t)),
        )

    dealing = when(
        equal(setting(rule_set, "direction"), "clockwise"),
        t("Deal all the cards. The player on the dealer's left starts, and you play clockwise."),
        t(
            "Deal all the cards. The player on the dealer's right starts, and you play"
            " anticlockwise."
        ),
    )
    limits = [
        when(differs_in(rule_set, each), told(each), None) for each in switches_of("legality")
    ]
    limit = setting(rule_set, "burst_at")
    following, trick = Round.from_position(_HANDS).play("6S"), Trick.of("5S KS 7S QS")
    hand, legal = following.hands[following.turn], following.legal_cards
    copas = [card for card in DECK if card.is_copa]
    steps: list[tuple[h.Node, h.Node]] = [
        (h.div(".card-row")[[cards.back()] * 4], marked("direction", dealing)),
        (cards.row(copas[-5:], t), t("From low to high: 2 to 6, queen, jack, king, 7, ace.")),
        (
            cards.row(hand, t, marked=legal, dim=hand),
            [t("Play the first card's suit if you can. If you can't, play anything."), " ", limits],
        ),
        (
            cards.row(trick.cards, t, marked=[trick.winning_card]),
            t(
                "The highest card of that suit takes the trick. Whoever played it starts the next"
                " one."
            ),
        ),
        (
            cards.row(read_cards("2H KH"), t),
            t("Each copa you take costs you a point. The other cards cost nothing."),
        ),
        (cards.row(copas, t), [told("all_ten"), told("sweep")]),
        (
            h.span(".limit-sign")[limit],
            marked("burst_at", t("At {n} points you burst, and the lowest total wins.", n=limit)),
        ),
    ]
    return h.ol(".glance")[
        (h.li[h.div(aria_hidden="true")[picture], h.p[words]] for picture, words in steps)
    ]
