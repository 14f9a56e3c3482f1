"""Reads an example's English, and checks what it says of the cards against the engine.

A phrasing is a pattern and a test of the position. A count, a void or the like that no phrasing
covers is a fault too: reword the text, or add a phrasing here.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from copas.engine.cards import ALL_COPAS, RANKS, Card
from copas.engine.round import Round
from copas.engine.scoresheet import Scoresheet
from copas.engine.scoring import PENALTY
from copas.engine.trick import Trick
from copas.engine.view import SeatView

SEATS = {"you": 0, "rui": 1, "eva": 2, "gil": 3, "inês": 4}
SUITS = {"club": "C", "spade": "S", "copa": "H", "heart": "H", "diamond": "D"}
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NUMBERS += ["eleven", "twelve", "thirteen"]
ORDINALS = ["first", "second", "third"]
RANK_NAMES = ["two", "three", "four", "five", "six", "queen", "jack", "king", "seven", "ace"]

_NAME, _SUIT = f"(?:{'|'.join(SEATS)})", f"(?:{'|'.join(SUITS)})s?"
# "The two clubs" is a count, and not a card.
_RANK = rf"(?:{'|'.join(RANK_NAMES)})\b(?! (?:high |low )?(?:{_SUIT}|cards|points|tricks)\b)"
PARTS = {
    "WHO": f"({_NAME}(?:(?:,| and) {_NAME})*)",
    "SUIT": f"({_SUIT})",
    "N": rf"({'|'.join(NUMBERS)}|\d+)",
    "CARDS": f"(the {_RANK}(?:(?:,| and) the {_RANK})*(?: of {_SUIT})?)",
    "CARD": f"(this card|(?:the|your|{_NAME}'s) {_RANK}(?: of {_SUIT})?)",
    "RANK": f"({_RANK}(?: of {_SUIT})?)",
}
CARD_NAME = re.compile(rf"\b(?:the|an?|his|her) {_RANK}")
UNCHECKED = re.compile(
    rf"\d|\b(?:{'|'.join(NUMBERS[1:] + ORDINALS[1:])}|both|single|twice|none|only|last|voids?|clean"
    rf"|(?:no|any|every|out of|without|nothing but) (?:more )?{_SUIT}(?! (?:that|he|they)\b)"
    rf"|still out|ha(?:s|ve) (?:gone|taken)|holds?|(?:high|low)est {_SUIT}|run out of"
    rf"|{_NAME} (?:has|have) (?:the|an?) {_RANK})\b"
)


@dataclass(frozen=True)
class Position:
    """What a text may speak of: the reader's view, and with `peek` the other hands."""

    round_: Round
    sheet: Scoresheet
    peek: bool = False

    @cached_property
    def view(self) -> SeatView:
        return self.round_.view(0)

    @property
    def trick(self) -> Trick:
        """The one on the table, even if it is complete."""
        view = self.view
        return view.trick if view.trick.cards or not view.tricks else view.tricks[-1]

    @property
    def played(self) -> list[Card]:
        """The card that has just landed, if it is the reader's."""
        return [card for seat, card in self.trick.plays[-1:] if seat == 0]

    @property
    def order(self) -> list[int]:
        """The seats in the order that they play to this trick."""
        return [(self.trick.leader + at) % self.view.players for at in range(self.view.players)]

    def held(self, suit: str) -> list[Card]:
        return _of(suit, self.view.hand)

    def out(self, suit: str) -> list[Card]:
        return _of(suit, self.view.unseen)

    def cards(self, words: str, suit: str = "") -> list[Card]:
        """Those named. With no suit in the words, it is `suit`, or else the suit led."""
        if words == "this card":
            return [self.trick.cards[-1]]
        named = re.search(_SUIT, words + suit)
        letter = _letter(named[0]) if named else self.trick.led
        ranks = (RANKS[RANK_NAMES.index(word)] for word in re.findall(_RANK, words))
        return sorted(Card(f"{rank}{letter}") for rank in ranks)

    def above(self, words: str) -> list[Card]:
        (card,) = self.cards(words)
        return [other for other in self.view.unseen if other.beats(card)]

    def lacks(self, seat: int, suit: str) -> bool:
        if seat == 0 or self.peek:
            return not _of(suit, self.round_.hands[seat])
        return _letter(suit) in self.view.voids[seat] or not self.out(suit)

    def holders(self, suit: str) -> list[int]:
        """The others who may have some."""
        return [seat for seat in range(1, self.view.players) if not self.lacks(seat, suit)]

    def holds(self, who: str, words: str) -> bool:
        seat = SEATS[who]
        return (seat == 0 or self.peek) and {*self.cards(words)} <= {*self.round_.hands[seat]}

    def owns(self, who: str, words: str) -> bool:
        """Whether that player has such a card on the table or, if the reader, in hand."""
        seat, (rank, *suit) = SEATS[who], words.split(" of ")
        cards = [card for each, card in self.trick.plays if each == seat]
        cards += self.view.hand * (seat == 0)
        ranks = [card.rank for card in (_of(suit[0], cards) if suit else cards)]
        return RANKS[RANK_NAMES.index(rank)] in ranks

    def room(self, seat: int) -> int:
        """The copas that would bring that player exactly to the burst."""
        return self.sheet.rules.burst_at - self.sheet.totals[seat] - self.view.copas[seat]


