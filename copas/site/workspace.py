"""The folders that a build keeps between runs, so that it can skip what has not changed."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from copas._paths import SOURCES
from copas.site.errors import BuildError

Report = Callable[[str], None]
Files = Mapping[str, Path | bytes]
"""Contents, or where to find them, by path from the site's root."""

DIGEST_LENGTH = 12
OWNER_FILE = "sources.txt"


def cache_folder() -> Path:
    """Downloads and the browser's runtime, shared by every checkout on the machine."""
    return Path(os.environ.get("COPAS_CACHE") or user_cache_path("copas", False)).resolve()


def work_folder() -> Path:
    """This checkout's own folder."""
    return cache_folder() / "work" / digest(str(SOURCES))


@contextmanager
def build_lock(report: Report) -> Iterator[None]:
    """Let one build at a time use the cache."""
    lock = FileLock(cache_folder() / "build.lock")
    try:
        work_folder().mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        report("Waiting for another build to finish")
        lock.acquire()
    except OSError as error:
        raise BuildError(f"Cannot use the cache ({error}). Set COPAS_CACHE to a folder.") from error
    try:
        (work_folder() / OWNER_FILE).write_text(str(SOURCES), encoding="utf-8")
        _forget_removed_checkouts()
        yield
    finally:
        lock.release()


def _forget_removed_checkouts() -> None:
    for owner in work_folder().parent.glob(f"*/{OWNER_FILE}"):
        sources = owner.read_text(encoding="utf-8")
        if owner.parent.name == digest(sources) and not Path(sources).exists():
            shutil.rmtree(owner.parent, ignore_errors=True)


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:DIGEST_LENGTH]


def content(file: Path | bytes) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()


def fingerprint(files: Files) -> str:
    hashes = ((name, hashlib.sha256(content(files[name])).digest()) for name in sorted(files))
    return digest(*hashes)


def files_under(folder: Path, skip: Iterable[str] = ()) -> dict[str, Path]:
    """The files below a folder, without hidden ones, bytecode or the sub-folders named."""
    found = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in ("__pycache__", *skip)]
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if not name.startswith("."):
                path = Path(parent, name)
                found[path.relative_to(folder).as_posix()] = path
    return dict(sorted(found.items()))


def write_changed(folder: Path, files: Files) -> None:
    """Touch only files whose contents differ: Sphinx goes by modification times."""
    for name, file in files.items():
        path, data = folder / name, content(file)
        if not path.is_file() or path.read_bytes() != data:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


@dataclass(frozen=True)
class Memo:
    """What a step of the build last produced, kept with a key made from its inputs."""

    path: Path

    def get(self, key: str) -> dict[str, str] | None:
        try:
            kept = json.loads(self.path.read_text(encoding="utf-8"))
        except (OSError, ValueError):
            return None
        value: dict[str, str] | None = kept.get(key)
        return value

    def put(self, key: str, value: Mapping[str, str]) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(json.dumps({key: dict(value)}), encoding="utf-8")
