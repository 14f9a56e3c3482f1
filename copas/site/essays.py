"""The essays: notebooks that are also pages. Each edition is run once, and its outputs kept."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from copas import activities
from copas._paths import PACKAGE
from copas.i18n import SOURCE_LANGUAGE, Language
from copas.site import BuildError, programs
from copas.site.cache import Cache
from copas.site.catalogs.domains import notebook_files
from copas.site.files import Contents, digest, files_under, write_tree
from copas.site.runtime.notebooks import edition
from copas.site.runtime.package import BUILD_ONLY

Essays = Mapping[Language, Mapping[str, Path]]
"""Each language's notebooks with their outputs, by file name."""

RUNNER = Path(__file__).with_name("essay_runner.py")
LIBRARIES = ("babel", "htpy", "ipython", "leather", "myst-nb")
KERNEL = {
    "argv": [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"],
    "display_name": "Copas",
    "language": "python",
}


def essay_files() -> list[Path]:
    def is_page(path: Path) -> bool:
        metadata = json.loads(edition(path, SOURCE_LANGUAGE)).get("metadata", {})
        return bool(metadata.get("copas", {}).get("page"))

    return list(filter(is_page, notebook_files().values()))


@contextmanager
def running_essays(languages: Sequence[Language], cache: Cache) -> Iterator[Callable[[], Essays]]:
    """Runs in the background the editions that the cache lacks. Gives a function to wait with."""
    keys: dict[Language, dict[str, str]] = {language: {} for language in languages}
    missing, paths = {}, essay_files()
    for language in languages:
        code = _code_that_runs(language)
        for path in paths:
            notebook = edition(path, language)
            key = keys[language][path.name] = digest(path.name, notebook, code)
            if not cache.find("essay", key):
                cache.report(f"Running {path.name} ({language.code})")
                missing[f"{language.code}/{path.name}"] = notebook

    def kept() -> Essays:
        return {
            language: {name: cache.entries / "essay" / key / name for name, key in named.items()}
            for language, named in keys.items()
        }

    if not missing:
        yield kept
        return
    with cache.scratch() as folder, _runner(missing, folder) as finish:

        def wait() -> Essays:
            try:
                finish()
            finally:  # one that fails does not waste the others
                for language, named in keys.items():
                    for name, key in named.items():
                        if (done := folder / "done" / language.code / name).exists():
                            cache.keep("essay", key, {name: done})
            if (failure := folder / "failure.txt").exists():
                raise BuildError(failure.read_text("utf-8"))
            return kept()

        yield wait


def _code_that_runs(language: Language) -> str:
    """An essay can show no activity, and its page drops the styles, so neither counts."""
    unused = ["cli.py", "__main__.py", "hosts/server", "together.po"]
    for name in activities.names():
        unused += [f"activities/{name}/", f"{name}.po"]
    files = files_under(PACKAGE, skip=BUILD_ONLY)
    files |= files_under(language.catalog_folder / "activities")
    used = {
        name: path
        for name, path in files.items()
        if path.suffix not in (".css", ".js") and not name.startswith(tuple(unused))
    }
    return digest(used, RUNNER, sys.version, *map(version, LIBRARIES))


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
