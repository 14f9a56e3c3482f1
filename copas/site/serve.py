"""`copas serve`: build, say where the site is, and serve it until interrupted."""

import ipaddress
import sys
from contextlib import suppress

import psutil
import segno

from copas.site.errors import BuildError
from copas.site.pipeline import build
from copas.site.progress import terminal_report
from copas.site.server import SiteServer
from copas.site.workspace import work_folder

LOOPBACK = "127.0.0.1"
HOME_NETWORKS = ("192.168.", "10.")  # likeliest first; container bridges and VPNs come after


def serve(host: str | None, port: int) -> None:
    site = work_folder() / "site"
    # The port is taken first: a busy one should not be found out after minutes of building.
    with SiteServer(site, host or LOOPBACK, port) as server:
        try:
            build(site, terminal_report())
        except BuildError as error:
            if not (site / "index.html").exists():
                raise
            print(f"copas: {error}\nThe build failed. Serving the last good site.", file=sys.stderr)
        server.server_activate()
        announce(server.socket.getsockname()[0], server.server_port, invite=bool(host))
        with suppress(KeyboardInterrupt):
            server.serve_forever()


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
