"""Reading the facts of one game, from a file that is whole or from one that is not."""

import sqlite3
from contextlib import suppress

UNREADABLE = b""  # in place of a fact, it makes a replay stop there and say so


def facts_of(database: sqlite3.Connection, table_id: str) -> list[tuple[int, bytes]]:
    """In one row, because every row waits its turn for the interpreter's lock."""
    (joined,) = database.execute(
        "SELECT CAST(group_concat(step || ' ' || fact, char(30)) AS BLOB)"
        " FROM (SELECT step, fact FROM steps WHERE table_id = ? ORDER BY step)",
        (table_id,),
    ).fetchone()
    rows = (row.partition(b" ") for row in joined.split(b"\x1e")) if joined else ()
    return [(int(step) if step.isdigit() else -1, fact) for step, _, fact in rows]


def facts_before_the_damage(database: sqlite3.Connection, table_id: str) -> list[tuple[int, bytes]]:
    """One at a time, so that the last before a bad page is read too."""
    query = "SELECT CAST(fact AS BLOB) FROM steps WHERE table_id = ? AND step = ?"
    facts: list[tuple[int, bytes]] = []
    with suppress(sqlite3.DatabaseError):
        while row := database.execute(query, (table_id, len(facts))).fetchone():
            facts.append((len(facts), row[0]))
    return [*facts, (len(facts), UNREADABLE)]
