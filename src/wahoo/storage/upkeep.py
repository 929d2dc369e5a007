"""Questions about the database as a whole: whether it works, and which of its games are old."""

from contextlib import suppress

from wahoo.storage.database import FILE_NAME
from wahoo.storage.failures import reading, transaction
from wahoo.storage.store import Store
from wahoo.tables.errors import DamagedError


def check(store: Store) -> None:
    """Raises unless every kind of row can be read, and a commit reaches the disk."""
    with reading():
        (store.folder / FILE_NAME).stat()  # SQLite goes on writing to a file that has been deleted
    with transaction(store.database):
        for (name,) in store.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
            store.rows(f'SELECT * FROM "{name}" LIMIT 1')
        ((version,),) = store.rows("PRAGMA user_version")
        store.database.execute(f"PRAGMA user_version = {version}")


def last_played(store: Store, table_id: str) -> float:
    rows = store.rows("SELECT at + 0 FROM steps WHERE table_id = ? ORDER BY step DESC LIMIT 1", table_id)
    return float(rows[0][0]) if rows else 0.0


def unplayed_since(store: Store, before: float) -> list[str]:
    old = []
    for (table_id,) in store.rows("SELECT id FROM tables"):
        with suppress(DamagedError):  # nobody can tell how old it is
            if last_played(store, table_id) < before:
                old.append(table_id)
    return old
