"""A checked copy of the database, made while others may be writing to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from wahoo.storage.database import (
    FILE_NAME,
    HEADER_SIZE,
    LOCK_PATIENCE_S,
    checked_version,
    failures_as,
    version_in_header,
)
from wahoo.storage.salvage import copy_what_can_be_read
from wahoo.storage.write_log import report_damage
from wahoo.tables.errors import DamagedError, StorageError


def back_up(folder: Path, out: Path, *, salvage: bool = False) -> int:
    """Returns how many games it holds. An earlier backup at `out` is replaced only by one that is whole."""
    source, target = folder / FILE_NAME, Path(os.path.realpath(out))
    with failures_as(f"Cannot read {str(source)!r}"):
        report_damage(folder)
        if not source.is_file() or not checked_version(source):
            raise StorageError(f"There is no games database in {str(folder)!r}. Name its folder with --data.")
    with failures_as(f"Cannot back up to {str(out)!r}"):
        if objection := _objection_to(target, source):
            raise OSError(objection)
        handle, name = tempfile.mkstemp(".part", ".wahoo-", target.parent)  # which only its owner can read
        os.close(handle)
        draft = Path(name)
        try:
            _copy(source, draft, salvage)
            games = _checked(draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    return games


def _objection_to(target: Path, source: Path) -> str | None:
    if not target.parent.is_dir():
        return f"there is no folder {str(target.parent)!r}"
    if target.is_dir():
        return "it is a folder, and --out names a file"
    if target.name.partition("-")[0] == FILE_NAME and target.parent.samefile(source.parent):
        return "that name is the database's own"
    if not target.exists():
        return None
    if target.samefile(source) or target.with_name(f"{target.name}-wal").exists():
        return "that database is in use"
    if not target.is_file():
        return "it is not an ordinary file"
    with target.open("rb") as file:
        start = file.read(HEADER_SIZE)
    is_backup = version_in_header(start) is not None
    return None if is_backup or not start else "a file that is no backup of Wahoo's has that name"


def _copy(source: Path, draft: Path, salvage: bool) -> None:
    with closing(sqlite3.connect(source, timeout=LOCK_PATIENCE_S, isolation_level=None)) as database:
        if salvage:
            copy_what_can_be_read(database, draft)
        else:
            database.execute("VACUUM INTO ?", (str(draft),))


def _checked(draft: Path) -> int:
    with closing(sqlite3.connect(draft)) as copy:
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok" or copy.execute("PRAGMA foreign_key_check").fetchone():
            raise DamagedError("The copy failed its check, and was not kept. Try again with --salvage.")
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
