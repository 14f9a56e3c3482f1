"""A weak signal, made in the server."""

import io
import threading
import time
from typing import Any


class SlowLink:
    """One link that all connections share. A worker's requests escape Chromium's own throttling."""

    BYTES_A_SECOND = 1_600_000 / 8
    ROUND_TRIP = 0.15
    PACKET = 1460

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._free_at = 0.0

    def carry(self, size: int) -> None:
        with self._lock:
            # A sleep that overran must not slow the link, so it may catch up a little.
            start = max(self._free_at, time.monotonic() - 0.01)
            self._free_at = arrival = start + size / self.BYTES_A_SECOND
        time.sleep(max(0.0, arrival - time.monotonic()))


class Throttled(io.BufferedIOBase):
    def __init__(self, socket: io.BufferedIOBase, link: SlowLink) -> None:
        self._socket, self._link = socket, link

    def write(self, data: Any) -> int:
        for at in range(0, len(data), SlowLink.PACKET):
            packet = data[at : at + SlowLink.PACKET]
            self._link.carry(len(packet))
            self._socket.write(packet)
        return len(data)
