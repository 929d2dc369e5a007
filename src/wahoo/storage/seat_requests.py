"""Requests for seats, which wait in the database because the others may not look in until tomorrow."""

from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection

from pydantic import TypeAdapter, ValidationError

from wahoo.tables.seats.seat_requests import REQUEST_LIFE_S, SeatRequest

_REQUEST = TypeAdapter(SeatRequest)


def requests_at(database: Connection, table_id: str, now: float) -> list[SeatRequest]:
    requests = []
    for (text,) in database.execute(
        "SELECT CAST(request AS BLOB) FROM seat_requests WHERE table_id = ? AND expires >= ? ORDER BY rowid",
        (table_id, now),
    ):
        with suppress(ValidationError):  # they can ask again
            requests.append(_REQUEST.validate_json(text))
    return requests


def keep_only(database: Connection, table_id: str, requests: Sequence[SeatRequest], now: float) -> None:
    kept = [request.id for request in requests]
    database.execute(
        f"DELETE FROM seat_requests WHERE table_id = ? AND id NOT IN ({', '.join('?' * len(kept))})",
        (table_id, *kept),
    )
    database.executemany(
        "INSERT OR IGNORE INTO seat_requests VALUES (?, ?, ?, ?)",
        [(each.id, table_id, now + REQUEST_LIFE_S, _REQUEST.dump_json(each).decode()) for each in requests],
    )


def pass_on_requests(database: Connection, table_id: str, heir: str) -> None:
    database.execute("UPDATE seat_requests SET table_id = ? WHERE table_id = ?", (heir, table_id))
