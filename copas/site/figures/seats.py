"""A table from above: who deals, shuffles, cuts and leads, and which way play goes."""

from typing import ClassVar

import htpy as h
from docutils.parsers.rst import directives

from copas.activities.parts import cards, words
from copas.engine.position import check_seat
from copas.engine.seats import Duties
from copas.i18n import Translator
from copas.site.figures.picture import PLAYERS, Options, Picture

ANTICLOCKWISE_PLACES = ("south", "east", "north", "west")
ARROW = "M61 88A40 40 0 0 0 88 61m-8 5 8-5 3 9"  # from south to east


class Seating(Picture):
    """`{copas-seats}`, with the `:dealer:`'s seat at the bottom."""

    option_spec: ClassVar[Options] = {"dealer": int, "rules": directives.unchanged_required}

    def draw(self, t: Translator) -> h.Element:
        duties = Duties(self.options.get("dealer", 0), PLAYERS)
        check_seat("dealer", duties.dealer, PLAYERS)
        clockwise = self.rules.direction == "clockwise"
        jobs = {
            duties.dealer: t.within("duty", "deals"),
            duties.shuffler: t.within("duty", "shuffles and plays first"),
            duties.cutter: t.within("duty", "cuts"),
        }
        chairs = []
        for steps in range(PLAYERS):
            seat = (duties.dealer + steps) % PLAYERS
            place = ANTICLOCKWISE_PLACES[-steps if clockwise else steps]
            chairs.append(h.p(class_=place)[h.b[words.GUESTS[seat]], " ", jobs.get(seat)])
        direction = t("Play runs clockwise") if clockwise else t("Play runs anticlockwise")
        return h.div(".seating")[
            chairs,
            h.svg(
                class_={"mirrored": clockwise},
                viewBox="-5 -5 110 110",
                role="img",
                aria_label=direction,
            )[
                (
                    h.Element("path")(d=ARROW, transform=f"rotate({angle} 50 50)")
                    for angle in range(0, 360, 360 // PLAYERS)
                )
            ],
            cards.back(),
        ]
