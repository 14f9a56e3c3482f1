"""Running the outside programs that the build needs."""

import errno
import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from copas.site import BuildError

OLDEST_NODE = 20
LINE_QUOTED = 300
DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES)


def node_program(name: str = "node") -> str:
    """The path of `node` or `npm`, once Node is known to be new enough."""
    need = f"Building the site needs Node.js {OLDEST_NODE} or newer"
    node, program = shutil.which("node"), shutil.which(name)
    if node is None or program is None:
        missing = "node" if node is None else name
        raise BuildError(f"{need}, but `{missing}` was not found. Install Node.js and try again.")
    version = run([node, "--version"], "Asking Node.js for its version").strip()
    major = re.match(r"v(\d+)", version)
    if major is None or int(major[1]) < OLDEST_NODE:
        raise BuildError(f"{need}, but this is {version}. Upgrade Node.js and try again.")
    return program


def run(command: Sequence[str | Path], purpose: str, cwd: Path | None = None) -> str:
    """The command's output. If it fails, the error says what it was for and quotes its end."""
    with started(command, purpose, cwd) as finish:
        return finish()


@contextmanager
def started(
    command: Sequence[str | Path],
    purpose: str,
    cwd: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> Iterator[Callable[[], str]]:
    """Starts a program, and gives a function to wait for its output. Leaving sooner kills it."""
    try:
        process = subprocess.Popen(
            command,
            cwd=cwd,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise BuildError(f"{purpose} failed: {command[0]} could not start ({error}).") from error

    def finish() -> str:
        printed, complaints = process.communicate()
        if process.returncode:
            output = f"{printed}\n{complaints}".strip()
            refuse_disk_fault(purpose, output)
            lines = output.splitlines()[-15:] or [f"It ended with status {process.returncode}."]
            raise BuildError(
                "\n".join([f"{purpose} failed:", *(line[:LINE_QUOTED] for line in lines)])
            )
        return printed

    with process:
        try:
            yield finish
        finally:
            if process.poll() is None:
                kill_with_children(process.pid)


def kill_with_children(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        program = psutil.Process(pid)
        for each in (program, *program.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                each.kill()


def refuse_disk_fault(purpose: str, output: str) -> None:
    """If a program's output tells of a full or unwritable disk, that one line is the error."""
    causes = "|".join(re.escape(os.strerror(code)) for code in DISK_FAULTS)
    for line in reversed(output.splitlines()):
        if cause := re.search(causes, line, re.IGNORECASE):
            raise BuildError(f"{purpose} failed: {line[: max(LINE_QUOTED, cause.end())].strip()}")
