"""The SQLite file in the data folder: opening it, and what its failures mean."""

import logging
import re
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from wahoo.storage.schema import APPLICATION_ID, VERSION, bring_up_to_date
from wahoo.tables.errors import DamagedError, DiskFullError, StorageError

FILE_NAME = "wahoo.sqlite"
HEADER_SIZE = 100
LOCK_PATIENCE_S = 2.0
_DAMAGED = "the games' file is damaged. Restore a backup, or run `wahoo backup --salvage`"
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # only a server logs what it also tells the user
# Without fullfsync, macOS leaves a commit in the drive's cache.
_SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA foreign_keys = ON;
"""


def connect(folder: Path) -> sqlite3.Connection:
    """A connection in autocommit mode, for one thread at a time."""
    path = folder / FILE_NAME
    with failures_as(f"Cannot use {str(path)!r}"):
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)  # it holds the keys to seats
        version = checked_version(path)
        database = sqlite3.connect(
            path, timeout=LOCK_PATIENCE_S, isolation_level=None, check_same_thread=False
        )
        database.executescript(_SETTINGS)
        if version < VERSION:
            bring_up_to_date(database)
    return database


def is_corrupt(problem: Exception) -> bool:
    return _code(problem) == sqlite3.SQLITE_CORRUPT


@contextmanager
def failures_as(what: str, *, logged: bool = False) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as problem:
        cause = _DAMAGED if is_corrupt(problem) else getattr(problem, "strerror", None) or problem
        if _code(problem) == sqlite3.SQLITE_IOERR:
            cause = f"{cause}. The disk may be full"
        if logged:
            _log.error("%s: %s.", what, cause)
        is_full = _code(problem) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)  # as over a quota
        kind = DamagedError if is_corrupt(problem) else DiskFullError if is_full else StorageError
        raise kind(f"{what}: {cause}.") from None


def reading() -> AbstractContextManager[None]:
    return failures_as("The stored games cannot be read", logged=True)


def saving() -> AbstractContextManager[None]:
    return failures_as("That could not be saved, so nothing has changed", logged=True)


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    with saving(), database:
        database.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def one_moment(database: sqlite3.Connection) -> Iterator[None]:
    """Reads meanwhile all see the same state, whatever another connection writes."""
    database.execute("SAVEPOINT moment")
    try:
        yield
    finally:
        if database.in_transaction:  # some failures end it
            database.execute("RELEASE moment")


def checked_version(path: Path) -> int:
    """Read without the right to write, so that a file that is not ours to change stays untouched."""
    # SQLite takes no host in an address, so a Windows share goes in the path.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    with closing(sqlite3.connect(f"{address}?mode=ro", timeout=LOCK_PATIENCE_S, uri=True)) as database:
        application, version, tables = database.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
    if (tables or version) and application != APPLICATION_ID:
        raise StorageError(f"{str(path)!r} is not a Wahoo database. Choose another folder with --data.")
    if version > VERSION:
        raise StorageError(
            f"{str(path)!r} is from a newer Wahoo: it is version {version}, and this one reads {VERSION}. "
            "It is untouched. Upgrade Wahoo, or choose another folder with --data."
        )
    return int(version)


def version_in_header(content: bytes) -> int | None:
    """From a file's first `HEADER_SIZE` bytes, or None if it is no database of Wahoo's."""
    is_ours = content.startswith(b"SQLite format 3\0") and int.from_bytes(content[68:72]) == APPLICATION_ID
    return int.from_bytes(content[60:64]) if is_ours else None


def _code(problem: Exception) -> int:
    return getattr(problem, "sqlite_errorcode", 0) & 0xFF
