"""Lessons and examples are TOML files. A fault in one is named with its file and line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any


class FaultyEntry(ValueError):
    """Something is wrong in the table that has this `id`."""

    def __init__(self, id_: str, message: str) -> None:
        super().__init__(message)
        self.id = id_


def read_toml(path: Path) -> dict[str, Any]:
    import tomllib  # late: the course starts sooner in a browser, where it reads JSON

    try:
        return tomllib.loads(path.read_text("utf-8"))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error


@contextmanager
def locating_faults(paths: Sequence[Path]) -> Iterator[None]:
    """Puts before a `FaultyEntry` the last place where these files give its id."""
    try:
        yield
    except FaultyEntry as fault:
        giving_it = re.compile(rf"""\bid\s*=\s*["']{re.escape(fault.id)}["']""")
        places = [
            f"{path}:{number}: "
            for path in paths
            for number, line in enumerate(path.read_text("utf-8").split("\n"), 1)
            if giving_it.search(line)
        ]
        raise ValueError("".join([*places[-1:], str(fault)])) from fault
