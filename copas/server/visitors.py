"""The phones at the server, by address: how many may stay, and how fast they are served."""

import asyncio
from dataclasses import dataclass, field
from typing import Literal

from copas.server.limits import Limits, TokenBucket

Crowding = Literal["server-full", "address-full", "table-full"]


@dataclass(eq=False)
class Visitor:
    address: str
    key: str
    has_seat: bool = False
    sent_away: asyncio.Future[Crowding] = field(default_factory=asyncio.Future)


class Visitors:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._by_address: dict[str, list[Visitor]] = {}  # the earliest first
        self._buckets: dict[str, TokenBucket] = {}

    def crowding(self, address: str) -> Crowding | None:
        """The limit that one more phone at this address would pass, if any."""
        if len(self._by_address.get(address, ())) >= self._limits.phones_per_address:
            return "address-full"
        is_full = sum(map(len, self._by_address.values())) >= self._limits.phones
        return "server-full" if is_full else None

    def admit(self, visitor: Visitor) -> None:
        """Adds a phone. Past a limit, it first sends one away from the most crowded address."""
        if crowding := self.crowding(visitor.address):
            if crowding == "address-full":
                crowd = self._by_address[visitor.address]
            else:
                crowd = max(self._by_address.values(), key=len)
            # A phone that has lost its signal leaves its old connection behind.
            leaver = min(crowd, key=lambda each: (each.key != visitor.key, each.has_seat))
            leaver.sent_away.set_result(crowding)
            self.remove(leaver)
        self._by_address.setdefault(visitor.address, []).append(visitor)

    def remove(self, visitor: Visitor) -> None:
        crowd = self._by_address.get(visitor.address, [])
        if visitor in crowd:
            crowd.remove(visitor)
            if not crowd:
                del self._by_address[visitor.address]

    async def take_turn(self, address: str) -> None:
        """Waits while this address asks for more than its share of the one core."""
        if address not in self._buckets:
            used = self._buckets.items()
            self._buckets = {each: left for each, left in used if not left.is_full}
            limits = self._limits
            self._buckets[address] = TokenBucket(limits.turns_per_second, limits.turn_burst)
        if wait := self._buckets[address].spend():
            await asyncio.sleep(wait)
