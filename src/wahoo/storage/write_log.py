"""SQLite's write-ahead log, the -wal file: who merges it into the database, and whether it is whole.

Its format is at https://sqlite.org/fileformat.html#the_write_ahead_log
"""

import logging
import sqlite3
import struct
import time
from contextlib import suppress
from pathlib import Path

from wahoo.storage.database import FILE_NAME, LOCK_PATIENCE_S

LOG_NAME = f"{FILE_NAME}-wal"
_HEADER, _FRAME_HEADER, _USUAL_PAGE = 32, 24, 4096


def checkpoint(database: sqlite3.Connection) -> None:
    """Empties the log into the database, unless that would mean waiting for another program."""
    database.execute("PRAGMA busy_timeout = 0")
    with suppress(sqlite3.Error):
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    database.execute(f"PRAGMA busy_timeout = {LOCK_PATIENCE_S * 1000:.0f}")


def leave_merging_to_the_server(database: sqlite3.Connection) -> None:
    """Or to the last one to close. SQLite before 3.51.3 can lose commits if two writers both merge.

    https://sqlite.org/wal.html#walresetbug
    """
    database.execute("PRAGMA wal_autocheckpoint = 0")


def report_damage(folder: Path) -> None:
    """Call this before the database is opened: SQLite drops all that follows a bad frame, without a word."""
    log = folder / LOG_NAME
    with suppress(OSError):
        content = log.read_bytes()
        # One may have been cut short by the crash, before anyone heard of it. A log in use is still changing.
        if _commits_past_the_damage(content) > 1 and content == log.read_bytes():
            copy = folder / f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{LOG_NAME}"
            logging.getLogger(__name__).warning(
                f"{str(log)!r} is damaged, so some games may have lost their latest steps. "
                f"A copy of it is kept as {copy.name}."
            )
            copy.touch(0o600)
            copy.write_bytes(content)


def _commits_past_the_damage(log: bytes) -> int:
    if len(log) <= _HEADER:
        return 0
    order = ">" if log[3] & 1 else "<"
    checksum = _checksum(log[:24], (0, 0), order)
    whole = log[0] != 0 and checksum == struct.unpack(">2I", log[24:_HEADER])
    size = _FRAME_HEADER + (int.from_bytes(log[8:12]) if whole else _USUAL_PAGE)
    frames = [log[start : start + size] for start in range(_HEADER, len(log) - size + 1, size)]
    # Frames with another salt are left over from before the last merge.
    salt = log[16:24] if whole else next((frame[8:16] for frame in frames if any(frame[8:16])), None)
    commits = 0
    for frame in frames:
        if whole:
            checksum = _checksum(frame[:8] + frame[_FRAME_HEADER:], checksum, order)
            whole = frame[8:16] == salt and checksum == struct.unpack(">2I", frame[16:_FRAME_HEADER])
        commits += not whole and frame[8:16] == salt and any(frame[4:8])
    return commits


def _checksum(content: bytes, start: tuple[int, int], order: str) -> tuple[int, int]:
    first, second = start
    for one, other in struct.iter_unpack(f"{order}2I", content):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second
