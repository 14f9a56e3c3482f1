"""Real WebSocket clients that sit at tables and play, as a page does."""

import asyncio
import json
import re
import secrets
import time
from html import unescape

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

from copas.hosts.server import PROTOCOL
from copas.i18n import LANGUAGES

_MOMENT = re.compile(
    r'name="turn_id" value="([^"]*)"|data-action="(?:deal|start)" data-value="([^"]*)"'
)
_LEGAL = re.compile(r'<button class="card(?: marked)?" data-card="(\w+)"')
_ONWARD = re.compile(r'data-action="(deal|start)" data-value="([^"]*)"(?! aria-disabled)')


class BenchPhone:
    def __init__(self, site: str, language: str, address: str) -> None:
        self.address = address  # any of loopback
        self.site, self.language, self.key = site, language, secrets.token_hex(16)
        self.name = secrets.token_hex(4)  # with the same names, tables would share their pictures
        self.html = self.link = ""
        self.turn_id: tuple[int, ...] = ()  # the furthest that this connection has been shown
        self.arrived = 0.0  # when
        self._asked = self._answered = 0
        self._news = asyncio.Event()

    async def connect(self) -> None:
        address, origin = "ws" + self.site[4:] + "tables", Origin(self.site.rstrip("/"))
        self.socket: ClientConnection = await connect(
            address,
            origin=origin,
            proxy=None,
            ping_interval=None,
            open_timeout=60,
            local_addr=(self.address, 0),
        )
        self.turn_id = ()
        self._reading = asyncio.create_task(self._read())
        opening = {"protocol": PROTOCOL, "language": self.language, "key": self.key, "last": ""}
        await self._ask(open={**opening, "site": self.site}, follow=self.link)

    async def act(self, action: str, value: str = "", /, **fields: str) -> None:
        await self._ask(action={"name": action, "value": value, "fields": fields})

    async def follow(self, link: str) -> None:
        await self._ask(follow=link)

    async def move(self) -> None:
        """Plays a card or asks for the next deal, if it can."""
        if " data-turn" in self.html:
            await self.act(
                "play", _LEGAL.findall(self.html)[0], turn_id=".".join(map(str, self.turn_id))
            )
        elif onward := _ONWARD.search(self.html):
            await self.act(onward[1], unescape(onward[2]))

    async def until(self, markup: str) -> None:
        while markup not in self.html:
            await self._next()

    async def reach(self, turn_id: tuple[int, ...]) -> None:
        while self.turn_id < turn_id:
            await self._next()

    async def _ask(self, **request: object) -> None:
        self._asked += 1
        await self.socket.send(json.dumps({**request, "number": self._asked}))
        while self._answered < self._asked:
            await self._next()

    async def _next(self) -> None:
        if self._reading.done():
            raise ConnectionError("the server has gone")
        self._news.clear()
        await self._news.wait()

    async def _read(self) -> None:
        try:
            while True:
                frame = json.loads(await self.socket.recv())
                self.html, self.link = frame["html"], frame["link"]
                self._answered = frame["answered"]
                found = _MOMENT.search(self.html)
                turn_id = tuple(map(int, re.findall(r"\d+", found[0]))) if found else ()
                if turn_id > self.turn_id:
                    self.turn_id, self.arrived = turn_id, time.perf_counter()
                self._news.set()
        except ConnectionClosed:
            self._news.set()


class BenchTable:
    """Four people, in all the languages."""

    def __init__(self, site: str, address: str) -> None:
        codes = (LANGUAGES[n % len(LANGUAGES)].code for n in range(4))
        self.phones = [BenchPhone(site, code, address) for code in codes]

    async def open(self, **settings: str) -> None:
        host, *friends = self.phones
        await host.connect()
        await host.act("host", name=host.name)
        for friend in friends:
            friend.link = host.link
            await friend.connect()
            await friend.act("join", name=friend.name)
        await host.act("set", **settings)
        await host.act("start", "0")
        await self._settle(host)

    @property
    def turn_id(self) -> tuple[int, ...]:
        return max(phone.turn_id for phone in self.phones)

    async def move(self) -> float | None:
        """Seconds from sending a card until all four show it. None between rounds."""
        mover = next((phone for phone in self.phones if " data-turn" in phone.html), None)
        if mover is None:
            for phone in self.phones:
                if " data-turn" not in phone.html:
                    await phone.move()
                    await self._settle(phone)
            return None
        before, sent = mover.turn_id, time.perf_counter()
        await mover.move()
        assert mover.turn_id > before, "the server refused a legal card"
        await self._settle(mover)
        return max(phone.arrived for phone in self.phones) - sent

    async def _settle(self, mover: BenchPhone) -> None:
        for phone in self.phones:
            await phone.reach(mover.turn_id)
