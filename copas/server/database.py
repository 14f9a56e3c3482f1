"""The tables' SQLite file. One thread of its own does the waiting for the disk."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

from copas.activities.together.table import TableFault
from copas.server.limits import DAY, Limits

Result = TypeVar("Result")

FILE_NAME: Final = "tables.sqlite3"
# The step to each version of the schema, from the one before.
_MIGRATIONS: Final = (
    """
    CREATE TABLE IF NOT EXISTS tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        expires REAL NOT NULL,
        state TEXT NOT NULL
    );
    """,
    f"""
    CREATE INDEX tables_by_expiry ON tables (expires);
    CREATE TABLE openers (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        address TEXT NOT NULL,
        opened REAL NOT NULL
    );
    CREATE INDEX openers_by_address ON openers (address, opened);
    CREATE TABLE past_games (
        id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        sheet TEXT NOT NULL,
        PRIMARY KEY (id, number)
    );
    -- Version 1 kept a game for 7 days, and this one for 90.
    UPDATE tables SET expires = expires + {83 * DAY} WHERE state NOT LIKE '%"game":null%';
    """,
)
SCHEMA_VERSION: Final = len(_MIGRATIONS)


class UnusableDatabase(Exception):
    """The message names the file and the cause."""


class StoredTable(NamedTuple):
    revision: int
    expires: float
    state: str
    past_games: Sequence[str] = ()


class TableDatabase:
    """A method that returns has reached the disk. One that cannot raises `sqlite3.Error`."""

    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds every hand
            self._connection = _opened(path, _checked_version(path))
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(f"Cannot keep shared tables in {path}: {error}.") from error
        self._thread = ThreadPoolExecutor(1, "database")

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    async def read(self, table_id: str) -> StoredTable | None:
        def work(db: sqlite3.Connection) -> StoredTable | None:
            query = "SELECT revision, expires, state FROM tables WHERE id = ? AND expires > ?"
            row = db.execute(query, (table_id, time.time())).fetchone()
            query = "SELECT sheet FROM past_games WHERE id = ? ORDER BY number"
            sheets = [sheet for (sheet,) in db.execute(query, (table_id,))]
            return StoredTable(*row)._replace(past_games=sheets) if row else None

        return await self._run(work)

    async def add(
        self, table_id: str, table: StoredTable, address: str, limits: Limits
    ) -> TableFault | None:
        """Stores a new table, or else gives the limit that it would pass."""

        def work(db: sqlite3.Connection) -> TableFault | None:
            now = time.time()
            _forget_idle(db)
            query = "SELECT count(*), total(opened > ?) FROM openers WHERE address = ?"
            held, today = db.execute(query, (now - DAY, address)).fetchone()
            if held >= limits.tables_per_address:
                return "address_has_too_many"
            if today >= limits.new_tables_per_address:
                return "address_opened_too_many"
            if db.execute("SELECT count(*) FROM tables").fetchone()[0] >= limits.tables:
                return "too_many_tables"
            row = (table_id, table.revision, table.expires, table.state)
            db.execute("INSERT INTO tables VALUES (?, ?, ?, ?)", row)
            db.execute("INSERT INTO openers VALUES (?, ?, ?)", (table_id, address, now))
            return None

        return await self._run(work)

    async def update(self, table_id: str, table: StoredTable, *, new_past_game: bool) -> bool:
        """Stores the next revision. False if the table has expired, or another server wrote it."""

        def work(db: sqlite3.Connection) -> bool:
            update = (
                "UPDATE tables SET revision = ?, expires = ?, state = ?"
                " WHERE id = ? AND revision = ?"
            )
            row = (table.revision, table.expires, table.state, table_id, table.revision - 1)
            is_next = db.execute(update, row).rowcount > 0
            if is_next and new_past_game:
                game = (table_id, len(table.past_games), table.past_games[-1])
                db.execute("INSERT INTO past_games VALUES (?, ?, ?)", game)
            return is_next

        return await self._run(work)

    async def forget_idle(self) -> None:
        await self._run(_forget_idle)

    async def _run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        def in_one_transaction() -> Result:
            with self._connection:
                return work(self._connection)

        return await asyncio.wrap_future(self._thread.submit(in_one_transaction))


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _forget_idle(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM tables WHERE expires <= ?", (time.time(),))


def _checked_version(path: Path) -> int:
    """Read-only, as closing any other connection would write to a file that we refuse."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as file:
        version: int = file.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            raise sqlite3.DatabaseError(
                f"its schema is version {version}, from a later Copas; this one reads"
                f" {SCHEMA_VERSION}"
            )
        (finding,) = file.execute("PRAGMA integrity_check(1)").fetchone()
        if finding != "ok":
            raise sqlite3.DatabaseError(f"the file is damaged ({finding.splitlines()[-1]})")
    return version


def _opened(path: Path, version: int) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level="IMMEDIATE", check_same_thread=False)
    try:
        # Without `fullfsync`, macOS leaves a write in the disk's own cache.
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = 1"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("PRAGMA foreign_keys = 1")
        if steps := "".join(_MIGRATIONS[version:]):
            connection.executescript(
                f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {SCHEMA_VERSION}; COMMIT;"
            )
    except sqlite3.Error:
        connection.close()
        raise
    return connection
