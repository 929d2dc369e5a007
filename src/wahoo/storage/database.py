"""Opening the SQLite file in the data folder."""

import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from wahoo.storage.failures import failures_as
from wahoo.storage.schema import APPLICATION_ID, VERSION, bring_up_to_date
from wahoo.tables.errors import StorageError

FILE_NAME = "wahoo.sqlite"
HEADER_SIZE = 100
LOCK_PATIENCE_S = 2.0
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
            path.touch(0o600, exist_ok=False)  # it holds the keys to families
        version = checked_version(path)
        database = sqlite3.connect(
            path, timeout=LOCK_PATIENCE_S, isolation_level=None, check_same_thread=False
        )
        database.executescript(_SETTINGS)
        if version < VERSION:
            bring_up_to_date(database)
        if 0 < version < VERSION:
            with suppress(sqlite3.Error):  # it only gives back the room that packing has freed
                database.execute("VACUUM")
    return database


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
