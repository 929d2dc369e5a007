"""A whole database made from a damaged one, out of every row that can still be read."""

import sqlite3
from contextlib import closing
from pathlib import Path

from wahoo.storage.failures import is_corrupt
from wahoo.storage.steps import UNREADABLE


def copy_what_can_be_read(source: sqlite3.Connection, target: Path) -> None:
    """A game that has lost steps ends in one that cannot be read, so that it is known to be damaged."""
    source.execute("PRAGMA writable_schema = ON")  # or a file that is cut short cannot be read at all
    source.execute("BEGIN")
    with closing(sqlite3.connect(target)) as copy, copy:
        for pragma in ("application_id", "user_version"):
            copy.execute(f"PRAGMA {pragma} = {source.execute(f'PRAGMA {pragma}').fetchone()[0]}")
        schema = source.execute("SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
        for kind, name, statement in schema:
            copy.execute(statement)
            if kind == "table" and not _copy_rows(source, copy, name):
                _copy_rows(source, copy, name, f"ORDER BY {_last_first(source, name)}")
        # A game that has lost only its line in the lists still opens.
        copy.execute("INSERT OR IGNORE INTO tables (id, host, summary) SELECT table_id, '', '' FROM steps")
        for (game,) in copy.execute("SELECT id FROM tables").fetchall():
            if not _copy_rows(source, copy, "steps", "WHERE table_id = ?", game):
                copy.execute(
                    "INSERT INTO steps (table_id, step, at, actor, command, fact)"
                    " SELECT :game, ifnull(max(step) + 1, 0), ifnull(max(at), 0), '', '', :fact"
                    " FROM steps WHERE table_id = :game",
                    {"game": game, "fact": UNREADABLE.fact},
                )
        if any(
            name == "families" for _, name, _ in schema
        ):  # one that has lost its key is found by its devices
            copy.execute(
                "INSERT OR IGNORE INTO families"
                " SELECT family, key, hex(randomblob(12)) FROM memberships ORDER BY used DESC"
            )
        for name, parent in copy.execute(
            'SELECT DISTINCT "table", parent FROM pragma_foreign_key_check'
        ).fetchall():
            column = "table_id" if parent == "tables" else "family"
            copy.execute(f'DELETE FROM "{name}" WHERE {column} NOT IN (SELECT id FROM "{parent}")')


def _copy_rows(
    source: sqlite3.Connection, copy: sqlite3.Connection, name: str, which: str = "", *values: str
) -> bool:
    """Up to the first bad page, and says whether there was none."""
    columns = [column for (column,) in source.execute("SELECT name FROM pragma_table_info(?)", (name,))]
    insert = f'INSERT OR IGNORE INTO "{name}" VALUES ({", ".join("?" * len(columns))})'
    # By a function, because a cursor reads one row ahead, and so loses the last good one.
    source.create_function("keep", len(columns), lambda *row: copy.execute(insert, row).rowcount)
    try:
        source.execute(f'SELECT keep({", ".join(columns)}) FROM "{name}" {which}', values).fetchall()
    except sqlite3.DatabaseError as problem:
        if not is_corrupt(problem):
            raise
        return False
    return True


def _last_first(source: sqlite3.Connection, name: str) -> str:
    """The order that reads the rows as they are stored, from the other end."""
    (statement,) = source.execute("SELECT sql FROM sqlite_master WHERE name = ?", (name,)).fetchone()
    key = source.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (name,))
    return ", ".join(f"{column} DESC" for (column,) in key) if "WITHOUT ROWID" in statement else "rowid DESC"
