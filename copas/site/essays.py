"""The essays: notebooks that are also pages. Each edition is run once, and its outputs kept."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from copas._paths import PACKAGE
from copas.i18n import SOURCE_LANGUAGE, Language
from copas.site import BuildError, programs
from copas.site.cache import Cache
from copas.site.catalogs.domains import notebook_files
from copas.site.files import Contents, digest, files_under, write_tree
from copas.site.imports import code_used_by
from copas.site.runtime.notebooks import edition

Essays = Mapping[Language, Mapping[str, bytes]]
"""Each language's notebooks with their outputs, by file name."""

RUNNER = Path(__file__).with_name("essay_runner.py")
LIBRARIES = ("babel", "htpy", "ipython", "myst-nb")
KERNEL = {
    "argv": [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"],
    "display_name": "Copas",
    "language": "python",
}


class _Run(NamedTuple):
    """One edition of one essay, and the two keys under which its outputs are kept."""

    language: Language
    name: str
    notebook: bytes
    key: str
    latest: str  # the same for any version of the code that it imports

    @property
    def path(self) -> str:
        return f"{self.language.code}/{self.name}"


def essay_files() -> list[Path]:
    def is_page(path: Path) -> bool:
        metadata = json.loads(edition(path, SOURCE_LANGUAGE)).get("metadata", {})
        return bool(metadata.get("copas", {}).get("page"))

    return list(filter(is_page, notebook_files().values()))


@contextmanager
def running_essays(
    languages: Sequence[Language], cache: Cache, *, allow_stale: bool = False
) -> Iterator[Callable[[], Essays]]:
    """Runs in the background the editions that the cache lacks. Gives a function to wait with.

    With `allow_stale`, an essay's last outputs will do for as long as its own code is the same.
    """
    runs, paths = [], essay_files()
    for language in languages:
        engine = _code_that_runs(language)
        for path in paths:
            notebook = edition(path, language)
            latest = digest(language.code, path.name, _own_code(notebook))
            runs.append(_Run(language, path.name, notebook, digest(latest, engine), latest))

    def wanted(run: _Run) -> str:
        return run.latest if allow_stale else run.key

    def kept() -> Essays:
        essays: dict[Language, dict[str, bytes]] = {language: {} for language in languages}
        for run in runs:
            outputs = cache.entries / "essay" / wanted(run) / run.name
            essays[run.language][run.name] = _with_outputs(run.notebook, outputs)
        return essays

    if not (missing := [run for run in runs if not cache.find("essay", wanted(run))]):
        yield kept
        return
    for run in missing:
        cache.report(f"Running {run.name} ({run.language.code})")
    notebooks = {run.path: run.notebook for run in missing}
    with cache.scratch() as folder, _runner(notebooks, folder) as finish:

        def wait() -> Essays:
            try:
                finish()
            finally:  # one that fails does not waste the others
                for run in missing:
                    if (done := folder / "done" / run.path).exists():
                        for key in (run.key, run.latest):
                            cache.keep("essay", key, {run.name: done})
            if (failure := folder / "failure.txt").exists():
                raise BuildError(failure.read_text("utf-8"))
            return kept()

        yield wait


def _code_cells(notebook: Any) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]


def _own_code(notebook: bytes) -> str:
    """Without its prose, which can change without another run."""
    cells = _code_cells(json.loads(notebook))
    return json.dumps([(cell["source"], cell.get("metadata")) for cell in cells])


def _with_outputs(notebook: bytes, done: Path) -> bytes:
    whole, run = json.loads(notebook), json.loads(done.read_bytes())
    for cell, ran in zip(_code_cells(whole), _code_cells(run), strict=True):
        cell.update(outputs=ran["outputs"], execution_count=ran["execution_count"])
    return json.dumps(whole, indent=1).encode()


def _code_that_runs(language: Language) -> str:
    """A hash of the public API that essays import, with its translations."""
    code = code_used_by("copas", "copas.bots", "copas.notebook", "copas.hosts.display")
    layers = {name.partition("/")[0].removesuffix(".py") for name in code}
    catalogs = files_under(language.catalog_folder / "activities")
    words = {name: path for name, path in catalogs.items() if path.stem in layers}
    return digest(code, words, RUNNER, sys.version, *map(version, LIBRARIES))


@contextmanager
def _runner(notebooks: Contents, folder: Path) -> Iterator[Callable[[], str]]:
    """The kernel is this Python with this Copas, whatever the user has set up for Jupyter."""
    write_tree(folder / "waiting", notebooks)
    write_tree(folder, {"kernels/python3/kernel.json": json.dumps(KERNEL).encode()})
    places = filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")])
    environment = {
        **os.environ,
        **dict.fromkeys(["JUPYTER_PATH", "IPYTHONDIR", "TMPDIR"], str(folder)),
        "PYTHONPATH": os.pathsep.join(places),
        "PYTHONHASHSEED": "0",  # so that every build gives the same pages
    }
    command = [sys.executable, "-m", f"copas.site.{RUNNER.stem}", *notebooks]
    with programs.started(command, "Running the essays", folder, environment) as finish:
        yield finish
