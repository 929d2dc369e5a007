"""Each game's result, written once with the step that wins it."""

from sqlite3 import Connection

from pydantic import TypeAdapter, ValidationError

from wahoo.tables.play.table import Result, Table

_RESULT = TypeAdapter(Result)


def keep_result(database: Connection, table: Table, won_at: float) -> None:
    if table.result:
        text = _RESULT.dump_json(table.result).decode()
        database.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?)", (table.id, won_at, text))


def read_result(text: bytes | None) -> Result | None:
    """One that is damaged counts as none, so that it hides no other."""
    try:
        return _RESULT.validate_json(text) if text else None
    except ValidationError:
        return None
