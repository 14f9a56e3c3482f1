"""One phone at the server: its requests change its table, and it is sent its own pictures."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from copas.activities.together import seating
from copas.activities.together.state import TogetherPage
from copas.activities.together.table import TableRefusal
from copas.activities.together.thinking import having_thought, wanted_thought
from copas.hosts.server import PhoneRequest, SeatSession, digest
from copas.server.room import Room
from copas.server.tables import Tables
from copas.server.thinkers import Asker
from copas.server.visitors import Visitor
from copas.ui.action import Action


class CrowdedTable(Exception):
    pass


class Phone:
    def __init__(self, session: SeatSession, tables: Tables, visitor: Visitor) -> None:
        self._session, self._tables, self._visitor = session, tables, visitor
        self._room: Room | None = None
        self._answered = 0
        self._busy = asyncio.Lock()  # no picture is drawn of a request half done
        self._changed, self._asked = asyncio.Event(), asyncio.Event()

    async def answer(self, request: PhoneRequest) -> None:
        await self._tables.services.visitors.take_turn(self._visitor.address)
        # If the phone drops meanwhile, a move that is being stored must still be shown.
        answering = asyncio.create_task(self._answer(request))
        try:
            await asyncio.shield(answering)
        except asyncio.CancelledError:
            await answering
            raise

    async def send_pictures(self, send: Callable[[str], Awaitable[None]]) -> None:
        """Runs until cancelled. A slow phone holds up only this, and then gets just the latest."""
        sent = ""
        while await self._changed.wait():
            async with self._busy:
                self._changed.clear()
                self._look()
                message = json.dumps({**self._session.frame(), "answered": self._answered})
            if message != sent:
                await send(sent := message)

    async def think(self) -> None:
        """Runs until cancelled."""
        while await self._asked.wait():
            self._asked.clear()
            while thought := wanted_thought(self._session.page):
                asker = Asker(self._visitor.address, digest(self._session.page.token))
                answer = await self._tables.services.thinkers.run(thought.work, asker)
                async with self._busy:
                    self._session.page = having_thought(self._look(), thought, answer)
                self._changed.set()

    def leave(self) -> None:
        if self._room:
            self._room.leave(self._changed.set)
            self._room = None

    async def _answer(self, request: PhoneRequest) -> None:
        async with self._busy:
            self._session.hear(request)
            if request.link is not None:
                await self._go_to(self._session.page.token)
                await self._take_seat_back()
            if request.action:
                await self._act(request.action)
            self._answered = request.number
        self._changed.set()
        self._asked.set()

    def _look(self) -> TogetherPage:
        if room := self._room:
            self._session.page = self._session.page.seeing(room.table, room.attendance)
        table = self._session.page.table
        self._visitor.has_seat = bool(table and table.has_seat_for(self._visitor.key))
        return self._session.page

    async def _go_to(self, token: str) -> None:
        self.leave()
        if token:
            self._room = self._tables.enter(token, self._changed.set, self._visitor)
            if self._room is None:
                raise CrowdedTable
            if fault := await self._room.load():
                self._session.page = replace(self._session.page, problem=fault)

    async def _take_seat_back(self) -> None:
        if room := self._room:
            async with room.lock:
                table = room.table and seating.returned(room.table, self._session.page.key)
                if table and table is not room.table:
                    with suppress(TableRefusal):  # the page then offers it as a button
                        await room.keep(table)

    async def _act(self, action: Action) -> None:
        before = self._look()
        try:
            if self._room and self._room.table:
                await self._act_at(self._room, action)
            else:
                await self._open_table(self._session.after(action))
        except TableRefusal as refusal:
            self._session.page = replace(before, problem=refusal.fault)

    async def _act_at(self, room: Room, action: Action) -> None:
        async with room.lock:
            self._look()
            after = self._session.after(action)
            if room.table and after.table and after.table is not room.table:
                await room.keep(after.table)
            self._session.page = after

    async def _open_table(self, after: TogetherPage) -> None:
        if after.table:
            await self._go_to(after.token)
            assert self._room
            try:
                async with self._room.lock:
                    await self._room.keep(after.table)
            except TableRefusal:
                self.leave()
                raise
        self._session.page = after
