"""Compiles Python with Pyodide, so that a browser need not, and finds what each module imports."""

import json
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from copas.site import programs
from copas.site.cache import Cache
from copas.site.files import Contents, digest, read_tree, unzip, write_tree, zipped
from copas.site.runtime.downloads import PINS, pyodide_folder
from copas.site.runtime.internals import RARELY_NEEDED

HERE = Path(__file__).parent
PRECOMPILE = HERE / "jobs" / "precompile.py"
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


def lineage(name: str) -> Iterator[str]:
    """`a`, `a.b` and `a.b.c` for `a.b.c`, or for `a.b:c`."""
    parts = name.replace(":", ".").split(".")
    return (".".join(parts[: length + 1]) for length in range(len(parts)))


def is_ours(name: str) -> bool:
    return next(lineage(name)) == "copas"


def needed_by(roots: Iterable[str], modules: Mapping[str, Module]) -> set[str]:
    """The roots, and all of `modules` that they import, directly or not."""
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        for name in lineage(waiting.pop()):
            if name in modules and name not in found:
                found.add(name)
                waiting += modules[name].eager
                waiting += (
                    lazy
                    for lazy in modules[name].lazy
                    if is_ours(name) or RARELY_NEEDED.isdisjoint(lineage(lazy))
                )
    return found


def compiled(cache: Cache, files: Contents) -> dict[str, Module]:
    """The `.py` files among `files`, by module name."""
    return _compile(cache, files, 0, library_zip(cache))


def stock_library(cache: Cache) -> Path:
    return pyodide_folder(cache) / "python_stdlib.zip"


@lru_cache(maxsize=1)
def standard_library(cache: Cache) -> Mapping[str, Module]:
    stock = stock_library(cache)
    return _compile(cache, unzip(stock), WITHOUT_DOCSTRINGS, stock)


def library_zip(cache: Cache) -> Path:
    """The whole standard library, compiled, as a zip that Pyodide starts from."""

    def make() -> Contents:
        files = {module.path: module.code for module in standard_library(cache).values()}
        return {"stdlib.zip": zipped(files, zipfile.ZIP_STORED)}

    return cache.entry("stdlib", compiler_version(), make) / "stdlib.zip"


def compiler_version() -> str:
    return digest(PINS["pyodide"].sha256, PRECOMPILE)


def run_in_pyodide(cache: Cache, purpose: str, job: Contents, library: Path | Contents) -> Contents:
    """Run the job's `main.py` under Node. Gives the job's files afterwards."""
    command: list[str | Path] = [
        programs.node_program(),
        HERE / "run_pyodide.mjs",
        pyodide_folder(cache),
    ]
    stdlib = library if isinstance(library, Path) else zipped(library, zipfile.ZIP_STORED)
    with cache.scratch() as folder:
        write_tree(folder, {"stdlib.zip": stdlib})
        write_tree(folder / "job", job)
        programs.run([*command, folder / "stdlib.zip", folder / "job"], purpose)
        return read_tree(folder / "job")


def _compile(cache: Cache, files: Contents, optimise: int, library: Path) -> dict[str, Module]:
    """Each file is an entry of its own, so an edit compiles one file."""
    how = f"{compiler_version()} {optimise}"
    keys = {path: digest(how, path, files[path]) for path in files if path.endswith(".py")}
    kept = {path: found for path in keys if (found := cache.find("compiled", keys[path]))}
    if missing := {path: key for path, key in keys.items() if path not in kept}:
        cache.report(f"Compiling Python for the browser: {len(missing)} of {len(keys)} files")
        listed = [[key, path, optimise] for path, key in missing.items()]
        job = {f"{key}.py": files[path] for path, key in missing.items()}
        job |= {"main.py": PRECOMPILE.read_bytes(), "files.json": json.dumps(listed).encode()}
        done = run_in_pyodide(cache, "Compiling Python", job, library)
        for path, key in missing.items():
            kept[path] = cache.keep("compiled", key, {"module": done[f"{key}.out"]})
    return {module_name(path): _read_module(path, kept[path] / "module") for path in keys}


def _read_module(path: str, file: Path) -> Module:
    line, _, code = file.read_bytes().partition(b"\n")
    imports = json.loads(line)
    return Module(
        f"{path}c",
        code,
        eager=frozenset(name for name, lazy in imports if not lazy),
        lazy=frozenset(name for name, lazy in imports if lazy),
    )
