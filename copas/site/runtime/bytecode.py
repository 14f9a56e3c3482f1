"""Compiling Python with the browser's own interpreter, which otherwise spends most of its start
on that. Each file is cached by its content, so an edit compiles one file."""

import json
import tempfile
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from copas.site.runtime import store, tools
from copas.site.runtime.archives import unzip, zipped
from copas.site.runtime.downloads import PINS, pyodide_folder
from copas.site.runtime.store import Contents
from copas.site.workspace import Report

HERE = Path(__file__).parent
WITHOUT_DOCSTRINGS = 2


@dataclass(frozen=True)
class Module:
    """A sourceless `.pyc` file, and the names that it imports at once and inside functions."""

    path: str
    code: bytes
    eager: frozenset[str]
    lazy: frozenset[str]


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


@dataclass(frozen=True)
class Compiler:
    cache: Path
    report: Report

    def compile(self, files: Contents) -> dict[str, Module]:
        """The `.py` files among `files`, by module name."""
        return self._compile(files, 0, self.compiled_library())

    def standard_library(self) -> dict[str, Module]:
        stock = pyodide_folder(self.cache, self.report) / "python_stdlib.zip"
        return self._compile(unzip(stock.read_bytes()), WITHOUT_DOCSTRINGS, stock)

    def compiled_library(self) -> Path:
        """The whole standard library as a zip that Pyodide starts from."""

        def make() -> Contents:
            files = {module.path: module.code for module in self.standard_library().values()}
            return {"stdlib.zip": zipped(files, zipfile.ZIP_STORED)}

        return store.entry(self.cache, "stdlib", self.version, make) / "stdlib.zip"

    def run(self, purpose: str, job: Contents, library: Path | Contents) -> dict[str, bytes]:
        """Run the job's `main.py` in Pyodide, under Node. Gives the job's files afterwards."""
        node = tools.node_program()
        pyodide = pyodide_folder(self.cache, self.report).resolve()
        with tempfile.TemporaryDirectory() as scratch:
            folder, stdlib = Path(scratch, "job"), Path(scratch, "stdlib.zip")
            store.write_tree(folder, job)
            if isinstance(library, Path):
                stdlib = library.resolve()
            else:
                stdlib.write_bytes(zipped(library, zipfile.ZIP_STORED))
            tools.run([node, HERE / "run_pyodide.mjs", pyodide, stdlib, folder], purpose)
            return store.read_tree(folder)

    @property
    def version(self) -> str:
        return store.digest(PINS["pyodide"].sha256, store.recipe("jobs/precompile.py"))

    def _compile(self, files: Contents, optimise: int, library: Path) -> dict[str, Module]:
        shelf = self.cache / "runtime" / "bytecode" / self.version
        keys = {
            path: store.digest(path, source, str(optimise))
            for path, source in files.items()
            if path.endswith(".py")
        }
        missing = {path: key for path, key in keys.items() if not (shelf / key).exists()}
        if missing:
            self.report(f"Compiling Python for the browser: {len(missing)} of {len(keys)} files")
            done = self.run("Compiling Python", _compile_job(files, missing, optimise), library)
            for key in missing.values():
                store.write_atomically(shelf / key, done[f"{key}.out"])
        return {module_name(path): _read_module(path, shelf / key) for path, key in keys.items()}


def _compile_job(files: Contents, keys: Mapping[str, str], optimise: int) -> Contents:
    return {
        "main.py": (HERE / "jobs/precompile.py").read_bytes(),
        "files.json": json.dumps([[key, path, optimise] for path, key in keys.items()]).encode(),
        **{f"{key}.py": files[path] for path, key in keys.items()},
    }


def _read_module(path: str, compiled: Path) -> Module:
    line, _, code = compiled.read_bytes().partition(b"\n")
    imports = json.loads(line)
    return Module(
        f"{path}c",
        code,
        eager=frozenset(name for name, lazy in imports if not lazy),
        lazy=frozenset(name for name, lazy in imports if lazy),
    )
