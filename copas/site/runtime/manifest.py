"""The files from which `interpreter.js` starts Python: a manifest, and the bundles it lists."""

import gzip
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from copas.site.files import Contents, digest

FOLDER = "_runtime"
# Scripts take the suffix that every web server knows.
INTERPRETER = {
    "loader": ("pyodide.mjs", "js"),
    "glue": ("pyodide.asm.mjs", "js"),
    "wasm": ("pyodide.asm.wasm", "wasm"),
}


def interpreter_files(pyodide: Path) -> dict[str, Path]:
    """Pages and notebooks share these, so a browser downloads them once."""
    return {
        f"{FOLDER}/{part}-{pyodide.name}.{suffix}": pyodide / name
        for part, (name, suffix) in INTERPRETER.items()
    }


def bundle(files: Contents) -> bytes:
    """A line of JSON with each file's path and size, then the files, all in one gzip stream.

    It is smaller than a zip, needs no help from the server, and the browser inflates it natively
    while it downloads.
    """
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *(files[name] for name in names)]), 6, mtime=0)


def hashed_name(stem: str, suffix: str, content: bytes) -> str:
    return f"{stem}-{digest(content)}.{suffix}"


def listing(url: str, size: int, only_for: Sequence[str] | None = None) -> dict[str, object]:
    """A manifest's entry. With `only_for`, just the pages of those activities fetch the file."""
    return {"url": url, "size": size, "onlyFor": only_for}


def manifest(pyodide: Path, site_root: str, bundles: Iterable[dict[str, object]]) -> bytes:
    """Addresses are relative to the manifest; `site_root` is the way up from it."""
    interpreter = {
        part: listing(site_root + name, path.stat().st_size)
        for part, (name, path) in zip(INTERPRETER, interpreter_files(pyodide).items(), strict=True)
    }
    return json.dumps({**interpreter, "bundles": list(bundles)}).encode()
