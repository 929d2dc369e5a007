"""The records that tables were opened from, in parts, so that tables with one beginning store it once.

Each part follows one other. A table names its last part, and keeps the few lines after it in its first fact.
"""

import hashlib
from sqlite3 import Connection

from wahoo.tables.play.facts import Fact

_LINES_IN_A_PART = 50


def keep_record(database: Connection, table_id: str, first_fact: Fact) -> Fact:
    """Gives the fact to store, which has only the end of the record."""
    lines = (first_fact["record"] or "").splitlines(keepends=True)
    shared, last = (len(lines) - 1) // _LINES_IN_A_PART * _LINES_IN_A_PART, ""
    if shared <= 0:
        return first_fact
    for start in range(0, shared, _LINES_IN_A_PART):
        follows, text = last, "".join(lines[start : start + _LINES_IN_A_PART])
        last = hashlib.sha256((follows + text).encode()).hexdigest()[:32]
        database.execute("INSERT OR IGNORE INTO record_parts VALUES (?, ?, ?)", (last, follows, text))
    database.execute("UPDATE tables SET record_part = ? WHERE id = ?", (last, table_id))
    return first_fact | {"record": "".join(lines[shared:])}


def record_start(database: Connection, table_id: str) -> bytes:
    parts = database.execute(
        """
        WITH RECURSIVE chain (id, depth) AS (
            SELECT record_part, 0 FROM tables WHERE id = ?
            UNION ALL SELECT follows, depth + 1 FROM chain JOIN record_parts USING (id) WHERE depth < 9999
        )
        SELECT CAST(text AS BLOB) FROM chain JOIN record_parts USING (id) ORDER BY depth DESC
        """,
        (table_id,),
    )
    return b"".join(text for (text,) in parts)


def drop_unused(database: Connection, part: str | None) -> None:
    """From the last part of a deleted table, back to the first that another still needs."""
    unused = """
        SELECT follows FROM record_parts WHERE id = :part
        AND NOT EXISTS (SELECT 1 FROM record_parts WHERE follows = :part)
        AND NOT EXISTS (SELECT 1 FROM tables WHERE record_part = :part)
    """
    while row := database.execute(unused, {"part": part}).fetchone():
        database.execute("DELETE FROM record_parts WHERE id = ?", (part,))
        (part,) = row
