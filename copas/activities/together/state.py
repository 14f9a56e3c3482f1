"""Everything that one phone's page knows."""

from dataclasses import dataclass, field, replace

from copas.activities.parts.rule_set import RuleSet
from copas.activities.seated.table import Aside
from copas.activities.together.table import Attendance, SharedTable, TableFault
from copas.game.review import Review


@dataclass(frozen=True)
class TogetherPage:
    site: str
    key: str
    chance: int  # the server renews it for each action
    rule_set: RuleSet  # the reader's own, for a table that they open
    last_token: str = ""  # of the table where this phone was last
    token: str = ""
    bad_link: str = ""
    table: SharedTable | None = None
    attendance: Attendance = field(default_factory=Attendance)
    shows_more: bool = False
    review: Review | None = None
    aside: Aside = None
    problem: TableFault | None = None

    @property
    def is_member(self) -> bool:
        return bool(self.table and self.table.person(self.key))

    @property
    def seat(self) -> int | None:
        return self.table.seat_of(self.key) if self.table else None

    @property
    def is_host(self) -> bool:
        host = self.table.host(self.attendance) if self.table else None
        return host is not None and host.key == self.key

    @property
    def is_turn(self) -> bool:
        game = self.table.game if self.table else None
        return game is not None and not game.round_.is_over and game.round_.turn == self.seat

    def seeing(self, table: SharedTable | None, attendance: Attendance) -> "TogetherPage":
        """At the table as it now is. A hint or a refusal lasts until the next card."""
        if self.aside == "last_trick":
            lasts = bool(table and table.game and table.game.round_.tricks)
        else:
            lasts = bool(table and self.table and self.table.moment == table.moment)
        aside = self.aside if lasts else None
        seen = replace(self, table=table, attendance=attendance, aside=aside)
        return seen if table and table.game else replace(seen, shows_more=False, review=None)
