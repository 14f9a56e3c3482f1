"""The house-rule switches."""

from dataclasses import dataclass
from typing import Final, Literal, get_args

from copas.engine.errors import BadRules

Direction = Literal["anticlockwise", "clockwise"]
CopasLead = Literal["any_time", "once_broken", "last_resort"]
AllTen = Literal["bonus_round", "plain", "others_pay"]

BURST_RANGE: Final = range(11, 202)
# Every field but `burst_at`, with its default first.
CHOICES: Final[dict[str, tuple[str | bool, ...]]] = {
    "direction": get_args(Direction),
    "copas_lead": get_args(CopasLead),
    "first_trick_copas": (True, False),
    "all_ten": get_args(AllTen),
    "sweep": (True, False),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How a table plays. `Rules()` is the standard game."""

    burst_at: int = 51
    direction: Direction = "anticlockwise"
    copas_lead: CopasLead = "any_time"
    first_trick_copas: bool = True
    all_ten: AllTen = "bonus_round"
    sweep: bool = True

    def __post_init__(self) -> None:
        if type(self.burst_at) is not int or self.burst_at not in BURST_RANGE:
            allowed = f"a whole number from {BURST_RANGE[0]} to {BURST_RANGE[-1]}"
            raise BadRules("burst_at", self.burst_at, allowed)
        for field, choices in CHOICES.items():
            value = getattr(self, field)
            if not isinstance(value, type(choices[0])) or value not in choices:
                raise BadRules(field, value, " or ".join(map(repr, choices)))


STANDARD: Final = Rules()


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise BadRules("rules", rules, "a Rules")