def _letter(suit: str) -> str:
    return SUITS[suit.removesuffix("s")]


def _of(suit: str, cards: list[Card] | tuple[Card, ...]) -> list[Card]:
    return sorted(card for card in cards if card.suit == _letter(suit))


def _seats(who: str) -> list[int]:
    return [SEATS[name] for name in re.findall(_NAME, who)]


def _count(word: str) -> int:
    return int(word) if word.isdecimal() else NUMBERS.index(word)


def _is_extreme(at: Position, which: str, suit: str) -> bool:
    ordered = _of(suit, [*at.view.hand, *at.played])
    return at.played == (ordered[-1:] if which == "highest" else ordered[:1]) != []


def _is_nth_trick(at: Position, nth: str, suit: str) -> bool:
    leads = [trick.led for trick in (*at.view.tricks, at.view.trick)]
    return at.trick.led == _letter(suit) and leads.count(at.trick.led) == ORDINALS.index(nth) + 1


def _would_burst(at: Position, count: str, pronoun: str) -> bool:
    """It speaks of whoever is nearest the burst."""
    seat = at.sheet.totals.index(max(at.sheet.totals))
    return at.room(seat) == _count(count) and pronoun == ("him" if seat % 2 else "her")


PHRASINGS: dict[str, Callable[..., bool]] = {
    # Voids
    "WHO(?: is| are|'re) out of SUIT": lambda at, who, suit: all(
        at.lacks(seat, suit) for seat in _seats(who)
    ),
    "your void in SUIT": lambda at, suit: not at.held(suit),
    "nobody else has any SUIT": lambda at, suit: not at.out(suit),
    "somebody is out of SUIT": lambda at, suit: (
        min(len(at.out(suit)), len(at.holders(suit))) < at.view.players - 1
    ),
    "someone may be out of SUIT": lambda at, suit: len(at.holders(suit)) == at.view.players - 1,
    # The reader's hand
    "you (?:still )?hold N SUIT": lambda at, n, suit: len(at.held(suit)) == _count(n),
    "you hold N SUIT,(?: including)? CARDS": lambda at, _, suit, cards: (
        {*at.cards(cards, suit)} <= {*at.view.hand}
    ),
    "you hold N aces": lambda at, n: [card.rank for card in at.view.hand].count("A") == _count(n),
    "you hold nothing but SUIT": lambda at, suit: at.held(suit) == list(at.view.hand),
    "(?:was|lead) your (?:last|only) SUIT": lambda at, suit: (
        bool(_of(suit, at.played)) and not at.held(suit)
    ),
    "CARDS (?:is|as) your only SUIT": lambda at, card, suit: at.held(suit) == at.cards(card, suit),
    "your (highest|lowest) SUIT": _is_extreme,
    "your RANK": lambda at, card: at.owns("you", card),
    # The other hands
    "WHO (?:still )?holds? CARDS": Position.holds,
    "WHO must have the (\\w+) of SUIT": lambda at, who, rank, suit: (
        at.holders(suit) == _seats(who) and at.cards(rank, suit)[0] in at.view.unseen
    ),
    "(?<!the )(?:only )?N SUIT (?:is|are) still out": lambda at, n, suit: (
        len(at.out(suit)) == _count(n)
    ),
    "CARDS (?:is|are) still out": lambda at, cards: {*at.cards(cards)} <= {*at.view.unseen},
    "CARDS (?:is|are) the only SUIT still out": lambda at, cards, suit: (
        at.out(suit) == at.cards(cards, suit)
    ),
    "CARDS has gone": lambda at, cards: {*at.cards(cards)} <= {*at.round_.plays},
    "every SUIT still out beats CARD": lambda at, suit, card: at.above(card) == at.out(suit) != [],
    "CARD beats every SUIT still out": lambda at, card, suit: (
        bool(at.out(suit)) and not at.above(f"{card} of {suit}")
    ),
    "(?:nothing beats|nobody can beat) CARD": lambda at, card: not at.above(card),
    "only CARDS can beat CARD": lambda at, cards, card: at.above(card) == at.cards(cards),
    # The trick
    "WHO's RANK": Position.owns,
    "the (first|second|third) trick of SUIT": _is_nth_trick,
    "the trick is clean": lambda at: not at.trick.copas,
    "everyone followed suit": lambda at: (
        [card.suit for card in at.trick.cards] == [at.trick.led] * at.view.players
    ),
    "WHO plays? last": lambda at, who: at.order[-1:] == _seats(who),
    "WHO plays? after you": lambda at, who: at.order[at.order.index(0) + 1 :] == _seats(who),
    # The score
    "WHO ha(?:s|ve) taken N copas?": lambda at, who, n: at.view.copas[SEATS[who]] == _count(n),
    "WHO ha(?:s|ve) taken every copa so far": lambda at, who: (
        at.view.copas[SEATS[who]] == sum(at.view.copas) > 0
    ),
    "WHO ha(?:s|ve) N points": lambda at, who, n: at.sheet.totals[SEATS[who]] == _count(n),
    "N (?:more )?copas? would burst (him|her)": _would_burst,
    "you're winning,": lambda at: at.sheet.totals[0] < min(at.sheet.totals[1:]),
    "this is your bonus round": lambda at: at.sheet.pending == 0,
    # The rules
    "with N players": lambda at, n: at.view.players == _count(n),
    "a suit has N cards": lambda at, n: len(RANKS) == _count(n),
    "all N": lambda at, n: _count(n) == ALL_COPAS,
    "(?:reach|short of|close to) N": lambda at, n: at.sheet.rules.burst_at == _count(n),
    "a single copa costs N points": lambda at, n: _count(n) == PENALTY + 1,
}
GENERAL = re.compile(r"\b(?:make|needs) a void\b(?! in)|\bvoids come\b")  # of nobody's hand


def faults(text: str, at: Position) -> Iterator[str]:
    """Each claim that is false, that the reader could not know, or that no phrasing covers."""
    text = rest = text.lower()
    for phrasing, is_true in PHRASINGS.items():
        pattern = re.sub("[A-Z]+", lambda part: PARTS[part[0]], phrasing)
        for found in re.finditer(rf"\b{pattern}(?!\w)", text):
            if not is_true(at, *found.groups()):
                yield f"false or unknown to the reader: {found[0]}"
            rest = rest[: found.start()] + "_" * len(found[0]) + rest[found.end() :]
    rest = GENERAL.sub("_", rest)
    names = {found.end() for found in CARD_NAME.finditer(rest)}
    for found in UNCHECKED.finditer(rest):
        if found.end() not in names or " " in found[0]:
            yield f"no phrasing covers: {found[0]}"
