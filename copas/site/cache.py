"""All that a build keeps between runs, so that it can skip what has not changed.

    runtime/KIND/KEY/   an entry: what a step made, under the digest of all that it was made from
    work/CHECKOUT/      one checkout's Sphinx state, and the site that `copas serve` serves
    scratch/            work in hand

Every checkout on the machine shares the cache. Only the holder of the lock writes to it.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from copas._paths import SOURCES
from copas.site import BuildError
from copas.site.files import Files, digest, files_under, write_tree

Report = Callable[[str], None]

CHECKSUM = ".digest"  # hidden, so it is not one of the entry's files
OWNER = "sources.txt"
KEEP_SECONDS = 14 * 24 * 60 * 60
DOWNLOAD = "download"  # the one kind that is kept for good, so that a build needs no network


class Cache:
    """The build's cache folder. `report` prints a line for each step that has to run."""

    def __init__(self, report: Report = print, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get("COPAS_CACHE") or user_cache_path("copas", False)
        self.report = report
        self.folder = Path(chosen).resolve()
        self.entries = self.folder / "runtime"
        self.work = self.folder / "work" / digest(str(SOURCES))

    def entry(self, kind: str, key: str, make: Callable[[], Files]) -> Path:
        """The folder of files for this key. If it is missing or damaged, `make` gives them."""
        if found := self.find(kind, key):
            return found
        with self.lock():
            return self.find(kind, key) or self.keep(kind, key, make())

    def find(self, kind: str, key: str) -> Path | None:
        folder = self.entries / kind / key
        with suppress(OSError):
            if (folder / CHECKSUM).read_bytes() == digest(files_under(folder)).encode():
                os.utime(folder)
                return folder
        return None

    def keep(self, kind: str, key: str, files: Files) -> Path:
        """Stores the files under this key, all or none, and gives their folder."""
        folder = self.entries / kind / key
        with self.scratch() as scratch:
            draft = scratch / key
            write_tree(draft, files)
            write_tree(draft, {CHECKSUM: digest(files_under(draft)).encode()})
            folder.parent.mkdir(parents=True, exist_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            return draft.rename(folder)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """An empty folder. If this process is killed, the next to take the lock removes it."""
        with self.lock(), tempfile.TemporaryDirectory(dir=self.folder / "scratch") as folder:
            yield Path(folder)

    @contextmanager
    def lock(self) -> Iterator[None]:
        """One process at a time; its threads may nest it. A disk's fault is a `BuildError`."""
        try:
            lock = FileLock(self.folder / "build.lock", is_singleton=True, thread_local=False)
            try:
                held = lock.acquire(blocking=False)
            except Timeout:
                self.report("Waiting for another build to finish")
                held = lock.acquire()
            with held:
                if lock.lock_counter == 1:
                    shutil.rmtree(self.folder / "scratch", ignore_errors=True)
                    (self.folder / "scratch").mkdir(exist_ok=True)
                yield
        except OSError as error:
            raise BuildError(
                f"The build stopped: {error}. Its cache is {self.folder}; COPAS_CACHE can move it."
            ) from error

    @contextmanager
    def building(self) -> Iterator[None]:
        """Holds the lock for a build, and then removes the entries that are long unused."""
        with self.lock():
            try:
                write_tree(self.work, {OWNER: os.fsencode(SOURCES)})
                yield
            finally:
                for folder in self._unwanted():
                    shutil.rmtree(folder, ignore_errors=True)

    def _unwanted(self) -> Iterator[Path]:
        for entry in list(self.entries.glob("*/*")):
            if entry.parent.name != DOWNLOAD and entry.stat().st_mtime < time.time() - KEEP_SECONDS:
                yield entry
        for owner in list(self.work.parent.glob(f"*/{OWNER}")):
            if not Path(os.fsdecode(owner.read_bytes())).exists():
                yield owner.parent
