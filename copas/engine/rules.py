"""The house rules. The fields of `Rules` are the one list of its switches."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Final, Literal

from copas.engine.errors import BadRules

Setting = str | bool | int
Concern = Literal["seating", "legality", "scoring"]

BURST_RANGE: Final = range(11, 202)


@dataclass(frozen=True)
class Switch:
    concern: Concern
    standard: Setting
    words: Mapping[Setting, str]  # the notation of each other value; stored, so it never changes

    @property
    def is_number(self) -> bool:
        """A form has a field to type a number in, and radio buttons for any other switch."""
        return type(self.standard) is int

    @property
    def values(self) -> tuple[Setting, ...]:
        """In the order that a form offers them."""
        values = (self.standard, *self.words)
        return tuple(sorted(values)) if self.is_number else values

    def check(self, name: str, value: object) -> None:
        # True equals 1, but neither stands for the other here.
        is_kind = type(value) is type(self.standard) or isinstance(value, str)
        if is_kind and (value == self.standard or value in self.words):
            return
        if self.is_number:
            raise BadRules(
                name, value, f"a whole number from {self.values[0]} to {self.values[-1]}"
            )
        raise BadRules(name, value, " or ".join(map(repr, self.values)))


def switch(concern: Concern, standard: Setting, words: Mapping[Any, str]) -> Any:
    others = {value: word for value, word in words.items() if value != standard}
    return field(default=standard, metadata={"switch": Switch(concern, standard, others)})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How a table plays. `Rules()` is the standard game.

    >>> Rules().burst_at, Rules(direction="clockwise").direction
    (51, 'clockwise')
    >>> Rules(all_ten="double")
    Traceback (most recent call last):
    copas.engine.errors.BadRules: all_ten must be 'bonus_round' or 'plain' or 'others_pay', not ...
    """

    #: The total that ends the game, from 11 to 201.
    burst_at: int = switch("scoring", 51, {limit: f"b{limit}" for limit in BURST_RANGE})
    #: Or `"clockwise"`. Seat numbers stay in playing order.
    direction: Literal["anticlockwise", "clockwise"] = switch(
        "seating", "anticlockwise", {"clockwise": "cw"}
    )
    #: When a copa may be led: also `"once_broken"` or `"last_resort"`.
    copas_lead: Literal["any_time", "once_broken", "last_resort"] = switch(
        "legality", "any_time", {"once_broken": "broken", "last_resort": "last"}
    )
    #: Whether a copa may be discarded or led on the first trick.
    first_trick_copas: bool = switch("legality", True, {False: "safe"})
    #: What all ten copas bring: also `"plain"` (10 points) or `"others_pay"`.
    all_ten: Literal["bonus_round", "plain", "others_pay"] = switch(
        "scoring", "bonus_round", {"plain": "plain", "others_pay": "pay"}
    )
    #: Whether taking every trick costs each other player 10 points.
    sweep: bool = switch("scoring", True, {False: "nosweep"})

    def __post_init__(self) -> None:
        for name, each in SWITCHES.items():
            each.check(name, getattr(self, name))


SWITCHES: Final[Mapping[str, Switch]] = {
    each.name: each.metadata["switch"] for each in fields(Rules)
}
STANDARD: Final = Rules()


def switches_of(concern: Concern) -> tuple[str, ...]:
    return tuple(name for name, each in SWITCHES.items() if each.concern == concern)


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise BadRules("rules", rules, "a Rules")
