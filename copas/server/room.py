"""A table while phones are at it: who is there, its bots' turns, and storing before showing."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Final, NamedTuple

from copas.activities.seated.table import PACES
from copas.activities.together import turns
from copas.activities.together.saving import read_table, write_table
from copas.activities.together.table import Attendance, SharedTable, TableRefusal
from copas.game.game import Game
from copas.game.moves import Move
from copas.server.database import TableDatabase
from copas.server.limits import Limits
from copas.server.thinkers import Thinkers

_RETRY_SECONDS: Final = 1.0  # after a bot's card could not be stored
_log = logging.getLogger("copas.tables")


class Services(NamedTuple):
    database: TableDatabase
    experts: Thinkers
    coaches: Thinkers  # apart, so that no hint waits for another table's bot
    limits: Limits


class Room:
    """Hold `lock` from reading `table` to `keep`ing the next one."""

    def __init__(self, table_id: str, services: Services) -> None:
        self.table: SharedTable | None = None
        self.attendance = Attendance()
        self.lock = asyncio.Lock()
        self.phones: dict[Callable[[], None], str] = {}  # how to have each redrawn, and its key
        self._id, self._services = table_id, services
        self._revision = 0
        self._is_loaded = False
        self._wake = asyncio.Event()
        self._quiet_since = 0.0
        self._departures: dict[str, asyncio.TimerHandle] = {}

    async def load(self) -> None:
        async with self.lock:
            if not self._is_loaded:
                await self._read()
                # After a restart the phones come back in any order.
                for person in self.table.people if self.table else ():
                    self._hold_place(person.key)
                self._is_loaded = True
        self._count_heads()

    def enter(self, redraw: Callable[[], None], key: str) -> None:
        self.phones[redraw] = key

    def leave(self, redraw: Callable[[], None]) -> None:
        key = self.phones.pop(redraw)
        if self.table and self.table.person(key):
            self._hold_place(key)
        self._count_heads()
        self._wake.set()

    async def keep(self, table: SharedTable) -> None:
        """Store it, and only then show it. If it cannot, it raises `TableRefusal`."""
        try:
            await self._write(table)
        except sqlite3.Error as error:
            if not self.attendance.stalled:
                _log.error("A move was refused, because it could not be stored: %s", error)
            raise TableRefusal("not_saved") from error
        before, self.table = self.table, table
        self._revision += 1
        lingering = self.attendance.lingering
        if before is None or before.moment != table.moment:
            lingering = bool(table.game and table.game.ends_a_trick) and table.took_back is None
            self._quiet_since = asyncio.get_running_loop().time()
        self._show(replace(self.attendance, lingering=lingering, stalled=False))
        self._wake.set()

    async def run(self) -> None:
        """Gathers tricks and plays the bots' cards, until the last phone has gone."""
        while self.phones:
            self._wake.clear()
            due = self._due()
            if due is None or due > asyncio.get_running_loop().time():
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(due):
                        await self._wake.wait()
            elif self.attendance.lingering:
                self._quiet_since = asyncio.get_running_loop().time()
                self._show(replace(self.attendance, lingering=False))
            elif self.table and self.table.game:
                await self._play_bots_card(self.table.game)
        for departure in self._departures.values():
            departure.cancel()

    def _due(self) -> float | None:
        table = self.table
        if not (table and table.game):
            return None
        before_card, before_gathering = PACES[table.settings.speed]
        if self.attendance.lingering:
            return self._quiet_since + before_gathering / 1000
        return self._quiet_since + before_card / 1000 if table.game.is_bots_turn else None

    async def _play_bots_card(self, game: Game) -> None:
        move = await self._bots_move(game)
        async with self.lock:
            if self.table and self.table.game is game:
                try:
                    await self.keep(turns.played(self.table, game, move))
                except TableRefusal:
                    self._quiet_since = asyncio.get_running_loop().time() + _RETRY_SECONDS
                    self._show(replace(self.attendance, stalled=True))

    async def _bots_move(self, game: Game) -> Move:
        if game.levels[game.round_.turn] != "expert":
            return game.bot_move()
        try:
            return await self._services.experts.run(game.bot_move)
        except (OSError, BrokenExecutor) as error:
            _log.error("A steady bot played for an expert, which had no process: %s", error)
            return game.bot_move("steady")

    async def _read(self) -> None:
        stored = await self._services.database.read(self._id)
        try:
            self.table = read_table(stored.state) if stored else None
        except (ValueError, TypeError, LookupError) as error:
            # Not the error's text, which may hold cards.
            _log.error("A table is damaged, and is left as it is: %s", type(error).__name__)
            self.table = None
        self._revision = stored.revision if stored else 0
        self._quiet_since = asyncio.get_running_loop().time()
        self._wake.set()

    async def _write(self, table: SharedTable) -> None:
        database, limits = self._services.database, self._services.limits
        in_use = table.game and table.people
        seconds = limits.seconds_kept if in_use else limits.seconds_kept_without_game
        state = write_table(table)
        if not self._revision:
            if not await database.add(self._id, state, seconds, most=limits.tables):
                raise TableRefusal("too_many_tables")
        elif not await database.update(self._id, self._revision, state, seconds):
            await self._read()
            self._show(Attendance(self.attendance.present, self.attendance.just_left))
            raise TableRefusal("moved_on")

    def _hold_place(self, key: str) -> None:
        def release() -> None:
            del self._departures[key]
            self._count_heads()

        if earlier := self._departures.get(key):
            earlier.cancel()
        patience = self._services.limits.seconds_as_host
        self._departures[key] = asyncio.get_running_loop().call_later(patience, release)

    def _count_heads(self) -> None:
        present, just_left = frozenset(self.phones.values()), frozenset(self._departures)
        attendance = replace(self.attendance, present=present, just_left=just_left - present)
        if attendance != self.attendance:
            self._show(attendance)

    def _show(self, attendance: Attendance) -> None:
        self.attendance = attendance
        for redraw in self.phones:
            redraw()
