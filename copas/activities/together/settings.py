"""What the host chooses for a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from copas.engine.position import check_player_count
from copas.game.game import SHORT_BURST_AT, checked_level, without_short_limit
from copas.game.table import PACES
from copas.records.rule_set import RuleSet
from copas.ui.switches import chosen_switches


@dataclass(frozen=True)
class TableSettings:
    seats: int = 4
    rule_set: RuleSet = field(default_factory=RuleSet)
    short: bool = False
    level: str = "steady"
    speed: str = "normal"
    open_hands: bool = False  # in the first round
    undo: bool = False
    hints: bool = False

    def __post_init__(self) -> None:
        check_player_count(self.seats)
        checked_level(self.level)
        if self.speed not in PACES:
            raise ValueError(f"{self.speed!r:.40} is not a speed")

    @property
    def has_short_limit(self) -> bool:
        """Then the house rules' own limit is not in force."""
        return self.short and self.rule_set.rules.burst_at >= SHORT_BURST_AT

    @property
    def rules_in_force(self) -> RuleSet:
        if not self.has_short_limit:
            return self.rule_set
        return replace(self.rule_set, rules=without_short_limit(self.rule_set.rules))

    def edited(self, fields: Mapping[str, str], *, started: bool) -> "TableSettings":
        """After the host's form. Raises ValueError for a value that it does not offer."""
        edited = replace(
            self,
            speed=fields.get("speed", self.speed),
            # Hands that were dealt closed stay closed.
            open_hands="open_hands" in fields and (self.open_hands or not started),
            undo="undo" in fields,
            hints="hints" in fields,
        )
        if started:
            return edited
        old = self.rule_set
        limit = int(fields.get("burst_at", old.rules.burst_at))
        rules = replace(old.rules, burst_at=limit, **chosen_switches(fields))
        return replace(
            edited,
            seats=int(fields.get("seats", self.seats)),
            rule_set=old if rules == old.rules else RuleSet(rules, own=old.own),
            short=fields.get("length") == "short",
            level=fields.get("level", self.level),
        )
