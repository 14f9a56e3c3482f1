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
from copas.server.thinkers import Thinkers

_SWEEP_SECONDS: Final = 3600


class Tables:
    def __init__(self, services: Services, home_host: str) -> None:
        self.services = services
        self.home_host = home_host  # this machine as phones reach it, if they can
        self.connections = 0
        self._rooms: dict[str, Room] = {}
        self._running: set[asyncio.Task[None]] = set()

    def enter(self, token: str, redraw: Callable[[], None], key: str) -> Room | None:
        """The room, yet to be loaded. None if it has all the connections that it may."""
        table_id = digest(token)
        room = self._rooms.get(table_id)
        if room is None:
            room = self._rooms[table_id] = Room(table_id, self.services)
            task = asyncio.create_task(self._run(table_id, room))
            self._running.add(task)
            task.add_done_callback(self._running.discard)
        # Visitors at the door must not keep a player from coming back.
        has_place = room.table and room.table.person(key) and key not in room.phones.values()
        if len(room.phones) >= self.services.limits.connections_per_table and not has_place:
            return None
        room.enter(redraw, key)
        return room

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
    with (
        closing(TableDatabase(data)) as database,
        closing(Thinkers()) as experts,
        closing(Thinkers()) as coaches,
    ):
        yield Tables(Services(database, experts, coaches, limits or Limits()), home_host)
