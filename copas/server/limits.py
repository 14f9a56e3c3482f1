"""The limits of a server, and of each address that uses it. docs/manual/tables.md states these."""

import ipaddress
import time
from dataclasses import dataclass

DAY = 24 * 60 * 60
_IPV6_NETWORK_BITS = 64  # a home gets all the addresses that share these


@dataclass(frozen=True)
class Limits:
    tables: int = 10_000
    tables_per_address: int = 1000
    new_tables_per_address: int = 100  # in a day
    phones: int = 800  # each is one WebSocket
    phones_per_address: int = 200
    phones_per_table: int = 24
    connections: int = 900  # of any kind; below the 1,024 open files that a process often gets
    message_bytes: int = 8192
    messages_per_second: float = 30
    message_burst: int = 60
    turns_per_second: float = 100  # requests and bots' cards of one address; more must wait
    turn_burst: int = 200
    seconds_to_open: float = 10  # for a request's headers, and for a phone's first message
    seconds_as_host: float = 10  # after the host's connection has gone
    seconds_to_play: float = 45  # before the host may let a bot play
    days_kept: int = 90  # after a table's last move
    seconds_kept_without_game: float = DAY


class TokenBucket:
    """A rate limit that allows short bursts."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._counted_at = float(burst), time.monotonic()

    def spend(self) -> float:
        """Takes a token, and gives the seconds to wait for it: zero if one was left."""
        self._left = self._now_left() - 1
        self._counted_at = time.monotonic()
        return max(-self._left, 0) / self._per_second

    @property
    def is_full(self) -> bool:
        return self._now_left() >= self._burst

    def _now_left(self) -> float:
        earned = (time.monotonic() - self._counted_at) * self._per_second
        return min(self._left + earned, self._burst)


def address_of(client: tuple[str, int] | None) -> str:
    """The client's IPv4 address or IPv6 network, which the limits count as one visitor."""
    try:
        address = ipaddress.ip_address(client[0] if client else "")
    except ValueError:  # a proxy may forward anything
        return ""
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    network = ipaddress.IPv6Network((int(address), _IPV6_NETWORK_BITS), strict=False)
    return str(address.ipv4_mapped or network)
