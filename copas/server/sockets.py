"""A phone's WebSocket: who may connect, how much they may send, and what ends it."""

import asyncio
from contextlib import suppress
from typing import Final, Literal
from urllib.parse import urlsplit

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from copas.activities.together.invitation import token_in
from copas.hosts.server import BadRequest, Opening, digest, read_request
from copas.server.limits import Limits, TokenBucket, address_of
from copas.server.phone import CrowdedTable, Phone
from copas.server.tables import Tables
from copas.server.visitors import Crowding, Visitor
from copas.server.web import KEEP
from copas.ui.qr import THIS_DEVICE

Reason = Crowding | Literal["no-tables", "too-fast", "too-large", "bad-request"]

# The page has words for each reason, in its own language.
_CLOSE_CODES: Final[dict[Reason, int]] = {
    "server-full": 1013,
    "address-full": 1013,
    "table-full": 1013,
    "no-tables": 1011,
    "too-fast": 1008,
    "too-large": 1009,
    "bad-request": 1008,
}
_HEARTBEAT: Final = ""


class HangUp(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Inbox:
    """A socket's messages, within the limits of size and rate."""

    def __init__(self, socket: WebSocket, limits: Limits) -> None:
        self._socket, self._limits = socket, limits
        self._bucket = TokenBucket(limits.messages_per_second, limits.message_burst)

    async def next(self) -> str:
        limits, message = self._limits, await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text: str | None = message.get("text")
        if text is None:
            raise HangUp("bad-request")
        if len(text.encode()) > limits.message_bytes:
            raise HangUp("too-large")
        if self._bucket.spend():
            raise HangUp("too-fast")
        return text


async def serve_phone(tables: Tables | None, socket: WebSocket) -> None:
    if not _is_from_our_page(socket):
        await socket.close()  # before the handshake, so it is a 403
        return
    await socket.accept()
    reason: Reason | None = None
    try:
        if tables is None:
            raise HangUp("no-tables")
        await _converse(tables, socket)
    except* HangUp as raised:
        reason = next(each.reason for each in raised.exceptions if isinstance(each, HangUp))
    except* CrowdedTable:
        reason = "table-full"
    except* (BadRequest, TimeoutError):
        reason = "bad-request"
    except* WebSocketDisconnect:
        pass
    if reason:
        with suppress(WebSocketDisconnect):
            await socket.close(_CLOSE_CODES[reason], reason)


async def _converse(tables: Tables, socket: WebSocket) -> None:
    async def send(text: str) -> None:
        try:
            await socket.send_text(text)
        except RuntimeError as error:  # Starlette's and uvicorn's word for a socket already closed
            raise WebSocketDisconnect from error

    inbox = Inbox(socket, tables.services.limits)
    async with asyncio.timeout(tables.services.limits.seconds_to_open):
        first = read_request(await inbox.next())
    if first.opening is None:
        raise BadRequest("the first request must open the page")
    opening = _for_friends(first.opening, socket, tables.home_host)
    visitor = Visitor(address_of(socket.client), digest(opening.key))
    visitors = tables.services.visitors
    if crowding := visitors.crowding(visitor.address):
        visitor.has_seat = await tables.has_seat(token_in(first.link or ""), visitor.key)
        if not visitor.has_seat:
            raise HangUp(crowding)

    async def listen() -> None:
        await phone.answer(first)
        tasks.create_task(phone.send_pictures(send))
        tasks.create_task(phone.run_coach())
        while True:
            if (text := await inbox.next()) == _HEARTBEAT:
                await send(_HEARTBEAT)
            else:
                await phone.answer(read_request(text))

    phone = Phone(opening, tables, visitor)
    visitors.admit(visitor)
    socket.state[KEEP](True)
    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(listen())
            raise HangUp(await asyncio.shield(visitor.sent_away))
    finally:
        socket.state[KEEP](False)
        visitors.remove(visitor)
        phone.leave()


def _is_from_our_page(socket: WebSocket) -> bool:
    origin, host = socket.headers.get("origin", "").lower(), socket.headers.get("host", "").lower()
    return origin in (f"http://{host}", f"https://{host}")


def _for_friends(opening: Opening, socket: WebSocket, home_host: str) -> Opening:
    """Checks the page's address, and swaps "localhost" in it for one that friends can reach."""
    if not opening.site.lower().startswith(socket.headers["origin"].lower() + "/"):
        raise BadRequest("the site is not the page's own")
    site = urlsplit(opening.site)
    if not home_host or site.hostname not in THIS_DEVICE:
        return opening
    return msgspec.structs.replace(opening, site=site._replace(netloc=home_host).geturl())
