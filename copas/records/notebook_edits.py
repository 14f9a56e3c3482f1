"""A reader's edits to each notebook. `site/runtime/notebook_app/edits.js` writes them."""

import re
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from copas.i18n import mark
from copas.records.storage import Clash, Slot, expect, expect_below

_MAX_CELLS: Final = 500
_TITLES: Final = {
    "engine": mark("The rules engine"),
    "your-bot": mark("Write your own bot"),
    "odds": mark("What are the odds?"),
    "strategy": mark("Table wisdom, put to the test"),
    "examples": mark("Examples"),
    "drills": mark("Drills"),
    "play": mark("Play a game"),
}
NOTEBOOK_TITLES: Final = {f"copas-notebook.{name}": title for name, title in _TITLES.items()}


class Cell(NamedTuple):
    id: str
    type: str
    source: str
    edited: bool


@dataclass(frozen=True)
class NotebookEdits:
    original: str  # a digest of the notebook that the reader started from
    cells: tuple[Cell, ...]

    @property
    def written(self) -> list[str]:
        """What the reader typed."""
        return [cell.source for cell in self.cells if cell.edited and cell.source]


def _encode(edits: NotebookEdits) -> dict[str, Any]:
    return {"original": edits.original, "cells": [cell._asdict() for cell in edits.cells]}


def _decode(data: dict[str, Any]) -> NotebookEdits:
    cells = tuple(map(_decode_cell, expect(data["cells"], list)))
    expect_below(_MAX_CELLS + 1, len(cells))
    if len({cell.id for cell in cells}) < len(cells):
        raise ValueError("two cells have one id")
    return NotebookEdits(expect(data["original"], str), cells)


def _decode_cell(data: dict[str, Any]) -> Cell:
    cell = Cell(data["id"], data["type"], expect(data["source"], str), expect(data["edited"], bool))
    if not re.fullmatch(r"[\w-]{1,64}", cell.id, re.ASCII):
        raise ValueError("not a cell's id")
    if cell.type not in ("code", "markdown", "raw"):
        raise ValueError("not a kind of cell")
    return cell


def _merge(brought: NotebookEdits, here: NotebookEdits) -> NotebookEdits | Clash[NotebookEdits]:
    """Cells from two versions might not run together, so they are never mixed."""
    return here if _essence(brought) == _essence(here) else Clash(here, brought)


def _essence(edits: NotebookEdits) -> object:
    """Untouched cells follow the reader's language, so their words do not count."""
    cells = (cell for cell in edits.cells if cell.source)
    return edits.original, [(cell.type, cell.source) if cell.edited else cell.id for cell in cells]


NOTEBOOKS: Final = tuple(Slot(key, 1, _encode, _decode, _merge) for key in NOTEBOOK_TITLES)
