"""A cache keyed by content. Builds may share it, so an entry appears whole or not at all."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from copas.site.workspace import files_under

Contents = Mapping[str, bytes]

SEAL = ".digest"  # hidden, so it is not one of the entry's files
KEEP_SECONDS = 14 * 24 * 60 * 60


def digest(*parts: str | bytes | Contents) -> str:
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, Mapping):
            part = digest(*(piece for item in sorted(part.items()) for piece in item))
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def entry(cache: Path, kind: str, key: str, make: Callable[[], Contents]) -> Path:
    """The folder that holds what `make` gave for this key. It is called if none is intact."""
    folder = cache / "runtime" / kind / key
    if _is_damaged(folder):
        shutil.rmtree(folder)
    if folder.is_dir():
        folder.touch()
        return folder
    files = make()
    folder.parent.mkdir(parents=True, exist_ok=True)
    _forget_unused(folder.parent)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, key)
        write_tree(draft, files)
        (draft / SEAL).write_bytes(digest(read_tree(draft)).encode())
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # otherwise another build got there first, with the same files
                raise
    return folder


def _is_damaged(folder: Path) -> bool:
    seal = folder / SEAL
    return seal.is_file() and seal.read_bytes() != digest(read_tree(folder)).encode()


def _forget_unused(shelf: Path) -> None:
    for folder in shelf.iterdir():
        if folder.is_dir() and folder.stat().st_mtime < time.time() - KEEP_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        draft.replace(path)


def write_tree(folder: Path, files: Contents) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def read_tree(folder: Path) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in files_under(folder).items()}


def recipe(*names: str) -> str:
    """A digest of files in this package, so that changing how an entry is made replaces it."""
    return digest(*((Path(__file__).parent / name).read_bytes() for name in names))
