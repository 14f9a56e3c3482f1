"""Every shared table of one server: their database, and a room for each that is in use."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from copas.hosts.server import digest
from copas.server.database import TableDatabase
from copas.server.limits import Limits
from copas.server.room import Room, Services
from copas.server.visitors import Visitor, Visitors
from copas.server.workers import WorkerPool

_SWEEP_SECONDS: Final = 3600
_MOST_TABS: Final = 3  # a phone that has lost its signal leaves its old connection behind


class Tables:
    def __init__(self, services: Services, home_host: str) -> None:
        self.services = services
        self.home_host = home_host  # this machine as phones reach it, if they can
        self._rooms: dict[str, Room] = {}
        self._running: set[asyncio.Task[None]] = set()

    def enter(self, token: str, redraw: Callable[[], None], visitor: Visitor) -> Room | None:
        """The room, yet to be loaded. None if it has all the connections that it may."""
        table_id = digest(token)
        room = self._rooms.get(table_id)
        if room is None:
            room = self._rooms[table_id] = Room(table_id, self.services)
            task = asyncio.create_task(self._run(table_id, room))
            self._running.add(task)
            task.add_done_callback(self._running.discard)
        # Visitors who have not joined must not keep a player from coming back.
        table, key = room.table, visitor.key
        is_known = table and (table.person(key) or table.has_seat_for(key))
        has_place = is_known and sum(each.key == key for each in room.phones.values()) < _MOST_TABS
        if len(room.phones) >= self.services.limits.phones_per_table and not has_place:
            return None
        room.enter(redraw, visitor)
        return room

    async def has_seat(self, token: str, key: str) -> bool:
        if not token:
            return False
        room = self._rooms.get(digest(token)) or Room(digest(token), self.services)
        await room.read_once()
        return bool(room.table and room.table.has_seat_for(key))

    async def forget_idle_tables(self) -> None:
        """Runs until cancelled."""
        while True:
            with suppress(sqlite3.Error):  # a full disk is reported when a move meets it
                await self.services.database.forget_idle()
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _run(self, table_id: str, room: Room) -> None:
        try:
            await room.run()
        finally:
            del self._rooms[table_id]


@contextmanager
def open_tables(data: Path, limits: Limits | None = None, home_host: str = "") -> Iterator[Tables]:
    """Raises `UnusableDatabase`."""
    limits = limits or Limits()
    with closing(TableDatabase(data)) as database, closing(WorkerPool()) as workers:
        yield Tables(Services(database, workers, Visitors(limits), limits), home_host)
