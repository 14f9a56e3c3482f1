"""The examples. Each is a lesson's file in `library/`, in the folder of its chapter."""

import re
from functools import cache
from pathlib import Path
from typing import Final

from copas.game.lesson import Lesson
from copas.game.viewer import Viewer
from copas.records.lessons.fields import BadLesson
from copas.records.lessons.file import read_lesson

CHAPTERS: Final = ("short", "deals")
LIBRARY: Final = Path(__file__).with_name("library")


@cache
def example_files() -> dict[str, Path]:
    """By id, which is the file's name without the number that gives its place."""
    found: dict[str, Path] = {}
    for chapter in CHAPTERS:
        for path in sorted((LIBRARY / chapter).glob("*.toml")):
            name = re.fullmatch(r"(?:[0-9]+-)?([a-z0-9-]+)", path.stem)
            if not name or found.setdefault(name[1], path) != path:
                raise ValueError(f"{path}:1: an id is used once, and has only a-z, 0-9 and -")
    return found


@cache
def example(name: str) -> Lesson:
    path = example_files()[name]
    try:
        return read_lesson(path.read_bytes())
    except BadLesson as error:
        line = error.subject if error.fault == "syntax" else 1
        raise ValueError(f"{path}:{line}: {error}") from error


def chapter(name: str) -> list[str]:
    return [each for each, path in example_files().items() if path.parent.name == name]


def link_to(name: str, place: str) -> str:
    return f"{name}/{place}" if place else name


def example_link(name: str, card: str | None = None) -> str:
    """To an example's start, or to a card of it. Raises ValueError if it has none such."""
    if name not in example_files():
        raise ValueError(f"unknown example {name!r}: choose one of {', '.join(example_files())}")
    lesson = example(name)
    return link_to(name, Viewer(lesson).arriving(lesson.step_of(card) if card else 0).place)
