"""The plan for merging a backup into the browser's storage, and the stages of a restore."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from copas.activities.backup.file import Refusal
from copas.activities.backup.holdings import Holdings, Slots, StoredPart, StoredParts
from copas.records.storage import Clash, Slot

Effect = Literal["added", "merged", "same", "replaced", "kept", "both"]


@dataclass(frozen=True)
class RestorePlan:
    writes: StoredParts
    effects: Mapping[str, Effect]  # by key, for each part of the file that is settled
    clashes: Mapping[str, Clash[Any]]  # the parts that wait for the reader's choice

    @classmethod
    def of(
        cls,
        brought: StoredParts,
        here: Holdings,
        slots: Slots,
        choices: Mapping[str, str] | None = None,
    ) -> "RestorePlan":
        """Raises a `Refusal` unless every part can be restored. `choices` settle every clash."""
        if here.damaged:
            raise Refusal("unreadable_here")
        writes: dict[str, StoredPart] = {}
        effects: dict[str, Effect] = {}
        clashes: dict[str, Clash[Any]] = {}
        for key, part in brought.items():
            ours = here.parts.get(key)
            if ours is None:
                writes[key], effects[key] = part, "added"
                continue
            merged = slots[key].merge(part.value, ours.value)
            if not isinstance(merged, Clash):
                effects[key] = "same" if merged == ours.value else "merged"
            elif choices is None:
                clashes[key] = merged
                continue
            else:
                merged, effects[key] = _chosen(merged, choices.get(key, ""))
            if merged != ours.value:
                writes[key] = part if merged == part.value else _stored(merged, slots[key])
        return cls(writes, effects, clashes)


def _chosen(clash: Clash[Any], choice: str) -> tuple[object, Effect]:
    """With no answer, what is here stays."""
    if choice == "both" and clash.both is not None:
        return clash.both, "both"
    return (clash.file, "replaced") if choice == "file" else (clash.here, "kept")


def _stored(value: object, slot: Slot[Any]) -> StoredPart:
    return StoredPart(slot.write(value)[slot.key], value)


@dataclass(frozen=True)
class Choosing:
    brought: StoredParts
    plan: RestorePlan


@dataclass(frozen=True)
class Writing:
    """A brief stage, in which the host finds out whether storage takes the writes."""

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
