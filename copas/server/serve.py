"""`copas serve`: build, say where the site is, and serve it until interrupted."""

import asyncio
import gc
import ipaddress
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import platformdirs
import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from copas.server.app import application
from copas.server.database import UnusableDatabase
from copas.server.listening import LOOPBACK, announce, bound_socket, listen, network_addresses
from copas.server.tables import Tables, open_tables
from copas.site import BuildError
from copas.site.cache import Cache
from copas.site.pipeline import build, terminal_report

LARGEST_FRAME = 16 * 1024  # refused unread; `Limits` has the lower limit that a page explains
PING_SECONDS = 5  # how soon a phone that has gone silent is seen to be away


class QuickDeflate(WebSocketsSansIOProtocol):
    """uvicorn has no setting for this. Its own takes three times as long, for more bytes."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.conn.available_extensions = [
            ServerPerMessageDeflateFactory(
                server_max_window_bits=13,  # so that a picture can refer to the one before
                client_max_window_bits=10,
                compress_settings={"level": 1, "memLevel": 5},
            )
        ]
        super().connection_made(transport)


class WebServer(uvicorn.Server):
    """Prints only errors, which leaves the site's address in view, and stops at once."""

    def __init__(self, app: ASGIApp) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                log_level="error",
                timeout_keep_alive=120,
                timeout_graceful_shutdown=2,
                ws=QuickDeflate,
                ws_max_size=LARGEST_FRAME,
                ws_ping_interval=PING_SECONDS,
                ws_ping_timeout=2 * PING_SECONDS,
            )
        )

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn would wait for every download, even that of a phone that has left the room.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def serve(host: str | None, port: int, data: Path | None, base_url: str) -> None:
    site, address = Cache().work / "site", (host or LOOPBACK, port)
    # The port is taken first: a busy one should not be found out after minutes of building.
    with bound_socket(*address) as listener, ExitStack() as stack:
        tables = tables_in(data, listener, stack)
        try:
            build(site, terminal_report(), base_url)
        except BuildError as error:
            if not (site / "index.html").exists():
                raise
            print(f"copas: {error}\nThe build failed. Serving the last good site.", file=sys.stderr)
        listen(listener)
        gc.collect()
        gc.freeze()  # or each full collection pauses all tables to go through the builder
        with suppress(KeyboardInterrupt):
            announce(*listener.getsockname()[:2], invite=bool(host))
            WebServer(application(site, tables)).run([listener])


def tables_in(data: Path | None, listener: socket.socket, stack: ExitStack) -> Tables | None:
    """None if no folder was named, and the usual one cannot be used."""
    bound, port = listener.getsockname()[:2]
    others = network_addresses() if ipaddress.ip_address(bound).is_unspecified else []
    folder = data or platformdirs.user_data_path("copas", appauthor=False)
    try:
        return stack.enter_context(
            open_tables(folder, None, f"{others[0]}:{port}" if others else "")
        )
    except UnusableDatabase as error:
        advice = "Choose another folder: --data DIR"
        if data:
            raise BuildError(f"{error} {advice}") from error
        print(f"copas: {error} Serving the site without them. {advice}", file=sys.stderr)
        return None
