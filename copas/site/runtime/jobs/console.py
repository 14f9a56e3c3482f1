"""In a notebook's kernel: a cell cannot read a console, nor print so much that the page freezes."""

import builtins
import getpass
import io
import sys
from collections.abc import Callable
from typing import Any, NoReturn

MAX_WRITES = 1_000  # a `print` is two or more
MAX_CHARACTERS = 100_000


class InputError(OSError):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback that would bury the message."""
        return [f"InputError: {self}"]


def refuse_input(shell: Any, message: str) -> None:
    """A worker can wait for an answer only under cross-origin isolation, or a service worker."""

    def refuse(*_: object, **__: object) -> NoReturn:
        raise InputError(message)

    class NoInput(io.TextIOBase):
        read = readline = refuse

    # Through these two properties the kernel would put its own functions back for every cell.
    type(shell).input = type(shell).getpass = None
    builtins.input = getpass.getpass = refuse
    sys.stdin = NoInput()


def limit_printing(shell: Any, message: str) -> None:
    """Each write is a message for the page, which could not keep up, or hear a press on Stop."""
    request, writes, characters = None, 0, 0

    def limited(write: Callable[[str], object]) -> Callable[[str], int]:
        def write_some(text: str) -> int:
            nonlocal request, writes, characters
            if request is not shell.kernel.get_parent():
                request, writes, characters = shell.kernel.get_parent(), 0, 0
            if writes <= MAX_WRITES and characters <= MAX_CHARACTERS:
                shown = text[: MAX_CHARACTERS - characters]
                writes, characters = writes + 1, characters + len(text)
                is_last = writes > MAX_WRITES or characters > MAX_CHARACTERS
                write(f"{shown}\n{message}\n" if is_last else shown)
            return len(text)

        return write_some

    streams: Any = (sys.stdout, sys.stderr)
    for stream in streams:
        stream.write = limited(stream.write)
