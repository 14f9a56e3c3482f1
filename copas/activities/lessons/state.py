"""What the page of lessons knows, and which screen it shows."""

from dataclasses import dataclass

from copas.activities.lessons.deal import DealSetup
from copas.activities.lessons.editor import Editor
from copas.engine.rules import Rules
from copas.game.lesson import Lesson
from copas.game.lesson_player import LessonPlayer
from copas.records.lessons.fields import BadLesson
from copas.records.lessons.shelf import Shelf


@dataclass(frozen=True)
class Listing:
    fault: BadLesson | None = None  # of the link or the file just opened
    is_missing: bool = False  # the link names a lesson that another browser keeps
    deleted: Lesson | None = None


@dataclass(frozen=True)
class Reading:
    player: LessonPlayer
    name: str = ""  # its id on the shelf; empty if it came by link


Screen = Listing | Reading | Editor | DealSetup


@dataclass(frozen=True)
class LessonsPage:
    screen: Screen
    shelf: Shelf | None  # None until there is something to store
    rules: Rules  # for a deal set up by hand
    seed: int
    site: str
    embedded: bool
