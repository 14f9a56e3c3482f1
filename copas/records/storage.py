"""Versioned JSON in the browser's storage."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")
Kind = TypeVar("Kind")

# More than a browser lets a whole site store. So a value that grows meets the browser's limit
# first, which the host reports, and never becomes unreadable.
MAX_STORED_LENGTH = 5_300_000


@dataclass(frozen=True)
class Clash(Generic[Value]):
    """What the reader may choose from. Each holds all of the other side that it can."""

    here: Value
    file: Value
    both: Value | None = None  # right only if the two share no history, which the reader knows


def only_if_equal(brought: Value, here: Value) -> Value | Clash[Value]:
    """The merge for a value that cannot be combined with another."""
    return here if brought == here else Clash(here, brought)


@dataclass(frozen=True)
class Slot(Generic[Value]):
    """One key, holding `{"version": N, …}`.

    List it in `Activity.slots`. Hosts then tell the reader if it is damaged, from a later release
    or cannot be saved, and never overwrite what they cannot read. Backups include it.
    """

    key: str
    version: int
    encode: Callable[[Value], dict[str, Any]]
    decode: Callable[[dict[str, Any]], Value]  # of any version up to ours; raises on bad data
    # Joins a backup's value to the one here and loses nothing of either, or else asks.
    # Bringing it twice must add nothing.
    merge: Callable[[Value, Value], Value | Clash[Value]] = only_if_equal
    # The last text read, with its value: a host and its activity both ask, and it may hold years.
    _last: dict[str, Value | None] = field(default_factory=dict, init=False, compare=False)

    def read(self, stored: Mapping[str, str]) -> Value | None:
        """None if there is nothing, or nothing readable."""
        text = stored.get(self.key)
        if text is None or len(text) > MAX_STORED_LENGTH:
            return None
        if text not in self._last:
            self._last.clear()
            self._last[text] = self._decoded(text)
        return self._last[text]

    def _decoded(self, text: str) -> Value | None:
        try:
            data = expect(json.loads(text), dict)
            known = 1 <= expect(data["version"], int) <= self.version
            return self.decode(data) if known else None
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
            return None

    def is_damaged(self, stored: Mapping[str, str]) -> bool:
        """Whether there is something, and it cannot be read. An empty value was set aside."""
        return bool(stored.get(self.key)) and self.read(stored) is None

    def write(self, value: Value) -> dict[str, str]:
        data = {"version": self.version, **self.encode(value)}
        return {self.key: json.dumps(data, separators=(",", ":"))}


def expect(value: object, kind: type[Kind]) -> Kind:
    """For decoders: `value` if it is exactly of this type, so that `true` is no number."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value


def expect_below(limit: int, value: object) -> int:
    """For decoders: `value` if it is a whole number from 0 up to, but not including, `limit`."""
    number = expect(value, int)
    if not 0 <= number < limit:
        raise ValueError(f"expected a number below {limit}, not {number}")
    return number
