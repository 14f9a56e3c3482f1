"""Every activity's storage, found rather than listed, so that a new slot is backed up too."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from copas import activities
from copas.activities.storage import Slot

Slots = Mapping[str, Slot[Any]]


@cache
def all_slots() -> Slots:
    """By key."""
    others = (activities.load(name) for name in activities.names() if name != "backup")
    return {slot.key: slot for activity in others for slot in activity.slots}
