"""One phone's own state, and that state beside the table's, for one action or one picture."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from copas.activities.together.invitation import token_in
from copas.activities.together.table import Attendance, Person, SeatNews, SharedTable, TableFault
from copas.game.controller import Controller, SeatState
from copas.records.rule_set import RuleSet


@dataclass(frozen=True)
class PhoneState:
    """It holds nothing of a round in play but what the coach has told this phone."""

    site: str = ""
    key: str = ""
    last_token: str = ""  # of the table where this phone was last
    rule_set: RuleSet = field(default_factory=RuleSet)  # for a table that they open
    token: str = ""
    bad_link: str = ""
    own: SeatState = field(default_factory=SeatState)
    turn_id: str = ""  # the table's, when this phone last saw it
    shows_more: bool = False
    is_leaving: bool = False  # and has yet to say that they mean it
    past_game: int | None = None  # the one on show
    news_read: tuple[SeatNews, ...] = ()
    host: str = ""  # the key of the host, when this phone last saw one
    has_new_host: bool = False  # until that news is read
    problem: TableFault | None = None

    def following(self, link: str) -> "PhoneState":
        token = token_in(link)
        bad_link = "" if token else link
        return PhoneState(self.site, self.key, self.last_token, self.rule_set, token, bad_link)

    def at_the_table(self) -> "PhoneState":
        """With no other screen in front of it."""
        return replace(self, own=SeatState(), shows_more=False, is_leaving=False, past_game=None)

    def having_read(self, table: SharedTable) -> "PhoneState":
        return replace(self, news_read=table.all_news, has_new_host=False)

    def seeing(self, table: SharedTable | None, attendance: Attendance) -> "PhoneState":
        host = table.host(attendance) if table else None
        if host is None or host.key == self.host:
            return self._without_outdated(table)
        return replace(self, host=host.key, has_new_host=bool(self.host))._without_outdated(table)

    def _without_outdated(self, table: SharedTable | None) -> "PhoneState":
        """A hint or a refusal lasts until the next card."""
        if table is None:
            return self.at_the_table()
        if table.game is None:
            return replace(self, own=SeatState(), shows_more=False)
        if table.turn_id == self.turn_id:
            return self
        own = self.own
        has_trick = own.message == "last_trick" and table.game.round_.tricks
        lasts = own.retry or has_trick or own.message == "rules"
        own = own if lasts else replace(own, message=None)
        return replace(self, own=own, turn_id=table.turn_id)


@dataclass(frozen=True)
class TogetherPage:
    """Made afresh for each action and each picture, and never kept."""

    phone: PhoneState
    table: SharedTable | None = None
    attendance: Attendance = field(default_factory=Attendance)

    @cached_property
    def controller(self) -> Controller | None:
        table = self.table.in_play(self.attendance) if self.table else None
        if table and self.is_new:
            table = replace(table, hints=True)
        return Controller(table, self.seat, self.phone.own) if table else None

    @property
    def key(self) -> str:
        return self.phone.key

    @property
    def is_member(self) -> bool:
        return bool(self.table and self.table.person(self.key))

    @property
    def is_new(self) -> bool:
        me = self.table.person(self.key) if self.table else None
        return me is not None and me.is_new

    @property
    def seat(self) -> int | None:
        return self.table.seat_of(self.key) if self.table else None

    @property
    def is_host(self) -> bool:
        host = self.table.host(self.attendance) if self.table else None
        return host is not None and host.key == self.key

    @property
    def is_deserted(self) -> bool:
        """A game waits for players who are all away, and this phone cannot move it on."""
        table = self.table
        if table is None or table.game is None or table.has_seat_for(self.key):
            return False
        return bool(table.seated) and table.host(self.attendance) is None

    @property
    def is_turn(self) -> bool:
        """At the real table, whatever this phone is showing."""
        return bool(self.controller and Controller(self.controller.table, self.seat).may_play)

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
