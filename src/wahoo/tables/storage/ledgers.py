"""Reviews as far as they have been worked out. They only save time, so losing one loses nothing."""

from wahoo.tables.storage.database import saving
from wahoo.tables.storage.store import Store


def kept_ledger(store: Store, table_id: str) -> tuple[str, bytes] | None:
    rows = store.rows("SELECT stamp, CAST(figures AS BLOB) FROM ledgers WHERE table_id = ?", table_id)
    return (rows[0][0], rows[0][1]) if rows else None


def keep_ledger(store: Store, table_id: str, stamp: str, figures: bytes) -> None:
    """A table that has been deleted keeps nothing."""
    with saving():
        store.database.execute(
            "INSERT OR REPLACE INTO ledgers SELECT id, ?, ? FROM tables WHERE id = ?",
            (stamp, figures, table_id),
        )
