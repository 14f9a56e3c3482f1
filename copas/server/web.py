"""uvicorn, extended to drop idle connections when there are too many."""

import asyncio
import socket
from collections.abc import Callable
from functools import partial
from typing import Any, Final

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from copas.server.limits import Limits, address_of

LARGEST_MESSAGE: Final = 16 * 1024  # refused unread; a page explains the lower one in `Limits`
LARGEST_HEADERS: Final = 128 * 1024  # other sites on the same domain may set many cookies
PING_SECONDS: Final = 5  # how soon a phone that has gone silent is seen to be away
# asyncio accepts this many before any is counted, and must not run out of files meanwhile.
ACCEPTED_AT_ONCE: Final = 8
LISTEN_QUEUE: Final = 2048
KEEP: Final = "keep"  # in a WebSocket's state: call it with True, and it is not dropped for room


class Connections:
    """Past the limit, the address with the most spare connections loses its least useful one."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._spare: dict[str, dict[asyncio.Transport, Callable[[], bool]]] = {}
        self._addresses: dict[asyncio.Transport, str] = {}

    def add(self, transport: asyncio.Transport, is_sending: Callable[[], bool]) -> None:
        self._addresses[transport] = address_of(transport.get_extra_info("peername"))
        self._spare.setdefault(self._addresses[transport], {})[transport] = is_sending
        if len(self._addresses) > self._most:
            crowd = max(self._spare.values(), key=len)
            idle = (
                each for each, is_busy in crowd.items() if each is not transport and not is_busy()
            )
            dropped = next(idle, next(iter(crowd)))
            self.remove(dropped)
            dropped.abort()

    def keep(self, transport: asyncio.Transport, kept: bool) -> None:
        if (address := self._addresses.get(transport)) is None:
            return
        crowd = self._spare.setdefault(address, {})
        crowd[transport] = lambda: False
        if kept:
            del crowd[transport]
        if not crowd:
            del self._spare[address]

    def remove(self, transport: asyncio.Transport) -> None:
        self.keep(transport, True)
        self._addresses.pop(transport, None)

    def abort_all(self) -> None:
        for transport in list(self._addresses):
            transport.abort()


class PageConnection(H11Protocol):
    """An HTTP connection that closes if a request is slow to come. uvicorn would wait for ever."""

    def __init__(self, connections: Connections, limits: Limits, **options: Any) -> None:
        super().__init__(**options)
        self._connections, self._patience = connections, limits.seconds_to_open
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_request()
        self._connections.add(transport, self._is_sending)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        self._connections.remove(self.transport)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        before = self.cycle
        self._expect_request()
        super().data_received(data)
        if self.cycle is not before or self._is_sending():
            self._stop_expecting()

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._stop_expecting()
        # We set no cookie, and `websockets` refuses a line of over 8 kB.
        self.headers = [header for header in self.headers if header[0] != b"cookie"]
        super().handle_websocket_upgrade(event)

    def _is_sending(self) -> bool:
        return bool(self.cycle and not self.cycle.response_complete)

    def _expect_request(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(
            self._patience, self.transport.close
        )

    def _stop_expecting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None


class PhoneConnection(WebSocketsSansIOProtocol):
    def __init__(self, connections: Connections, **options: Any) -> None:
        super().__init__(**options)
        self._connections = connections
        # uvicorn's own settings take three times as long, for more bytes.
        self.conn.available_extensions = [
            ServerPerMessageDeflateFactory(
                server_max_window_bits=13,  # so that a picture can refer to the one before
                client_max_window_bits=10,
                compress_settings={"level": 1, "memLevel": 5},
            )
        ]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, KEEP: partial(self._connections.keep, self.transport)}

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.remove(self.transport)
        super().connection_lost(exc)


class WebServer(uvicorn.Server):
    """Prints only errors, which leaves the site's address in view, and stops at once."""

    def __init__(self, app: ASGIApp, limits: Limits | None = None) -> None:
        limits = limits or Limits()
        self._connections = Connections(limits.connections)
        pages: Any = partial(PageConnection, self._connections, limits)
        phones: Any = partial(PhoneConnection, self._connections)
        super().__init__(
            uvicorn.Config(
                app,
                http=pages,
                ws=phones,
                backlog=ACCEPTED_AT_ONCE,
                h11_max_incomplete_event_size=LARGEST_HEADERS,
                log_level="error",
                timeout_keep_alive=120,
                timeout_graceful_shutdown=2,
                ws_max_size=LARGEST_MESSAGE,
                ws_ping_interval=PING_SECONDS,
                ws_ping_timeout=2 * PING_SECONDS,
            )
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(LISTEN_QUEUE)  # asyncio has cut it to the backlog

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn would wait for every download, even that of a phone that has left the room.
        self._connections.abort_all()
        await super().shutdown(sockets)
