"""A game's steps. Once it is won, all but the last are packed into one row, at a tenth of the size."""

import sqlite3
import zlib
from contextlib import suppress
from typing import NamedTuple

from wahoo.storage.failures import is_corrupt


class Row(NamedTuple):
    at: float
    actor: bytes
    command: bytes
    fact: bytes


UNREADABLE = Row(0, b"", b"", b"")  # it makes a replay stop there, and say so
_ROWS = """
    SELECT step, ifnull(at + 0, 0), CAST(actor AS BLOB), CAST(command AS BLOB), CAST(fact AS BLOB)
    FROM steps WHERE table_id = ? AND step {} ? ORDER BY step
"""


def count_of(database: sqlite3.Connection, table_id: str) -> int:
    query = "SELECT ifnull(max(step) + 1, 0) FROM steps WHERE table_id = ?"
    return int(database.execute(query, (table_id,)).fetchone()[0])


def rows_of(database: sqlite3.Connection, table_id: str, since: int = 0) -> list[Row]:
    """From step `since` on. Where one is missing or on a bad page, they end in `UNREADABLE`."""
    rows = list[Row]()
    try:
        loose = database.execute(_ROWS.format(">="), (table_id, since)).fetchall()
        if loose and loose[0][0] != since:
            rows = _unpacked(database, table_id)[since:]
    except sqlite3.DatabaseError as problem:
        if not is_corrupt(problem):
            raise
        return [*_before_the_damage(database, table_id)[since:], UNREADABLE]
    for step, *row in loose:
        if step != since + len(rows):
            return [*rows, UNREADABLE]
        rows.append(Row(*row))
    return rows


def pack(database: sqlite3.Connection, table_id: str) -> None:
    """The last step stays loose, for the lists. A game that is damaged stays as it is."""
    *rows, last = rows_of(database, table_id) or [UNREADABLE]
    lines = [b"%.1f\t%s\t%s\t%s" % row for row in rows]
    text = b"\n".join(lines)
    if (
        rows
        and last != UNREADABLE
        and text.count(b"\n") == len(rows) - 1
        and text.count(b"\t") == 3 * len(rows)
    ):
        database.execute("INSERT OR REPLACE INTO packs VALUES (?, ?)", (table_id, zlib.compress(text)))
        database.execute("DELETE FROM steps WHERE table_id = ? AND step < ?", (table_id, len(rows)))


def _unpacked(database: sqlite3.Connection, table_id: str) -> list[Row]:
    row = database.execute("SELECT CAST(steps AS BLOB) FROM packs WHERE table_id = ?", (table_id,)).fetchone()
    try:
        lines = (line.split(b"\t") for line in zlib.decompress(row[0]).split(b"\n")) if row else ()
        return [Row(float(at), actor, command, fact) for at, actor, command, fact in lines]
    except (zlib.error, ValueError):
        return []


def _before_the_damage(database: sqlite3.Connection, table_id: str) -> list[Row]:
    """One at a time, so that the last before a bad page is read too."""
    rows = list[Row]()
    with suppress(sqlite3.DatabaseError):
        rows += _unpacked(database, table_id)
    with suppress(sqlite3.DatabaseError):
        while row := database.execute(_ROWS.format("="), (table_id, len(rows))).fetchone():
            rows.append(Row(*row[1:]))
    return rows
