"""Short codes. An evening keeps one code through all its games."""

import secrets
from sqlite3 import Connection

from wahoo.tables.play.evening import Evening

CODE_DIGITS = 6
CODE_LIFE_S = 24 * 60 * 60


def code_for(database: Connection, evening: Evening, now: float) -> str:
    """Good for a day from now. Few are alive at once, so guesses miss."""
    database.execute("DELETE FROM codes WHERE expires < ?", (now,))
    while not (code := _code_of(database, evening)):
        drawn = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        database.execute("INSERT OR IGNORE INTO codes VALUES (?, ?, 0)", (drawn, evening.current))
    database.execute("UPDATE codes SET expires = ? WHERE code = ?", (now + CODE_LIFE_S, code))
    return code


def table_with_code(database: Connection, code: str, now: float) -> str | None:
    row = database.execute(
        "SELECT table_id FROM codes WHERE code = ? AND expires >= ?", (code, now)
    ).fetchone()
    return str(row[0]) if row else None


def pass_on_code(database: Connection, table_id: str, heir: str) -> None:
    database.execute("UPDATE OR IGNORE codes SET table_id = ? WHERE table_id = ?", (heir, table_id))


def _code_of(database: Connection, evening: Evening) -> str | None:
    query = "SELECT code FROM codes WHERE table_id = ?"
    return next((str(code) for game in evening.games for (code,) in database.execute(query, (game,))), None)
