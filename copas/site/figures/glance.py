"""The whole game on one screen, by the reader's own rules."""

import htpy as h

from copas.engine.cards import DECK, read_cards
from copas.engine.round import Round
from copas.engine.rules import switches_of
from copas.engine.trick import Trick
from copas.i18n import Translator
from copas.site.figures.picture import Picture
from copas.ui import cards
from copas.ui.personal import shown_if
from copas.ui.reader_rules import LIMIT, house_mark, reader_setting

_HANDS = ("6S 3C 5D", "4C 3S JS", "2S 4S 5S")


class Glance(Picture):
    """`{copas-glance}`"""

    def draw(self, t: Translator) -> h.Element:
        return game_at_a_glance(t)


def game_at_a_glance(t: Translator) -> h.Element:
    def marked(switch: str, words: h.Node) -> h.Node:
        return [house_mark(switch, t), words, " "]

    def told(switch: str) -> h.Node:
        return marked(switch, reader_setting(switch, t))

    dealing = shown_if(
        "cw",
        t("Deal all the cards. The player on the dealer's left starts, and you play clockwise."),
        t(
            "Deal all the cards. The player on the dealer's right starts, and you play"
            " anticlockwise."
        ),
    )
    limits = [shown_if(each, told(each)) for each in switches_of("legality")]
    scoring = [told(each) for each in switches_of("scoring") if each != "burst_at"]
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
        (cards.row(copas, t), scoring),
        (
            h.span(".limit-sign")[LIMIT],
            marked("burst_at", t("At {n} points you burst, and the lowest total wins.", n=LIMIT)),
        ),
    ]
    return h.ol(".glance")[
        (h.li[h.div(aria_hidden="true")[picture], h.p[words]] for picture, words in steps)
    ]
