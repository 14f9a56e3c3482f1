"""JupyterLite's own application. It holds nothing of ours, so it is built once and kept."""

import json
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from copas.site.errors import BuildError
from copas.site.runtime import store, tools
from copas.site.runtime.store import Contents
from copas.site.workspace import Report

KERNEL_EXTENSION = "@jupyterlite/pyodide-kernel-extension"
# Each extension, and the Python distribution that installs it. No other one gets in.
EXTENSIONS = {
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab-widgets",
    KERNEL_EXTENSION: "jupyterlite-pyodide-kernel",
    "anywidget": "anywidget",
}
KEPT = ("build/", "extensions/", "jupyter-lite.json")
# Source maps, wheels that the kernel has unpacked, and fonts for old browsers or for MathJax.
UNUSED = (".map", ".whl", ".eot", ".ttf", ".woff", "-400.svg", "-900.svg", "service-worker.js")


def shell_version() -> str:
    return store.digest(*map(metadata.version, ("jupyterlite-core", *EXTENSIONS.values())))


def shell_folder(cache: Path, report: Report) -> Path:
    def make() -> Contents:
        report("Building JupyterLite")
        built = build_jupyterlite({}, "--no-unused-shared-packages")
        kept = (name for name in built if name.startswith(KEPT) and not name.endswith(UNUSED))
        return {name: built[name] for name in kept}

    return store.entry(
        cache, "shell", store.digest(shell_version(), store.recipe("shell.py")), make
    )


def build_jupyterlite(inputs: Contents, *options: str) -> dict[str, bytes]:
    """What `jupyter lite build` makes of a folder that holds `inputs`."""
    settings = {
        "apps": ["notebooks"],
        "federated_extensions": [str(extension_folder(name)) for name in EXTENSIONS],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
    }
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        config = json.dumps({"LiteBuildConfig": settings}).encode()
        store.write_tree(folder, {**inputs, "jupyter_lite_config.json": config})
        command = [sys.executable, "-m", "jupyterlite_core", "build", *options]
        tools.run(command, "Building JupyterLite", cwd=folder)
        return store.read_tree(folder / "_output")


def extension_folder(name: str) -> Path:
    for file in metadata.files(EXTENSIONS[name]) or ():
        if file.as_posix().endswith(f"labextensions/{name}/package.json"):
            return Path(file.locate()).resolve().parent
    raise BuildError(f"{EXTENSIONS[name]} is installed without its files. Install it again.")
