"""JupyterLite's own application. It holds nothing of ours, so it is built once and kept."""

import fnmatch
import json
import re
import sys
from importlib import metadata
from pathlib import Path

from copas.site import BuildError, programs
from copas.site.cache import Cache
from copas.site.files import Contents, digest, read_tree, write_tree
from copas.site.runtime.internals import (
    KERNEL_EXTENSION,
    SHELL_KEPT,
    SHELL_UNUSED,
    START_CHUNKS,
    STYLE_SOURCE_MAP,
)

# Each extension, and the Python distribution that installs it. No other one gets in.
EXTENSIONS = {
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab-widgets",
    KERNEL_EXTENSION: "jupyterlite-pyodide-kernel",
    "anywidget": "anywidget",
}


def shell_version() -> str:
    return digest(*map(metadata.version, ("jupyterlite-core", *EXTENSIONS.values())))


def shell_folder(cache: Cache) -> Path:
    def make() -> Contents:
        cache.report("Building JupyterLite")
        built = build_jupyterlite(cache, {}, "--no-unused-shared-packages")
        kept = (
            name
            for name in built
            if name.startswith(SHELL_KEPT) and not name.endswith(SHELL_UNUSED)
        )
        return _joined({name: re.sub(STYLE_SOURCE_MAP, b',""', built[name]) for name in kept})

    recipe = repr((SHELL_KEPT, SHELL_UNUSED, START_CHUNKS, STYLE_SOURCE_MAP))
    return cache.entry("shell", digest(shell_version(), Path(__file__), recipe), make)


def _joined(files: dict[str, bytes]) -> Contents:
    """Put each entry script's chunks in front of it, where it finds them without a request."""
    for pattern, numbers in START_CHUNKS.items():
        [entry] = fnmatch.filter(files, pattern)
        folder = entry.rpartition("/")[0].removesuffix("/notebooks")
        patterns = (f"{folder}/{number}.*.js" for number in numbers.split())
        chunks = [files.pop(name) for each in patterns for name in fnmatch.filter(files, each)]
        # In a function, so that a chunk's "use strict" holds for it alone.
        files[entry] = b"".join(b"(()=>{%b\n})();" % chunk for chunk in chunks) + files[entry]
    return files


def build_jupyterlite(cache: Cache, inputs: Contents, *options: str) -> dict[str, bytes]:
    """What `jupyter lite build` makes of a folder that holds `inputs`."""
    settings = {
        "apps": ["notebooks"],
        "federated_extensions": [str(extension_folder(name)) for name in EXTENSIONS],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
    }
    with cache.scratch() as folder:
        config = json.dumps({"LiteBuildConfig": settings}).encode()
        write_tree(folder, {**inputs, "jupyter_lite_config.json": config})
        command = [sys.executable, "-m", "jupyterlite_core", "build", *options]
        programs.run(command, "Building JupyterLite", cwd=folder)
        return read_tree(folder / "_output")


def extension_folder(name: str) -> Path:
    for file in metadata.files(EXTENSIONS[name]) or ():
        if file.as_posix().endswith(f"labextensions/{name}/package.json"):
            return Path(file.locate()).resolve().parent
    raise BuildError(f"{EXTENSIONS[name]} is installed without its files. Install it again.")
