"""The examples that a reader has followed to the end. `activities/examples/script.js` adds them."""

from typing import Any, Final

from copas.records.storage import Slot, expect

Finished = tuple[str, ...]  # ids, with any that only a later release has


def _decode(data: dict[str, Any]) -> Finished:
    return tuple(expect(each, str) for each in expect(data["finished"], list))


def _merge(brought: Finished, here: Finished) -> Finished:
    return (*here, *sorted(set(brought) - set(here)))


FINISHED: Final = Slot("copas.examples", 1, lambda ids: {"finished": list(ids)}, _decode, _merge)
