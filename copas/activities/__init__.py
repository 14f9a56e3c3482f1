"""Everything that a reader can click. A subpackage with an `activity.py` is one activity."""

from importlib import import_module
from typing import Any

from copas._paths import PACKAGE
from copas.activities.base import Activity


def names() -> tuple[str, ...]:
    found = (path.parent.name for path in PACKAGE.glob("activities/*/activity.py*"))
    return tuple(sorted(set(found)))


def load(name: str) -> Activity[Any]:
    """Import one activity and no other: the browser pays for each module."""
    if name not in names():
        raise ValueError(f"unknown activity {name!r}: choose one of {', '.join(names())}")
    activity: Activity[Any] = import_module(f"{__name__}.{name}.activity").ACTIVITY
    return activity
