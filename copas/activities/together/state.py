"""Everything that one phone's page knows."""

from dataclasses import dataclass, field, replace

from copas.activities.together.table import Attendance, Person, SeatNews, SharedTable, TableFault
from copas.game.review import Review
from copas.records.rule_set import RuleSet
from copas.ui.game.board import TableMessage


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
    past_game: int | None = None  # the one on show
    news_read: tuple[SeatNews, ...] = ()
    aside: TableMessage = None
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
        if game is None or game.round_.is_over or game.is_bots_turn:
            return False
        return game.round_.turn == self.seat

    @property
    def replaceable(self) -> list[Person]:
        """The other players who are away, or have kept the table waiting for a card."""
        table = self.table
        if table is None:
            return []
        is_in_play = table.game and not table.game.round_.is_over
        idle = table.idle(self.attendance) if is_in_play else []
        others = (person for person in table.players if person.key != self.key)
        return [each for each in others if each.key not in self.attendance.present or each in idle]

    @property
    def absent_behind_bots(self) -> list[Person]:
        seated = self.table.seated if self.table else ()
        return [one for one in seated if one.stood_in and one.key not in self.attendance.present]

    def at_the_table(self) -> "TogetherPage":
        """With no other screen in front of it."""
        return replace(self, shows_more=False, review=None, past_game=None)

    def seeing(self, table: SharedTable | None, attendance: Attendance) -> "TogetherPage":
        """At the table as it now is. A hint or a refusal lasts until the next card."""
        if self.aside == "last_trick":
            lasts = bool(table and table.game and table.game.round_.tricks)
        else:
            lasts = bool(table and self.table and self.table.turn_id == table.turn_id)
        aside = self.aside if lasts else None
        seen = replace(self, table=table, attendance=attendance, aside=aside)
        if table and table.game:
            return seen
        return replace(seen, shows_more=False, review=None) if table else seen.at_the_table()
