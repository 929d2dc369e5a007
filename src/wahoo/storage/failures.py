"""What SQLite's failures mean, and transactions that say so."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from wahoo.tables.errors import DamagedError, StorageError

_DAMAGED = "the games' file is damaged. Restore a backup, or run `wahoo backup --salvage`"
_log = logging.getLogger(__name__)
logging.getLogger("wahoo.storage").addHandler(logging.NullHandler())  # only a server logs what it also says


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
        raise (DamagedError if is_corrupt(problem) else StorageError)(f"{what}: {cause}.") from None


def reading() -> AbstractContextManager[None]:
    return failures_as("The stored games cannot be read", logged=True)


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    """One inside another is part of it."""
    if database.in_transaction:
        yield
        return
    with failures_as("That could not be saved, so nothing has changed", logged=True), database:
        database.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def one_moment(database: sqlite3.Connection) -> Iterator[None]:
    """Reads meanwhile all see the same state, whatever another connection writes."""
    with reading():
        if database.in_transaction:
            yield
            return
        database.execute("BEGIN")
        try:
            yield
        finally:
            database.rollback()


def _code(problem: Exception) -> int:
    return getattr(problem, "sqlite_errorcode", 0) & 0xFF
