"""Questions whose answer is a player, which only the course asks."""

from dataclasses import dataclass

import htpy as h

from copas.engine.cards import Suit
from copas.engine.round import Round
from copas.engine.rules import STANDARD
from copas.engine.seats import Duties
from copas.exercises import drawing
from copas.exercises.choice import Answer, ChoiceQuestion, Selection
from copas.i18n import Translator, mark
from copas.ui import cards
from copas.ui.card_table import direction_arrows
from copas.ui.words import Seats, capitalised, listed, suit_name

_SEATS = Seats.guests(4)
_PLACES = ("bottom", "right", "top", "left")
_ON_THE_RIGHT = mark("The arrows point from each player to the one on their right.")
# The question, a hint and the rule.
_JOBS = {
    "shuffler": (
        mark("Who shuffles?"),
        _ON_THE_RIGHT,
        mark("The player on the dealer's right shuffles."),
    ),
    "cutter": (
        mark("Who cuts?"),
        mark("Go one place from the dealer, against the arrows."),
        mark("The player on the dealer's left cuts."),
    ),
    "leader": (
        mark("Who leads the first trick?"),
        _ON_THE_RIGHT,
        mark("The player on the dealer's right leads the first trick."),
    ),
    "next-dealer": (
        mark("Who deals the next round?"),
        _ON_THE_RIGHT,
        mark("The player on the dealer's right deals the next round."),
    ),
}


@dataclass(frozen=True)
class WhoseJob(ChoiceQuestion):
    dealer: int
    job: str

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, range(len(_PLACES))))

    @property
    def solution(self) -> tuple[str, ...]:
        duties = Duties(self.dealer, len(_PLACES))
        seats = {"shuffler": duties.shuffler, "cutter": duties.cutter, "leader": duties.leader}
        return (str((seats | {"next-dealer": duties.shuffler})[self.job]),)

    def prompt(self, t: Translator) -> str:
        return t(_JOBS[self.job][0])

    def hint(self, t: Translator) -> str:
        return t(_JOBS[self.job][1])

    def view(self, answer: Answer, t: Translator) -> h.Node:
        places = (self._place(seat, answer, t) for seat in range(len(_PLACES)))
        return h.div(".question")[
            h.div(".felt.ring")[h.div(".ring-centre")[direction_arrows(STANDARD, t)], places]
        ]

    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        return [self._whereabouts(int(answer.picked[0]), t)]

    def reasons(self, t: Translator) -> list[str]:
        return [t(_JOBS[self.job][2])]

    def _place(self, seat: int, answer: Answer, t: Translator) -> h.Element:
        name, deals = _SEATS.label(seat, t), seat == self.dealer
        spoken = t("{name}, the dealer", name=name) if deals else name
        return h.div(class_=f"ring-{_PLACES[seat]}")[
            drawing.choice(self, str(seat), name, answer, t, spoken),
            deals and h.span(".tag.takes", aria_hidden="true")[t("dealer")],
        ]

    def _whereabouts(self, seat: int, t: Translator) -> str:
        return (
            t("That's the dealer's seat."),
            t("That seat is on the dealer's right."),
            t("That seat is opposite the dealer."),
            t("That seat is on the dealer's left."),
        )[(seat - self.dealer) % len(_PLACES)]


@dataclass(frozen=True)
class WhoLacks(Selection):
    """Who has shown that they hold no card of a suit?"""

    round_: Round
    suit: Suit

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(map(str, range(1, self.round_.players)))

    @property
    def solution(self) -> tuple[str, ...]:
        voids = self.round_.view(0).voids
        return tuple(option for option in self.options if self.suit in voids[int(option)])

    def prompt(self, t: Translator) -> str:
        return t("Who is sure to have no {suit} left?", suit=suit_name(self.suit, t))

    def hint(self, t: Translator) -> str:
        return t("Look only at the tricks where that suit was led. Who didn't follow?")

    def view(self, answer: Answer, t: Translator) -> h.Node:
        seats = Seats.guests(self.round_.players)
        tricks = (cards.trick_row(trick, seats, t, reveal=False) for trick in self.round_.tricks)
        names = {option: seats.names[int(option)] for option in self.options}
        return h.div(".question")[
            h.div(".felt.past-tricks")[tricks],
            drawing.choices(self, names, answer, t),
            drawing.check_button(answer, t),
        ]

    def what_is_wrong(self, answer: Answer, t: Translator) -> list[str]:
        return [t("A discard only shows that a player is out of the suit led.")]

    def reasons(self, t: Translator) -> list[str]:
        seats = Seats.guests(self.round_.players)
        reason = t.plural(
            "{names} didn't follow suit when {suit} were led.",
            "{names} didn't follow suit when {suit} were led.",
            len(self.solution),
            names=listed([seats.the(int(seat), t) for seat in self.solution], t),
            suit=suit_name(self.suit, t),
        )
        return [capitalised(reason)]
