"""Taking a port, and saying at which addresses it can be reached."""

import errno
import ipaddress
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil
import segno

from copas.site import BuildError

LOOPBACK = "127.0.0.1"
HOME_NETWORKS = ("192.168.", "10.")  # likeliest first; container bridges and VPNs come after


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


def listen(listener: socket.socket) -> None:
    with _explaining_refusal(*listener.getsockname()[:2]):
        listener.listen()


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
