"""What a browser or a file holds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from copas.activities.backup.slots import Slots

_SET_ASIDE = re.compile(r"\.aside[0-9]+$")


class Part(NamedTuple):
    """One slot's contents. The text may hold optional fields that a later release added."""

    text: str
    value: Any


Parts = Mapping[str, Part]


@dataclass(frozen=True)
class Holdings:
    parts: Parts
    damaged: tuple[str, ...]  # keys of ours that cannot be read
    unknown: tuple[str, ...]  # keys that no activity of this release uses

    @classmethod
    def of(cls, stored: Mapping[str, str], slots: Slots) -> "Holdings":
        filled = [key for key, text in stored.items() if text and not _SET_ASIDE.search(key)]
        values = {key: slot.read(stored) for key, slot in slots.items() if key in filled}
        return cls(
            {key: Part(stored[key], value) for key, value in values.items() if value is not None},
            damaged=tuple(key for key, value in values.items() if value is None),
            unknown=tuple(key for key in filled if key not in slots),
        )
