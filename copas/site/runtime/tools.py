"""Running the outside programs that the build needs."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from copas.site.errors import BuildError

OLDEST_NODE = 20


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
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        last_lines = (done.stdout + done.stderr).strip().splitlines()[-15:]
        raise BuildError("\n".join([f"{purpose} failed:", *(line[:300] for line in last_lines)]))
    return done.stdout
