"""Which games make up each evening. A game that has had no rematch has no row, and is an evening by itself.

A deleted game keeps its row while its evening lasts, so that its link still leads to the current game.
"""

from sqlite3 import Connection

from wahoo.storage.results import read_result
from wahoo.tables.play.evening import Evening


def evening_of(database: Connection, table_id: str) -> Evening | None:
    evening = _evening_id(database, table_id)
    games = database.execute(
        "SELECT id, CAST(result AS BLOB) FROM"
        " (SELECT table_id id, number FROM evenings WHERE evening = :id UNION SELECT :id, 1)"
        " JOIN tables USING (id) LEFT JOIN results ON results.table_id = id ORDER BY number",
        {"id": evening},
    ).fetchall()
    return Evening(evening, {game: read_result(result) for game, result in games}) if games else None


def add_rematch(database: Connection, table_id: str, rematch: str) -> None:
    evening = _evening_id(database, table_id)
    database.execute("INSERT OR IGNORE INTO evenings VALUES (:id, :id, 1)", {"id": evening})
    # From a mailbox, the later games may have come first.
    (games,) = database.execute("SELECT max(number) FROM evenings WHERE evening = ?", (evening,)).fetchone()
    if rematch != evening:
        query = "UPDATE evenings SET evening = ?, number = number + ? WHERE evening = ?"
        database.execute(query, (evening, games, rematch))
    database.execute(
        "INSERT OR IGNORE INTO evenings SELECT ?, evening, max(number) + 1 FROM evenings WHERE evening = ?",
        (rematch, evening),
    )


def forget_evening(database: Connection, evening: str) -> None:
    database.execute("DELETE FROM evenings WHERE evening = ?", (evening,))


def _evening_id(database: Connection, table_id: str) -> str:
    row = database.execute("SELECT evening FROM evenings WHERE table_id = ?", (table_id,)).fetchone()
    return str(row[0]) if row else table_id
