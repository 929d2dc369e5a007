"""What the database holds. A new one goes through every version, as an old one goes through the rest."""

import sqlite3

from wahoo.storage import migrations

VERSION = 3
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
_VERSION_3 = """
ALTER TABLE steps ADD COLUMN moves_on INTEGER;
ALTER TABLE results ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN opened REAL;
UPDATE tables SET opened = (SELECT at + 0 FROM steps WHERE table_id = id AND step = 0);
CREATE INDEX tables_by_host ON tables (host);
CREATE TABLE packs (table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, steps BLOB NOT NULL);
CREATE TABLE families (id TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, revision TEXT NOT NULL);
CREATE TABLE family_facts (
    family TEXT NOT NULL REFERENCES families ON DELETE CASCADE,
    number INTEGER NOT NULL,
    fact TEXT NOT NULL,
    PRIMARY KEY (family, number)
);
CREATE TABLE people (
    id TEXT NOT NULL,
    family TEXT NOT NULL REFERENCES families ON DELETE CASCADE,
    PRIMARY KEY (id, family)
) WITHOUT ROWID;
CREATE TABLE memberships (
    device TEXT NOT NULL,
    family TEXT NOT NULL REFERENCES families ON DELETE CASCADE,
    key TEXT NOT NULL,
    people TEXT NOT NULL,
    used REAL NOT NULL,
    PRIMARY KEY (device, family)
) WITHOUT ROWID;
CREATE TABLE bookmarks (
    key TEXT PRIMARY KEY,
    epoch TEXT NOT NULL,
    entries INTEGER NOT NULL,
    sent INTEGER NOT NULL
) WITHOUT ROWID;
"""
# Once the migration has read them.
_GONE_IN_3 = """
DROP TABLE house_rules;
DROP TABLE scores;
DROP TABLE seat_requests;
DROP TABLE record_parts;
DROP INDEX tables_by_record_part;
DELETE FROM ledgers;
"""
_SCRIPTS = (_VERSION_1, _VERSION_2, _VERSION_3)


def bring_up_to_date(database: sqlite3.Connection) -> None:
    """In one transaction, so that a crash or a full disk leaves the old version whole."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        (version,) = database.execute("PRAGMA user_version").fetchone()  # another program may have been first
        if version >= VERSION:
            return
        _run(database, "".join(_SCRIPTS[version:]))
        migrations.to_version_3(database, version)
        _run(database, _GONE_IN_3)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {VERSION}")


def tables_of(version: int) -> set[str]:
    """The names of those that a whole database has."""
    made = {words.split()[0] for words in "".join(_SCRIPTS[:version]).split("CREATE TABLE ")[1:]}
    return {name for name in made if version < 3 or f"DROP TABLE {name};" not in _GONE_IN_3}


def _run(database: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";"):  # `executescript` would commit
        database.execute(statement)
