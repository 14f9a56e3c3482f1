"""The forty cards and their order."""

from collections.abc import Iterable
from functools import total_ordering
from operator import attrgetter
from typing import Final, Literal, NoReturn

from copas.engine.base import CopasError, Drawable

Suit = Literal["C", "S", "H", "D"]

RANKS: Final = ("2", "3", "4", "5", "6", "Q", "J", "K", "7", "A")  # low to high
SUITS: Final[tuple[Suit, ...]] = ("C", "S", "H", "D")  # paus, espadas, copas, ouros
COPAS: Final = "H"
ALL_COPAS: Final = len(RANKS)
# The patterns that the cards are printed in. The first is the site's default.
DECKS: Final = ("portuguese", "french", "spanish")


class BadCard(CopasError):
    """Text that is no card.

    >>> Card("8H")
    Traceback (most recent call last):
    copas.engine.cards.BadCard: '8H' is not a card: write a rank (2 3 4 5 6 Q J K 7 A), then ...
    """

    def __init__(self, text: object) -> None:
        super().__init__(
            f"{text!r:.40} is not a card: write a rank (2 3 4 5 6 Q J K 7 A), then a suit (C S H D)"
        )
        self.text = text


@total_ordering
class Card(Drawable):
    """One of the forty cards. Cards sort by suit, then from low to high.

    >>> Card("7H").beats(Card("KH"))
    True
    """

    __slots__ = ("index", "is_copa", "rank", "strength", "suit")

    rank: str  #: Such as `"7"` or `"Q"`.
    suit: Suit  #: `"C"`, `"S"`, `"H"` or `"D"`.
    strength: int  #: 0 for the two, up to 9 for the ace.
    index: int  #: Its place among the forty, in sorted order.
    is_copa: bool

    def __new__(cls, text: "str | Card") -> "Card":
        # Each card exists once, so the default equality is right, and fast.
        if isinstance(text, Card):
            return text
        card = _BY_TEXT.get(text.strip().upper()) if isinstance(text, str) else None
        if card is None:
            raise BadCard(text)
        return card

    def beats(self, other: "Card") -> bool:
        """Whether this card takes a trick that `other` is taking.

        >>> Card("JS").beats(Card("QS")), Card("AH").beats(Card("2S"))
        (True, False)
        """
        return self.suit == other.suit and self.strength > other.strength

    def __lt__(self, other: "Card") -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        # Not the address: a set of cards must come out in the same order on every run.
        return self.index

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[object, ...]:
        return (Card, (str(self),))

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"


def _make_card(suit: Suit, rank: str) -> Card:
    card = object.__new__(Card)
    strength = RANKS.index(rank)
    facts = {
        "rank": rank,
        "suit": suit,
        "strength": strength,
        "index": SUITS.index(suit) * len(RANKS) + strength,
        "is_copa": suit == COPAS,
    }
    for name, value in facts.items():
        object.__setattr__(card, name, value)
    return card


DECK: Final = tuple(_make_card(suit, rank) for suit in SUITS for rank in RANKS)
_BY_TEXT: Final = {str(card): card for card in DECK}
_INDEX: Final = attrgetter("index")

Cards = tuple[Card, ...]
CardsLike = str | Iterable[Card | str]


def read_cards(cards: CardsLike) -> Cards:
    """Cards from a list, or from text such as "7H 2C"."""
    if isinstance(cards, str):
        cards = cards.replace(",", " ").split()
    if not isinstance(cards, Iterable):
        raise BadCard(cards)
    return tuple(Card(card) for card in cards)


def in_order(cards: Iterable[Card]) -> Cards:
    """The cards sorted, faster than `sorted` alone would."""
    return tuple(sorted(cards, key=_INDEX))


def count_copas(cards: Iterable[Card]) -> int:
    return sum(card.is_copa for card in cards)
