"""A typed error for each way to be wrong. Each carries facts, so that callers can word it."""

from typing import Literal

from copas.engine.base import CopasError
from copas.engine.cards import Card, Suit

PlayFault = Literal[
    "round_over", "not_held", "must_follow", "first_trick", "not_broken", "last_resort"
]
DealFault = Literal["players", "seat", "hand_size", "duplicate", "removed_card", "copas", "sweep"]
ScoreFault = Literal["game_over", "length", "count", "total", "seat", "sweep"]
NamesFault = Literal["players", "empty", "long", "duplicate"]


class BadRules(CopasError):
    """A value that no house rule has.

    >>> import copas
    >>> try:
    ...     copas.Rules(burst_at=5)
    ... except BadRules as error:
    ...     print(error.field)
    burst_at
    """

    def __init__(self, field: str, value: object, allowed: str) -> None:
        super().__init__(f"{field} must be {allowed}, not {value!r:.40}")
        self.field = field


class BadDeal(CopasError):
    """Hands, seats or counts that cannot be.

    >>> import copas
    >>> try:
    ...     copas.Trick.of("7H 7H 2S")
    ... except BadDeal as error:
    ...     print(error.fault, error.card)
    duplicate 7H
    """

    def __init__(self, fault: DealFault, message: str, card: Card | None = None) -> None:
        super().__init__(message)
        self.fault = fault
        self.card = card


class BadNotation(CopasError):
    """Text that is not a position or a set of rules.

    >>> import copas
    >>> copas.Round.from_text("1-5S.2S.KH")
    Traceback (most recent call last):
    copas.engine.errors.BadNotation: the leader is missing: add a field such as '-l0'
    """


class BadNames(CopasError):
    """Not 3 to 5 different names of at most 100 characters.

    >>> import copas
    >>> try:
    ...     copas.Scoresheet(["Ana", "Rui", "Ana"])
    ... except BadNames as error:
    ...     print(error.fault, error.name)
    duplicate Ana
    """

    def __init__(self, fault: NamesFault, message: str, name: str = "") -> None:
        super().__init__(message)
        self.fault = fault
        self.name = name


class ImpossibleScore(CopasError):
    """A round that does not add up, or that follows a burst.

    >>> import copas
    >>> try:
    ...     copas.Scoresheet(["Ana", "Rui", "Eva"]).add([3, 3, 3])
    ... except ImpossibleScore as error:
    ...     print(error.fault)
    total
    """

    def __init__(self, fault: ScoreFault, message: str) -> None:
        super().__init__(message)
        self.fault = fault


_PLAY_CAUSES: dict[PlayFault, str] = {
    "round_over": "the round is over",
    "not_held": "the player whose turn it is does not hold it",
    "must_follow": "the player holds the suit led and must follow it",
    "first_trick": "the house rules allow no copa on the first trick",
    "not_broken": "the house rules allow no copa to be led until one has been played",
    "last_resort": "the house rules allow a copa to be led only with nothing else in hand",
}


class IllegalPlay(CopasError):
    """A card that may not be played now.

    >>> import copas
    >>> try:
    ...     copas.Round.from_text("1-5S2D.2SAH.4CKH-l0-p5S").play("AH")
    ... except IllegalPlay as error:
    ...     print(error.fault, error.card, error.led)
    must_follow AH S
    """

    def __init__(self, fault: PlayFault, card: Card, led: Suit | None) -> None:
        super().__init__(f"cannot play {card}: {_PLAY_CAUSES[fault]}")
        self.fault = fault
        self.card = card
        self.led = led
