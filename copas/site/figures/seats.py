"""A table from above: who deals, shuffles, cuts and leads, and which way play goes."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

import htpy as h
from docutils.parsers.rst import directives

from copas.engine.cards import DECK
from copas.engine.position import check_seat
from copas.engine.round import Round
from copas.engine.rules import Rules
from copas.engine.seats import PLAYER_COUNTS, Duties
from copas.i18n import Translator
from copas.site.figures.choices import by_choice, choosing, numbers, verdict
from copas.site.figures.picture import PLAYERS, Options, Picture
from copas.ui import cards
from copas.ui.portraits import portrait, portrait_of
from copas.ui.reader_rules import by_rules
from copas.ui.words import Seats, the_card

ANTICLOCKWISE_PLACES = {
    3: ("south", "north-east", "north-west"),
    4: ("south", "east", "north", "west"),
    5: ("south", "east", "north-east", "north-west", "west"),
}
ARROW = "M61 88A40 40 0 0 0 88 61m-8 5 8-5 3 9"  # from south to east


class Seating(Picture):
    """`{copas-seats}`. With `:explore:`, the reader chooses how many play, and who deals."""

    option_spec: ClassVar[Options] = {
        "dealer": int,
        "rules": directives.unchanged_required,
        "explore": directives.flag,
    }

    def draw(self, t: Translator) -> h.Node:
        duties = Duties(self.options.get("dealer", 0), PLAYERS)
        check_seat("dealer", duties.dealer, PLAYERS)
        if "explore" not in self.options:
            return _table(duties, self.rules, t, lambda _: h.p)
        tables = (Duties(seat, players) for players in PLAYER_COUNTS for seat in range(players))
        named = {_choice(each): each for each in (duties, *tables)}
        return by_choice(
            list(named),
            lambda name: by_rules(["direction"], partial(_explorable, named[name], t), self.rules),
        )


def _choice(duties: Duties) -> str:
    return f"{duties.players}/{duties.dealer}"


def _explorable(duties: Duties, t: Translator, rules: Rules) -> h.Element:
    players = duties.players
    hands = Round.deal(0, players=players).hands
    left_out = [card for card in DECK if not any(card in hand for hand in hands)]
    sentences = [
        *(t("Take out {card}.", card=the_card(card, t)) for card in left_out),
        t("{players} players get {n} cards each.", players=players, n=len(hands[0])),
    ]

    def chair(seat: int) -> h.Element:
        deals = str(seat == duties.dealer).lower()
        return choosing(_choice(Duties(seat, players)), seat, aria_pressed=deals)

    sizes = {n: _choice(Duties(duties.dealer % n, n)) for n in PLAYER_COUNTS}
    return h.div[
        numbers(t("How many of you are there?"), sizes, players),
        _table(duties, rules, t, chair),
        h.p(".try")[t("Tap a player to make them the dealer.")],
        h.div(".dealt", aria_hidden="true")[
            (cards.card(card, t, look="dim") for card in left_out),
            h.span(".hand-size")[[cards.back()] * len(hands[0])],
        ],
        verdict(" ".join(sentences)),
    ]


def _table(
    duties: Duties, rules: Rules, t: Translator, chair: Callable[[int], h.Element]
) -> h.Element:
    clockwise, seats = rules.direction == "clockwise", Seats.guests(duties.players, reader=None)
    jobs = {
        duties.dealer: t.within("duty", "deals"),
        duties.shuffler: t.within("duty", "shuffles and plays first"),
        duties.cutter: t.within("duty", "cuts"),
    }
    places = ANTICLOCKWISE_PLACES[duties.players]
    chairs = (
        h.div(data_key=seat, data_place=places[-seat if clockwise else seat])[
            chair(seat)[portrait(portrait_of(seat, seats)), h.b[name], " ", h.span[jobs.get(seat)]]
        ]
        for seat, name in enumerate(seats.names)
    )
    direction = t("Play runs clockwise") if clockwise else t("Play runs anticlockwise")
    arrows = h.svg(
        class_={"mirrored": clockwise}, viewBox="-5 -5 110 110", role="img", aria_label=direction
    )[(h.Element("path")(d=ARROW, transform=f"rotate({turn * 90} 50 50)") for turn in range(4))]
    return h.div(".seating")[chairs, arrows, cards.back()]
