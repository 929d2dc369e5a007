"""The SQLite file in the data folder: opening it, its schema, and what its failures mean."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from wahoo.tables.errors import StorageError

VERSION = 1
FILE_NAME = "wahoo.sqlite"
_APPLICATION_ID = int.from_bytes(b"WHOO")
LOCK_PATIENCE_S = 2.0
# Without fullfsync, macOS leaves a commit in the drive's cache.
_SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA foreign_keys = ON;
"""

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, host TEXT NOT NULL, summary TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS steps (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    step INTEGER NOT NULL,
    at REAL NOT NULL,
    actor TEXT NOT NULL,
    command TEXT NOT NULL,
    fact TEXT NOT NULL,
    PRIMARY KEY (table_id, step)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS members (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    member TEXT NOT NULL,
    PRIMARY KEY (table_id, member)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS members_by_member ON members (member);
CREATE TABLE IF NOT EXISTS codes (
    code TEXT PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    expires REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS house_rules (
    owner TEXT NOT NULL,
    title TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (owner, title)
);
CREATE TABLE IF NOT EXISTS scores (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    stamp TEXT NOT NULL,
    score TEXT NOT NULL
);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""


def connect(folder: Path) -> sqlite3.Connection:
    """A connection in autocommit mode, for one thread at a time."""
    path = folder / FILE_NAME
    with failures_as(f"Cannot use {str(path)!r}"):
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)  # it holds the keys to seats
        is_new = _checked_version(path) == 0
        database = sqlite3.connect(
            path, timeout=LOCK_PATIENCE_S, isolation_level=None, check_same_thread=False
        )
        database.executescript(_SETTINGS)
        if is_new:
            database.executescript(_SCHEMA)
    return database


@contextmanager
def failures_as(what: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as problem:
        raise StorageError(f"{what}: {problem}.") from None


def saving() -> AbstractContextManager[None]:
    return failures_as("That could not be saved, so nothing has changed")


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    with saving(), database:
        database.execute("BEGIN IMMEDIATE")
        yield


def _checked_version(path: Path) -> int:
    """Read without the right to write, so that a file that is not ours to change stays untouched."""
    # SQLite takes no host in an address, so a Windows share goes in the path.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    with closing(sqlite3.connect(f"{address}?mode=ro", timeout=LOCK_PATIENCE_S, uri=True)) as database:
        application, version, tables = database.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
    if (tables or version) and application != _APPLICATION_ID:
        raise StorageError(f"{str(path)!r} is not a Wahoo database. Choose another folder with --data.")
    if version > VERSION:
        raise StorageError(
            f"{str(path)!r} is from a newer Wahoo: it is version {version}, and this one reads {VERSION}. "
            "It is untouched. Upgrade Wahoo, or choose another folder with --data."
        )
    return int(version)
