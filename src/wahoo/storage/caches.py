"""Reviews and scores that have been worked out. They only save time, so losing one loses nothing."""

from collections.abc import Sequence
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from wahoo.storage.database import saving
from wahoo.storage.store import Store
from wahoo.tables.scoreboard import Score

_SCORE = TypeAdapter(Score)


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


def kept_scores(store: Store, table_ids: Sequence[str]) -> dict[str, tuple[str, Score]]:
    """Each table's stamp and score, if it has one that can be read."""
    marks = ", ".join("?" * len(table_ids))
    query = f"SELECT table_id, stamp, CAST(score AS BLOB) FROM scores WHERE table_id IN ({marks})"
    kept = {}
    for table_id, stamp, text in store.rows(query, *table_ids):
        with suppress(ValidationError):
            kept[table_id] = stamp, _SCORE.validate_json(text)
    return kept


def keep_score(store: Store, table_id: str, stamp: str, score: Score) -> None:
    """The stamp says what the score was worked out from. A table that has been deleted keeps nothing."""
    with saving():
        store.database.execute(
            "INSERT OR REPLACE INTO scores SELECT id, ?, ? FROM tables WHERE id = ?",
            (stamp, _SCORE.dump_json(score).decode(), table_id),
        )
