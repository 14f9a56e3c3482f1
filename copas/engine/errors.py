"""A typed error for each way to be wrong. Each carries facts, so that callers can word it."""

from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from copas.engine.cards import Card, Suit

PlayFault = Literal[
    "round_over", "not_held", "must_follow", "first_trick", "not_broken", "last_resort"
]
DealFault = Literal["players", "seat", "hand_size", "duplicate", "removed_card", "copas", "sweep"]
ScoreFault = Literal["game_over", "length", "count", "total", "seat", "sweep"]
NamesFault = Literal["players", "empty", "long", "duplicate"]


class CopasError(ValueError):
    """Base of all the engine's errors. The message is for programmers, in English."""

    def __reduce__(self) -> tuple[object, ...]:
        # The default would call __init__ without the facts, and so break process pools.
        return (type(self).__new__, (type(self), *self.args), vars(self))


class BadCard(CopasError):
    def __init__(self, text: object) -> None:
        super().__init__(
            f"{text!r:.40} is not a card: write a rank (2 3 4 5 6 Q J K 7 A), then a suit (C S H D)"
        )
        self.text = text


class BadRules(CopasError):
    def __init__(self, field: str, value: object, allowed: str) -> None:
        super().__init__(f"{field} must be {allowed}, not {value!r:.40}")
        self.field = field


class BadDeal(CopasError):
    def __init__(self, fault: DealFault, message: str, card: "Card | None" = None) -> None:
        super().__init__(message)
        self.fault = fault
        self.card = card


class BadNotation(CopasError):
    """Text that is not a position or a set of rules."""


class BadNames(CopasError):
    def __init__(self, fault: NamesFault, message: str, name: str = "") -> None:
        super().__init__(message)
        self.fault = fault
        self.name = name


class ImpossibleScore(CopasError):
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
    def __init__(self, fault: PlayFault, card: "Card", led: "Suit | None") -> None:
        super().__init__(f"cannot play {card}: {_PLAY_CAUSES[fault]}")
        self.fault = fault
        self.card = card
        self.led = led
