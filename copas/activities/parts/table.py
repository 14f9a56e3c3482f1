"""The card table: seats, hands and the trick, drawn from what the bottom seat may see."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import htpy as h

from copas.activities.parts import cards
from copas.activities.parts.narration import latest_trick
from copas.activities.parts.words import Seats, card_name, copas_count
from copas.engine.cards import COPAS, Card, Cards
from copas.engine.rules import Rules
from copas.engine.trick import Trick
from copas.engine.view import SeatView
from copas.i18n import Translator

# In playing order, anticlockwise from the bottom seat.
_PLACES = {
    3: ("bottom", "top-right", "top-left"),
    4: ("bottom", "right", "top", "left"),
    5: ("bottom", "right", "top-right", "top-left", "left"),
}
_ONE_ROW = 10  # more cards than this leave too little of each for a thumb


def table(
    view: SeatView,
    t: Translator,
    *,
    seats: Seats,
    open_hands: Sequence[Cards] = (),
    action: str | None = None,
    marked: Collection[Card] = (),
    dim_illegal: bool = True,
    gathered: bool = False,
    notes: Mapping[int, h.Node] | None = None,
) -> h.Element:
    """Draw a round, with the view's seat at the bottom. Only `open_hands` can show the others.

    With an `action`, the bottom hand's cards are buttons on its turn, illegal ones too.
    A finished trick stays on the table until the next lead, or until it is `gathered`.
    `notes` go beside names, by seat.
    """
    return _TableDrawing(
        view,
        view.trick if gathered else latest_trick(view),
        t,
        seats,
        open_hands,
        action,
        marked,
        dim_illegal,
        notes or {},
    ).draw()


def direction_arrows(rules: Rules, t: Translator) -> h.Element:
    """A ring of arrows that fills its positioned parent."""
    clockwise = rules.direction == "clockwise"
    return h.svg(
        class_=["direction", {"mirrored": clockwise}],
        viewBox="0 0 100 100",
        role="img",
        aria_label=t("Play runs clockwise") if clockwise else t("Play runs anticlockwise"),
    )[
        h.Element("path")(
            d="M57 94A45 45 0 0 0 83 81m-10 2 10-2-3 10M94 43A45 45 0 0 0 81 17m2 10-2-10"
            " 10 3M43 6A45 45 0 0 0 17 19m10-2-10 2 3-10M6 57A45 45 0 0 0 19 83m-2-10 2"
            " 10-10-3"
        )
    ]


@dataclass(frozen=True)
class _TableDrawing:
    view: SeatView
    trick: Trick
    t: Translator
    seats: Seats
    open_hands: Sequence[Cards]
    action: str | None
    marked: Collection[Card]
    dim_illegal: bool
    notes: Mapping[int, h.Node]

    @property
    def bottom(self) -> int:
        return self.view.seat

    def draw(self) -> h.Element:
        players = self.view.players
        others = [(self.bottom + step) % players for step in range(1, players)]
        classes = f"felt for-{players}" + (" open" if self.open_hands else "")
        return h.div(".table")[
            h.div(class_=classes, role="group", aria_label=self.t("Card table"))[
                (self.other_seat(seat) for seat in others),
                self.centre(),
                h.div(".seat.at-bottom")[self.plate(self.bottom), self.status()],
                self.own_hand(),
            ]
        ]

    def place(self, seat: int) -> str:
        steps = seat - self.bottom
        if self.view.rules.direction == "clockwise":
            steps = -steps
        return _PLACES[self.view.players][steps % self.view.players]

    def is_turn(self, seat: int) -> bool:
        return seat == self.view.turn and not self.view.is_over

    def plate(self, seat: int) -> h.Element:
        taken = self.view.copas[seat]
        return h.div(class_=["plate", {"turn": self.is_turn(seat)}], data_spot=f"pile-{seat}")[
            h.span(".name")[self.seats.label(seat, self.t)],
            self.is_turn(seat) and h.span(".unseen")[self.t("plays next")],
            h.span(".taken", role="img", aria_label=copas_count(taken, self.t))[
                cards.suit_sign(COPAS), taken
            ],
            seat in self.notes and h.span(".seat-note")[self.notes[seat]],
        ]

    def other_seat(self, seat: int) -> h.Element:
        size, spot = self.view.hand_sizes[seat], f"hand-{seat}"
        if self.open_hands:
            held = h.div(".held", data_spot=spot)[
                (
                    cards.card(card, self.t, look="marked" if card in self.marked else None)
                    for card in self.open_hands[seat]
                )
            ]
        else:
            count = self.t.plural("{n} card", "{n} cards", size)
            held = h.div(".held.hidden-hand", data_spot=spot, role="img", aria_label=count)[
                (cards.back() for _ in range(size))
            ]
        return h.div(class_=f"seat at-{self.place(seat)}")[self.plate(seat), held]

    def centre(self) -> h.Element:
        return h.div(".trick", role="group", aria_label=self.t("The trick"))[
            direction_arrows(self.view.rules, self.t),
            (self.played(seat, card) for seat, card in self.trick.plays),
        ]

    def played(self, seat: int, card: Card) -> h.Element:
        name = self.seats.label(seat, self.t)
        taking = " taking" if card == self.trick.winning_card else ""
        return cards.card(
            card,
            self.t,
            look=f"at-{self.place(seat)}{taking}",
            label=self.t("{name}: {card}", name=name, card=card_name(card, self.t)),
            data_enter_from=f"hand-{seat}",
            data_leave_to=f"pile-{self.trick.winner}" if self.trick.is_complete else None,
        )

    def status(self) -> h.Element:
        t, trick = self.t, self.trick
        if trick.led is None:
            return h.div(".status")
        name = self.seats.label(trick.winner, t)
        return h.div(".status")[
            h.span[t("Suit led:"), " ", cards.named_suit(trick.led, t)],
            h.span[
                t("Trick taken by: {name}", name=name)
                if trick.is_complete
                else t("Highest so far: {name}", name=name)
            ],
        ]

    def own_hand(self) -> h.Element:
        view, seat, hand = self.view, self.bottom, self.view.hand
        played = len(view.tricks) + any(who == seat for who, _ in view.trick.plays)
        two_rows = len(hand) + played > _ONE_ROW
        split = (len(hand) + 1) // 2 if two_rows and len(hand) > 7 else len(hand)
        if seat == self.seats.reader:
            label = self.t("Your hand")
        else:
            label = self.t("Hand of {name}", name=self.seats.names[seat])
        return h.div(
            class_=["hand", {"two-rows": two_rows}],
            role="group",
            aria_label=label,
            data_spot=f"hand-{seat}",
        )[(self.fan(part) for part in (hand[:split], hand[split:]) if part)]

    def fan(self, held: Cards) -> h.Element:
        action = self.action if self.is_turn(self.bottom) else None
        legal = self.view.legal_cards
        dim = [card for card in held if action and self.dim_illegal and card not in legal]
        return h.div(".fan")[
            (
                h.span(".slot", data_key=str(card))[
                    cards.card(
                        card,
                        self.t,
                        action=action,
                        look=cards.look_of(card, marked=self.marked, dim=dim),
                        label=self.t("{card}, not allowed now", card=card_name(card, self.t))
                        if card in dim
                        else None,
                        data_focus=bool(action) and card not in dim,
                    )
                ]
                for card in held
            )
        ]
