"""A lesson in a link: its file, compressed."""

import base64
import zlib
from typing import Final, NamedTuple

from copas.game.lesson import Lesson
from copas.records.lessons.fields import BadLesson
from copas.records.lessons.file import MAX_BYTES, read_lesson, write_lesson
from copas.records.links import MAX_LINK_LENGTH, read_fields, write_fields

VERSION: Final = "1"
PAGE: Final = "lessons"
# The address bar adds the reader's place, and at most a practice round's cards.
_ROOM_FOR_A_PLACE: Final = 150


class LinkedLesson(NamedTuple):
    lesson: Lesson
    place: str = ""
    edit: bool = False  # it opens in the editor, as a new lesson of the reader's own


def write_link(lesson: Lesson, place: str = "", *, edit: bool = False) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(write_lesson(lesson), 9)).decode().rstrip("=")
    return write_fields({"lesson": packed, "at": place, "edit": "1" * edit, "v": VERSION})


def link_to_send(lesson: Lesson) -> str | None:
    """None if the lesson is too long for a link."""
    link = write_link(lesson)
    return link if len(link) <= MAX_LINK_LENGTH - _ROOM_FOR_A_PLACE else None


def read_link(link: str) -> LinkedLesson:
    """Raises `BadLesson`."""
    if len(link) > MAX_LINK_LENGTH:
        raise BadLesson("long_link")
    unpacker = zlib.decompressobj()
    try:
        fields = read_fields(link, VERSION)
        packed = base64.urlsafe_b64decode(fields["lesson"] + "==")
        content = unpacker.decompress(packed, MAX_BYTES + 1)
    except (ValueError, zlib.error) as error:
        is_newer = link.rpartition("&v=")[2] in map(str, range(int(VERSION) + 1, 100))
        raise BadLesson("newer" if is_newer else "cut_link") from error
    if len(content) <= MAX_BYTES and not unpacker.eof:
        raise BadLesson("cut_link")
    return LinkedLesson(read_lesson(content), fields.get("at", ""), "edit" in fields)
