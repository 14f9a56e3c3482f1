"""What restoring a file would do to what is here, and how far that has come."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from copas.activities.backup.file import Refusal
from copas.activities.backup.holdings import Holdings, Slots, StoredPart, StoredParts
from copas.activities.storage import MAX_STORED_LENGTH, Slot

Effect = Literal["added", "merged", "same", "replaced", "kept"]


@dataclass(frozen=True)
class RestorePlan:
    writes: StoredParts
    effects: Mapping[str, Effect]  # by key, for each part of the file but the clashes
    clashes: StoredParts  # the file's parts that can only replace what is here

    @classmethod
    def of(cls, brought: StoredParts, here: Holdings, slots: Slots) -> "RestorePlan":
        """Raises a `Refusal` unless every part can be restored."""
        if here.damaged:
            raise Refusal("unreadable_here")
        writes: dict[str, StoredPart] = {}
        effects: dict[str, Effect] = {}
        clashes: dict[str, StoredPart] = {}
        for key, part in brought.items():
            ours = here.parts.get(key)
            if ours is None:
                writes[key], effects[key] = part, "added"
            elif (merged := slots[key].merge(part.value, ours.value)) is None:
                clashes[key] = part
            elif merged == ours.value:
                effects[key] = "same"
            elif merged == part.value:
                writes[key], effects[key] = part, "merged"
            else:
                writes[key], effects[key] = _stored(merged, slots[key]), "merged"
        return cls(writes, effects, clashes)

    def settled(self, choices: Mapping[str, str]) -> "RestorePlan":
        """What is here stays, unless its key's choice is "file"."""
        taken = {key: part for key, part in self.clashes.items() if choices.get(key) == "file"}
        effects: dict[str, Effect] = {
            key: "replaced" if key in taken else "kept" for key in self.clashes
        }
        return RestorePlan({**self.writes, **taken}, {**self.effects, **effects}, {})


def _stored(value: object, slot: Slot[Any]) -> StoredPart:
    text = slot.write(value)[slot.key]
    if len(text) > MAX_STORED_LENGTH:
        raise Refusal("no_room", slot.key)
    return StoredPart(text, value)


@dataclass(frozen=True)
class Choosing:
    brought: StoredParts
    plan: RestorePlan


@dataclass(frozen=True)
class Writing:
    """Lasts one picture, in which the host finds out whether storage takes the writes."""

    plan: RestorePlan


@dataclass(frozen=True)
class Restored:
    plan: RestorePlan


@dataclass(frozen=True)
class BackupPage:
    here: Holdings
    today: str
    restore: Choosing | Writing | Restored | Refusal | None = None
    files: int = 0  # how many were chosen, so that each gets a fresh form and message
