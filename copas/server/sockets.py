"""A phone's WebSocket: who may connect, how much they may send, and what ends it."""

import asyncio
import time
from contextlib import suppress
from typing import Final, Literal
from urllib.parse import urlsplit

from starlette.websockets import WebSocket, WebSocketDisconnect

from copas.activities.parts.qr import THIS_DEVICE
from copas.hosts.server import BadRequest, Opening, SeatSession, read_request
from copas.server.limits import Limits
from copas.server.phone import CrowdedTable, Phone
from copas.server.tables import Tables

Reason = Literal["busy", "too-fast", "too-large", "bad-request"]

# The page has words for each reason, in its own language.
_CLOSE_CODES: Final[dict[Reason, int]] = {
    "busy": 1013,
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
        self._allowance, self._counted_at = float(limits.message_burst), time.monotonic()

    async def next(self) -> str:
        limits, message = self._limits, await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text: str | None = message.get("text")
        if text is None:
            raise HangUp("bad-request")
        if len(text.encode()) > limits.message_bytes:
            raise HangUp("too-large")
        now = time.monotonic()
        earned = (now - self._counted_at) * limits.messages_per_second
        self._allowance = min(self._allowance + earned, limits.message_burst) - 1
        self._counted_at = now
        if self._allowance < 0:
            raise HangUp("too-fast")
        return text


async def serve_phone(tables: Tables, socket: WebSocket) -> None:
    if not _is_from_our_page(socket):
        await socket.close()  # before the handshake, so it is a 403
        return
    await socket.accept()
    reason: Reason | None = None
    tables.connections += 1
    try:
        if tables.connections > tables.services.limits.connections:
            raise HangUp("busy")
        await _converse(tables, socket)
    except* HangUp as raised:
        reason = next(each.reason for each in raised.exceptions if isinstance(each, HangUp))
    except* CrowdedTable:
        reason = "busy"
    except* (BadRequest, TimeoutError):
        reason = "bad-request"
    except* WebSocketDisconnect:
        pass
    finally:
        tables.connections -= 1
    if reason:
        with suppress(WebSocketDisconnect):
            await socket.close(_CLOSE_CODES[reason], reason)


async def refuse(socket: WebSocket) -> None:
    await socket.close()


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
    phone = Phone(SeatSession(_for_friends(first.opening, socket, tables.home_host)), tables)
    try:
        await phone.answer(first)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(phone.send_pictures(send))
            tasks.create_task(phone.think())
            while True:
                if (text := await inbox.next()) == _HEARTBEAT:
                    await send(_HEARTBEAT)
                else:
                    # If the phone drops meanwhile, a move that is being stored must still be shown.
                    await _to_the_end(asyncio.create_task(phone.answer(read_request(text))))
    finally:
        phone.leave()


async def _to_the_end(task: asyncio.Task[None]) -> None:
    try:
        await asyncio.shield(task)
    except asyncio.CancelledError:
        await task
        raise


def _is_from_our_page(socket: WebSocket) -> bool:
    origin, host = socket.headers.get("origin", "").lower(), socket.headers.get("host", "").lower()
    return origin in (f"http://{host}", f"https://{host}")


def _for_friends(opening: Opening, socket: WebSocket, home_host: str) -> Opening:
    """A host who sits at the server must not invite friends to "localhost"."""
    if not opening.site.lower().startswith(socket.headers["origin"].lower() + "/"):
        raise BadRequest("the site is not the page's own")
    site = urlsplit(opening.site)
    if not home_host or site.hostname not in THIS_DEVICE:
        return opening
    return opening._replace(site=site._replace(netloc=home_host).geturl())
