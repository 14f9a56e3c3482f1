"""Which modules the browser needs, worked out from what each one imports."""

from collections.abc import Iterable, Iterator, Mapping

from copas.site.runtime.bytecode import Module

# Libraries import these inside functions that we never call, such as their own command lines.
# They are left out unless some module imports them at once, or Copas itself does.
RARELY_NEEDED = frozenset(
    {
        *("_pyrepl", "argparse", "asyncio", "bz2", "code", "compression", "ctypes", "difflib"),
        *("doctest", "email", "getopt", "gzip", "http", "importlib.metadata", "logging", "lzma"),
        *("importlib.readers", "importlib.resources", "multiprocessing", "pdb", "pickle", "pydoc"),
        *("rlcompleter", "shutil", "socket", "ssl", "subprocess", "sysconfig", "tarfile"),
        *("tempfile", "tracemalloc", "unittest", "urllib.request", "webbrowser", "zipfile"),
        *("base64", "ipaddress", "pprint", "statistics", "threading", "urllib.error"),
    }
)


def lineage(name: str) -> Iterator[str]:
    """`a`, `a.b` and `a.b.c` for `a.b.c`, or for `a.b:c`."""
    parts = name.replace(":", ".").split(".")
    return (".".join(parts[: length + 1]) for length in range(len(parts)))


def is_ours(name: str) -> bool:
    return next(lineage(name)) == "copas"


def needed_by(roots: Iterable[str], modules: Mapping[str, Module]) -> set[str]:
    """The roots and all that they import, at once or later, as far as `modules` has it."""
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
