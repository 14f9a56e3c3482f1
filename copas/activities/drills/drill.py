"""What a drill is, and the list of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from copas.activities.drills.chance import Chance
from copas.activities.ending.ending import Ending
from copas.activities.questions.base import Question


@dataclass(frozen=True)
class Drill:
    kind: str  # in links and in storage, so it never changes
    title: str  # untranslated
    make: Callable[[Chance], Question | Ending]
    place: int  # in the menu
    mixed: bool = True  # whether it comes up without being chosen


@cache
def all_drills() -> Mapping[str, Drill]:
    """By kind, in the menu's order."""
    # The browser has only compiled files.
    modules = {path.stem for path in Path(__file__).with_name("kinds").glob("[a-z]*.py*")}
    found: list[Drill] = [
        drill for name in modules for drill in import_module(f"{__package__}.kinds.{name}").DRILLS
    ]
    return {drill.kind: drill for drill in sorted(found, key=lambda d: (d.place, d.kind))}
