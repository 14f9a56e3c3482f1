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
    r'name="moment" value="([^"]*)"|data-action="(?:deal|start)" data-value="([^"]*)"'
)
_LEGAL = re.compile(r'<button class="card" data-card="(\w+)"')
_ONWARD = re.compile(r'data-action="(deal|start)" data-value="([^"]*)"(?! aria-disabled)')


class BenchPhone:
    def __init__(self, site: str, language: str) -> None:
        self.site, self.language, self.key = site, language, secrets.token_hex(16)
        self.name = secrets.token_hex(4)  # with the same names, tables would share their pictures
        self.html = self.link = ""
        self.moment: tuple[int, ...] = ()  # the furthest that this connection has been shown
        self.arrived = 0.0  # when
        self._asked = self._answered = 0
        self._news = asyncio.Event()

    async def connect(self) -> None:
        address, origin = "ws" + self.site[4:] + "tables", Origin(self.site.rstrip("/"))
        self.socket: ClientConnection = await connect(
            address, origin=origin, proxy=None, ping_interval=None, open_timeout=60
        )
        self.moment = ()
        self._reading = asyncio.create_task(self._read())
        opening = {"protocol": PROTOCOL, "language": self.language, "key": self.key, "last": ""}
        await self._ask(open={**opening, "site": self.site}, follow=self.link)

    async def act(self, action: str, value: str = "", /, **fields: str) -> None:
        await self._ask(action={"name": action, "value": value, "fields": fields})

    async def reach(self, moment: tuple[int, ...]) -> None:
        while self.moment < moment:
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
                moment = tuple(map(int, re.findall(r"\d+", found[0]))) if found else ()
                if moment > self.moment:
                    self.moment, self.arrived = moment, time.perf_counter()
                self._news.set()
        except ConnectionClosed:
            self._news.set()


class BenchTable:
    """Four people, in all the languages."""

    def __init__(self, site: str) -> None:
        self.phones = [BenchPhone(site, LANGUAGES[n % len(LANGUAGES)].code) for n in range(4)]

    async def open(self) -> None:
        host, *friends = self.phones
        await host.connect()
        await host.act("host", name=host.name)
        for friend in friends:
            friend.link = host.link
            await friend.connect()
            await friend.act("join", name=friend.name)
        await host.act("start", "0")
        await self._settle(host)

    @property
    def moment(self) -> tuple[int, ...]:
        return max(phone.moment for phone in self.phones)

    async def move(self) -> float | None:
        """Seconds from sending a card until all four show it. None between rounds."""
        mover = next((phone for phone in self.phones if " data-turn" in phone.html), None)
        if mover is None:
            for phone in self.phones:
                if onward := _ONWARD.search(phone.html):
                    await phone.act(onward[1], unescape(onward[2]))
                    await self._settle(phone)
            return None
        before, card = mover.moment, _LEGAL.findall(mover.html)[0]
        sent = time.perf_counter()
        await mover.act("play", card, moment=".".join(map(str, before)))
        assert mover.moment > before, "the server refused a legal card"
        await self._settle(mover)
        return max(phone.arrived for phone in self.phones) - sent

    async def _settle(self, mover: BenchPhone) -> None:
        for phone in self.phones:
            await phone.reach(mover.moment)
