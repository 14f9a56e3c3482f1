"""The tables' SQLite file. One thread of its own does the waiting for the disk."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

Result = TypeVar("Result")

FILE_NAME: Final = "tables.sqlite3"
SCHEMA_VERSION: Final = 1
_SCHEMA: Final = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    expires REAL NOT NULL,
    state TEXT NOT NULL
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class UnusableDatabase(Exception):
    """The message names the file and the cause."""


class StoredTable(NamedTuple):
    revision: int
    state: str


class TableDatabase:
    """A method that returns has reached the disk. One that cannot raises `sqlite3.Error`."""

    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds every hand
            self._connection = _opened(path)
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(f"Cannot keep shared tables in {path}: {error}.") from error
        self._thread = ThreadPoolExecutor(1, "database")

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    async def read(self, table_id: str) -> StoredTable | None:
        query = "SELECT revision, state FROM tables WHERE id = ? AND expires > ?"
        row = await self._run(lambda db: db.execute(query, (table_id, time.time())).fetchone())
        return StoredTable(*row) if row else None

    async def add(self, table_id: str, state: str, seconds: float, *, most: int) -> bool:
        """False if there are already `most` tables."""
        await self.forget_idle()
        insert = "INSERT INTO tables SELECT ?, 1, ?, ? WHERE (SELECT count(*) FROM tables) < ?"
        return await self._change(insert, table_id, time.time() + seconds, state, most)

    async def update(self, table_id: str, revision: int, state: str, seconds: float) -> bool:
        """False if it is no longer at `revision`: it has expired, or another server has it too."""
        update = (
            "UPDATE tables SET revision = revision + 1, expires = ?, state = ?"
            " WHERE id = ? AND revision = ?"
        )
        return await self._change(update, time.time() + seconds, state, table_id, revision)

    async def forget_idle(self) -> None:
        await self._change("DELETE FROM tables WHERE expires <= ?", time.time())

    async def _change(self, statement: str, *values: object) -> bool:
        return await self._run(lambda db: db.execute(statement, values).rowcount > 0)

    async def _run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        return await asyncio.wrap_future(self._thread.submit(work, self._connection))


def _opened(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise sqlite3.DatabaseError(
                f"its schema is version {version}, from a later Copas; this one reads"
                f" {SCHEMA_VERSION}"
            )
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        if version < SCHEMA_VERSION:
            connection.executescript(_SCHEMA)
    except sqlite3.Error:
        connection.close()
        raise
    return connection
