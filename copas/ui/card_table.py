"""The card table: seats, hands and the trick, drawn from what the bottom seat may see."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import htpy as h
from markupsafe import Markup

from copas.engine.cards import COPAS, Card, Cards, Suit
from copas.engine.rules import Rules
from copas.engine.trick import Trick
from copas.engine.view import SeatView
from copas.i18n import Translator
from copas.ui import cards
from copas.ui.html_cache import cached_html, joined
from copas.ui.narration import latest_trick
from copas.ui.portraits import portrait, portrait_of
from copas.ui.words import Seats, capitalised, card_name, copas_count

# In playing order, anticlockwise from the bottom seat.
_PLACES = {
    3: ("bottom", "top-right", "top-left"),
    4: ("bottom", "right", "top", "left"),
    5: ("bottom", "right", "top-right", "top-left", "left"),
}
_TABLE = h.div(".table")
_NAME = h.span(".name")
_STATUS = h.div(".status")
_ONE_ROW = 10  # more cards than this leave too little of each for a thumb


def table(
    view: SeatView,
    t: Translator,
    *,
    seats: Seats,
    open_hands: Sequence[Cards] = (),
    action: str | None = None,
    marked: Collection[Card] = (),
    redrawn: Mapping[Card, h.Node] | None = None,
    dim_illegal: bool = True,
    gathered: bool = False,
    notes: Mapping[int, str] | None = None,
    portraits: bool = False,
) -> h.Element:
    """Draw a round, with the view's seat at the bottom. Only `open_hands` can show the others.

    With an `action`, the bottom hand's cards are buttons on its turn, illegal ones too.
    A finished trick stays on the table until the next lead, or until it is `gathered`.
    The caller may supply some cards of the bottom hand, `redrawn` with marks of its own.
    `notes` go beside names, by seat. With `portraits` it is a game's table: each player has a face
    and a pile, and `seated/table.css` lays it out to fill the screen.
    """
    return _TableDrawing(
        view,
        view.trick if gathered else latest_trick(view),
        t,
        seats,
        open_hands,
        action,
        marked,
        redrawn or {},
        dim_illegal,
        notes or {},
        portraits,
    ).draw()


@cached_html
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
    redrawn: Mapping[Card, h.Node]
    dim_illegal: bool
    notes: Mapping[int, str]
    portraits: bool

    @property
    def bottom(self) -> int:
        return self.view.seat

    def draw(self) -> h.Element:
        players = self.view.players
        others = [(self.bottom + step) % players for step in range(1, players)]
        own = _own_seat(self.person(self.bottom), self.status())
        parts = joined([*map(self.other_seat, others), self.centre(), own, self.own_hand()])
        is_fresh = self.portraits and not self.view.tricks and not self.open_hands
        return _TABLE[_felt(players, bool(self.open_hands), is_fresh, self.t)[parts]]

    def place(self, seat: int) -> str:
        steps = seat - self.bottom
        if self.view.rules.direction == "clockwise":
            steps = -steps
        return _PLACES[self.view.players][steps % self.view.players]

    def is_turn(self, seat: int) -> bool:
        return seat == self.view.turn and not self.view.is_over

    def person(self, seat: int) -> Markup:
        name, taken, t = self.seats.label(seat, self.t), self.view.copas[seat], self.t
        plate = _plate(seat, name, self.is_turn(seat), taken, self.notes.get(seat), t)
        if not self.portraits:
            return plate
        is_taking = self.trick.is_complete and self.trick.winner == seat
        gathered = self.takers.count(seat) - is_taking
        face = portrait_of(seat, self.seats)
        return _person(seat, face, plate, gathered, self.trick.copas * is_taking)

    @cached_property
    def takers(self) -> list[int]:
        """Of each finished trick: whoever leads the next."""
        return [trick.leader for trick in (*self.view.tricks, self.view.trick)][1:]

    def other_seat(self, seat: int) -> Markup:
        if self.open_hands:
            hand = self.open_hands[seat]
            held = _open_hand(seat, hand, self.marked_in(hand), self.t)
        else:
            held = _hidden_hand(seat, self.view.hand_sizes[seat], self.t)
        return _other_seat(self.place(seat), self.person(seat), held)

    def centre(self) -> h.Element:
        trick, t = self.trick, self.t
        best = trick.winning_card if trick.cards else None
        taker = trick.winner if trick.is_complete else None
        played = (
            _played(seat, card, self.seats.label(seat, t), self.place(seat), card == best, taker, t)
            for seat, card in trick.plays
        )
        return _centre(t)[joined([direction_arrows(self.view.rules, t), *played])]

    def status(self) -> Markup:
        trick = self.trick
        name = self.seats.label(trick.winner, self.t) if trick.led else ""
        return _status(trick.led, name, trick.is_complete, self.t)

    def own_hand(self) -> Markup:
        view, seat, hand, t = self.view, self.bottom, self.view.hand, self.t
        played = len(view.tricks) + any(who == seat for who, _ in view.trick.plays)
        if seat == self.seats.reader:
            label = t("Your hand")
        else:
            label = capitalised(t("{name}'s hand", name=self.seats.the(seat, t)))
        action = self.action if self.is_turn(seat) else None
        dims = bool(action) and self.dim_illegal
        dim = [card for card in hand if dims and card not in view.legal_cards]
        slots = [
            joined([h.span(".slot", data_key=str(card))[self.redrawn[card]]])
            if card in self.redrawn
            else _slot(
                card, action, cards.look_of(card, marked=self.marked, dim=dim), card in dim, t
            )
            for card in hand
        ]
        # A watcher's view has no hand.
        slots += [_hidden_slot()] * (view.hand_sizes[seat] - len(hand))
        two_rows = len(slots) + played > _ONE_ROW and not self.portraits  # those wrap by themselves
        return _hand(seat, label, tuple(slots), two_rows)

    def marked_in(self, hand: Cards) -> Cards:
        return tuple(card for card in hand if card in self.marked)


@cache
def _felt(players: int, is_open: bool, is_fresh: bool, t: Translator) -> h.Element:
    classes = f"felt for-{players}" + (" open" if is_open else "")
    moment = "deal" if is_fresh else None
    return h.div(class_=classes, role="group", aria_label=t("Card table"), data_moment=moment)


@cached_html
def _person(seat: int, face: str, plate: Markup, tricks: int, landing: int) -> h.Node:
    """`landing` copas are in the trick that this seat has just taken."""
    head = h.div(".head", data_moment="copa" if landing else None)[
        portrait(face), landing > 0 and h.span(".landing", aria_hidden="true")[f"+{landing}"]
    ]
    pile = h.div(".won-tricks", data_spot=f"pile-{seat}")[[cards.back()] * tricks]
    return [head, pile, plate]


@cached_html
def _plate(
    seat: int, name: str, is_turn: bool, taken: int, note: str | None, t: Translator
) -> h.Node:
    parts = [
        _NAME[name],
        is_turn and h.span(".unseen")[t("to play")],
        _copas_taken(taken, t),
        note is not None and h.span(".seat-note")[note],
    ]
    classes = "plate turn" if is_turn else "plate"
    return h.div(class_=classes, data_spot=f"pile-{seat}")[joined(parts)]


@cached_html
def _copas_taken(taken: int, t: Translator) -> h.Node:
    return h.span(".taken", role="img", aria_label=copas_count(taken, t))[
        cards.suit_sign(COPAS), taken
    ]


@cached_html
def _other_seat(place: str, person: Markup, held: Markup) -> h.Node:
    return h.div(class_=f"seat at-{place}")[person + held]


@cached_html
def _own_seat(person: Markup, status: Markup) -> h.Node:
    return h.div(".seat.at-bottom")[person + status]


@cached_html
def _open_hand(seat: int, hand: Cards, marked: Cards, t: Translator) -> h.Node:
    return h.div(".held", data_spot=f"hand-{seat}")[
        (cards.card(card, t, look="marked" if card in marked else None) for card in hand)
    ]


@cached_html
def _hidden_hand(seat: int, size: int, t: Translator) -> h.Node:
    count = t.plural("{n} card", "{n} cards", size)
    return h.div(".held.hidden-hand", data_spot=f"hand-{seat}", role="img", aria_label=count)[
        [cards.back()] * size
    ]


@cache
def _centre(t: Translator) -> h.Element:
    return h.div(".trick", role="group", aria_label=t("The trick"))


@cached_html
def _played(
    seat: int, card: Card, name: str, place: str, is_best: bool, taker: int | None, t: Translator
) -> h.Node:
    return cards.card(
        card,
        t,
        look=f"at-{place} taking" if is_best else f"at-{place}",
        label=t("{name}: {card}", name=name, card=card_name(card, t)),
        data_enter_from=f"hand-{seat}",
        data_leave_to=None if taker is None else f"pile-{taker}",
    )


@cached_html
def _status(led: Suit | None, name: str, is_complete: bool, t: Translator) -> h.Node:
    if led is None:
        return _STATUS
    if is_complete:
        taking = t("Trick taken by: {name}", name=name)
    else:
        taking = t("Highest so far: {name}", name=name)
    return _STATUS[joined([_suit_led(led, t), h.span[taking]])]


@cached_html
def _suit_led(led: Suit, t: Translator) -> h.Node:
    return h.span[t("Suit led:"), " ", cards.named_suit(led, t)]


@cached_html
def _hand(seat: int, label: str, slots: tuple[Markup, ...], two_rows: bool) -> h.Node:
    split = (len(slots) + 1) // 2 if two_rows and len(slots) > 7 else len(slots)
    classes = "hand two-rows" if two_rows else "hand"
    return h.div(class_=classes, role="group", aria_label=label, data_spot=f"hand-{seat}")[
        joined(h.div(".fan")[joined(row)] for row in (slots[:split], slots[split:]) if row)
    ]


@cached_html
def _slot(card: Card, action: str | None, look: str | None, dim: bool, t: Translator) -> h.Node:
    label = t("{card}, not allowed now", card=card_name(card, t)) if dim else None
    return h.span(".slot", data_key=str(card))[
        cards.card(
            card, t, action=action, look=look, label=label, data_focus=bool(action) and not dim
        )
    ]


@cached_html
def _hidden_slot() -> h.Node:
    return h.span(".slot")[cards.back()]
