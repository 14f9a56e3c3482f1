"""A weak signal, made in the server."""

import asyncio
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send


class SlowLink:
    """One link that all connections share. A worker's requests escape Chromium's own throttling."""

    BYTES_A_SECOND = 1_600_000 / 8
    ROUND_TRIP = 0.15
    PACKET = 1460
    SERVERS_HEADERS = 72  # the status line, Date and Server, which uvicorn adds

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._connections: set[tuple[str, int]] = set()
        self._free_at = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_slowly(message: Message) -> None:
            if message["type"] == "http.response.start":
                lines = (b"%s: %s\r\n" % header for header in message["headers"])
                await self._carry(self.SERVERS_HEADERS + sum(map(len, lines)))
            body = message.get("body", b"")
            for at in range(0, len(body), self.PACKET):
                packet = body[at : at + self.PACKET]
                await self._carry(len(packet))
                await send({**message, "body": packet, "more_body": True})
            await send({**message, "body": b""} if body else message)

        if scope["client"] not in self._connections:
            self._connections.add(scope["client"])
            await asyncio.sleep(self.ROUND_TRIP)  # to open the connection
        await asyncio.sleep(self.ROUND_TRIP)
        await self._app(scope, receive, send_slowly)

    async def _carry(self, size: int) -> None:
        # A sleep that overran must not slow the link, so it may catch up a little.
        start = max(self._free_at, time.monotonic() - 0.01)
        self._free_at = start + size / self.BYTES_A_SECOND
        await asyncio.sleep(self._free_at - time.monotonic())
