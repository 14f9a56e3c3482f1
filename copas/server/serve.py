"""`copas serve`: build, say where the site is, and serve it until interrupted."""

import asyncio
import errno
import gc
import ipaddress
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs
import psutil
import segno
import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from copas.server.app import application
from copas.server.database import UnusableDatabase
from copas.server.tables import Tables, open_tables
from copas.site import BuildError
from copas.site.cache import Cache
from copas.site.pipeline import build, terminal_report

LOOPBACK = "127.0.0.1"
LARGEST_FRAME = 16 * 1024  # refused unread; `Limits` has the lower limit that a page explains
PING_SECONDS = 5  # how soon a phone that has gone silent is seen to be away
HOME_NETWORKS = ("192.168.", "10.")  # likeliest first; container bridges and VPNs come after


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
        tables = _tables(data, listener, stack)
        try:
            build(site, terminal_report(), base_url)
        except BuildError as error:
            if not (site / "index.html").exists():
                raise
            print(f"copas: {error}\nThe build failed. Serving the last good site.", file=sys.stderr)
        with _explaining_refusal(*address):
            listener.listen()
        gc.collect()
        gc.freeze()  # or each full collection pauses all tables to go through the builder
        with suppress(KeyboardInterrupt):
            announce(*listener.getsockname()[:2], invite=bool(host))
            WebServer(application(site, tables)).run([listener])


def _tables(data: Path | None, listener: socket.socket, stack: ExitStack) -> Tables | None:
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


@contextmanager
def bound_socket(host: str, port: int) -> Iterator[socket.socket]:
    """Holds the port, and refuses connections until it is told to listen."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with _explaining_refusal(host, port):
        # asyncio turns off Nagle's delay only if the protocol is named.
        listener = socket.socket(family, proto=socket.IPPROTO_TCP)
    with listener:
        if sys.platform != "win32":  # there it would take a port that is in use
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        with _explaining_refusal(host, port):
            listener.bind((host, port))
        yield listener


@contextmanager
def _explaining_refusal(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, TypeError) as error:
        message = f"Cannot serve at {host}:{port}: {error}. Check --host and --port."
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            message = f"The port at {host}:{port} is already in use. Choose another: --port N"
        raise BuildError(message) from error


def announce(bound: str, port: int, *, invite: bool) -> None:
    """Print the site's address, and to `invite` other devices, a QR code of it."""
    everywhere = ipaddress.ip_address(bound).is_unspecified
    hosts = [*network_addresses(), "localhost"] if everywhere else [bound]
    first, *others = (f"http://{f'[{host}]' if ':' in host else host}:{port}/" for host in hosts)
    if invite:
        with suppress(UnicodeEncodeError):  # a terminal without block characters
            segno.make_qr(first).terminal(compact=True)
    print(f"Serving Copas at {first} (Ctrl+C stops it)")
    for other in others:
        print(f"Also at {other}")
    sys.stdout.flush()


def network_addresses() -> list[str]:
    """This machine's own addresses, read from its interfaces without sending anything."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running
        and entry.family.name == "AF_INET"
        and not entry.address.startswith(("127.", "169.254."))
    ]
    return sorted(addresses, key=lambda one: [not one.startswith(net) for net in HOME_NETWORKS])
