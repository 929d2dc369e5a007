"""What the database holds. A new one goes through every version, as an old one goes through the rest."""

import sqlite3
from contextlib import suppress

from wahoo.storage.evenings import add_rematch
from wahoo.storage.listings import keep_listing
from wahoo.storage.replaying import DAMAGE, Stored, first_step, later_steps
from wahoo.storage.results import keep_result

VERSION = 2
APPLICATION_ID = int.from_bytes(b"WHOO")

_VERSION_1 = """
CREATE TABLE tables (id TEXT PRIMARY KEY, host TEXT NOT NULL, summary TEXT NOT NULL);
CREATE TABLE steps (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    step INTEGER NOT NULL,
    at REAL NOT NULL,
    actor TEXT NOT NULL,
    command TEXT NOT NULL,
    fact TEXT NOT NULL,
    PRIMARY KEY (table_id, step)
) WITHOUT ROWID;
CREATE TABLE members (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    member TEXT NOT NULL,
    PRIMARY KEY (table_id, member)
) WITHOUT ROWID;
CREATE INDEX members_by_member ON members (member);
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    expires REAL NOT NULL
);
CREATE TABLE house_rules (
    owner TEXT NOT NULL,
    title TEXT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (owner, title)
);
CREATE TABLE scores (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    stamp TEXT NOT NULL,
    score TEXT NOT NULL
);
"""
_VERSION_2 = """
ALTER TABLE steps ADD COLUMN turn INTEGER;
CREATE TABLE results (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    won_at REAL NOT NULL,
    result TEXT NOT NULL
);
CREATE TABLE evenings (
    table_id TEXT PRIMARY KEY,
    evening TEXT NOT NULL,
    number INTEGER NOT NULL,
    UNIQUE (evening, number)
);
CREATE TABLE seat_requests (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    expires REAL NOT NULL,
    request TEXT NOT NULL
);
CREATE INDEX seat_requests_by_table ON seat_requests (table_id);
CREATE TABLE record_parts (id TEXT PRIMARY KEY, follows TEXT NOT NULL, text TEXT NOT NULL);
CREATE INDEX record_parts_by_follows ON record_parts (follows);
ALTER TABLE tables ADD COLUMN record_part TEXT;
CREATE INDEX tables_by_record_part ON tables (record_part);
CREATE TABLE ledgers (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    stamp TEXT NOT NULL,
    figures BLOB NOT NULL
);
DELETE FROM scores;
"""


def bring_up_to_date(database: sqlite3.Connection) -> None:
    """In one transaction, so that a crash or a full disk leaves the old version whole."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        (version,) = database.execute("PRAGMA user_version").fetchone()  # another program may have been first
        for script in (_VERSION_1, _VERSION_2)[version:]:
            for statement in script.split(";"):  # `executescript` would commit
                database.execute(statement)
        if version == 1:
            _work_out_results_and_evenings(database)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {max(version, VERSION)}")


def _work_out_results_and_evenings(database: sqlite3.Connection) -> None:
    games = [table_id for (table_id,) in database.execute("SELECT id FROM tables")]
    rematches = {game: rematch for game in games if (rematch := _work_out_game(database, game))}
    for game in rematches.keys() - rematches.values():
        while rematch := rematches.pop(game, None):
            add_rematch(database, game, rematch)
            game = rematch


def _work_out_game(database: sqlite3.Connection, table_id: str) -> str | None:
    """Gives its rematch. A damaged game counts as far as it can be read, and keeps its old listing."""
    query = "SELECT step, CAST(fact AS BLOB), at + 0 FROM steps WHERE table_id = ? ORDER BY step"
    table, won_in, rows = None, 0, []
    with suppress(sqlite3.DatabaseError):
        rows = database.execute(query, (table_id,)).fetchall()
    with suppress(*DAMAGE):
        stored = Stored(table_id, [(step, fact) for step, fact, _ in rows])
        table = first_step(stored).table
        for before, _, table in later_steps(stored, table):  # noqa: B020 (the last that can be read is wanted)
            if table.result and not before.result:
                won_in = before.step
    if not table:
        return None
    keep_result(database, table, rows[won_in][2])
    if table.step == len(rows):
        keep_listing(database, table)
        database.execute(
            "UPDATE steps SET turn = ? WHERE table_id = ? AND step = ?",
            (table.turn, table_id, table.step - 1),
        )
    return table.rematch
