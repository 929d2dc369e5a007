"""Lists of games, from a summary of each that is kept beside its steps, so that none is replayed."""

import json
from collections import defaultdict
from collections.abc import Mapping
from sqlite3 import SQLITE_CORRUPT, Connection, Cursor, DatabaseError, Row
from typing import Any, Literal, NotRequired

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from wahoo.storage.results import read_result
from wahoo.tables.play.table import THIS_COMPUTER, Status, Table, Visitor
from wahoo.tables.views.people import ListedPlayer, players_view

MOST_LISTED = 500


class Listing(TypedDict):
    """A table in a list of games. Times are in seconds since 1970.

    Once it is won, `players` and `you_won` are as they were then. It is game number `game` of an `evening`,
    whose latest game is `current`. `asking` says that someone waits to be let in to a seat.
    """

    id: str
    host: bool
    updated: float
    title: str
    status: Status | Literal["damaged"]
    practice: bool
    players: list[ListedPlayer]
    winners: list[int]
    won_at: float | None
    you_won: bool
    yours: list[int]
    turn: int | None
    your_turn: bool
    paused: bool
    asking: bool
    evening: str
    game: int
    current: str


class _Summary(TypedDict):
    title: str
    status: Status | Literal["damaged"]
    practice: bool
    players: list[ListedPlayer]
    winners: list[int]
    paused: NotRequired[bool]
    holders: NotRequired[dict[int, str]]
    stand_ins: NotRequired[list[int]]


_SUMMARY = TypeAdapter(_Summary)
_DAMAGED = _Summary(title="A damaged game", status="damaged", practice=False, players=[], winners=[])
_OF_ITS_EVENING = "FROM evenings JOIN tables ON id = table_id WHERE evening = own.evening"
_LISTED = f"""
    SELECT tables.id, host, CAST(summary AS BLOB) summary, ifnull(at + 0, 0) updated, turn + 0 turn,
        won_at + 0 won_at, CAST(result AS BLOB) result, ifnull(evening, tables.id) evening,
        (SELECT count(*) {_OF_ITS_EVENING} AND number < own.number) + 1 game,
        ifnull((SELECT id {_OF_ITS_EVENING} ORDER BY number DESC), tables.id) latest,
        EXISTS (SELECT 1 FROM seat_requests WHERE table_id = tables.id AND expires >= :now) asking
    FROM tables
    LEFT JOIN steps ON steps.table_id = tables.id
        AND step = (SELECT max(step) FROM steps WHERE table_id = tables.id)
    LEFT JOIN results ON results.table_id = tables.id
    LEFT JOIN evenings own ON own.table_id = tables.id
    WHERE {{which}} ORDER BY updated DESC LIMIT :most
"""
_WHICH = {
    "own": "tables.id IN (SELECT table_id FROM members WHERE member IN (:id, :alias))",
    "others": "tables.id NOT IN (SELECT table_id FROM members WHERE member IN (:id, :alias))",
}


def is_relisted(before: Table, after: Table) -> bool:
    """Whose turn it is changes too often for the summary, and is stored with each step."""
    return before.seats is not after.seats or (before.host, before.paused_by, before.status) != (
        after.host,
        after.paused_by,
        after.status,
    )


def keep_listing(database: Connection, table: Table) -> None:
    summary = _Summary(
        title=table.house.title,
        status=table.status,
        practice=table.practice,
        players=players_view(table),
        winners=list(table.result.winners) if table.result else [],
        paused=bool(table.paused_by),
        holders={arm: seat.holder for arm, seat in table.seats.items() if seat.holder},
        stand_ins=[arm for arm, seat in table.seats.items() if seat.stand_in],
    )
    database.execute(
        "UPDATE tables SET host = ?, summary = ? WHERE id = ?", (table.host, json.dumps(summary), table.id)
    )
    # A game that is won stays in the list, and on the scoreboard, of everyone who played it.
    if not table.result:
        database.execute("DELETE FROM members WHERE table_id = ?", (table.id,))
    members = table.holders.union(table.result.holders.values() if table.result else ())
    database.executemany(
        "INSERT OR IGNORE INTO members VALUES (?, ?)", [(table.id, each) for each in members]
    )


def share_evening(database: Connection, table_id: str, holder: str, new_holder: str) -> None:
    """Someone whose seat has moved to another device finds the evening's earlier games there too."""
    database.execute(
        "INSERT OR IGNORE INTO members SELECT table_id, ? FROM members JOIN evenings USING (table_id)"
        " WHERE member = ? AND evening = (SELECT evening FROM evenings WHERE table_id = ?)",
        (new_holder, holder, table_id),
    )


def listings(
    database: Connection, visitor: Visitor | None, now: float, others: bool, most: int
) -> list[Listing]:
    cursor = database.cursor()
    cursor.row_factory = Row
    own = {"id": visitor.id, "alias": THIS_COMPUTER if visitor.local else visitor.id} if visitor else {}
    which = _WHICH["others" if others else "own"] if visitor else "true"
    values = own | {"now": now, "most": most}
    try:
        rows = cursor.execute(_LISTED.format(which=which), values).fetchall()
    except DatabaseError:  # a bad page in one game must not hide the others
        games = database.execute(f"SELECT id, host FROM tables WHERE {which}", own).fetchall()
        rows = [_row_by_itself(cursor, game, host, now) for game, host in games[-most:]]
        rows.sort(key=lambda row: -row["updated"])
    return [_listing(row, visitor) for row in rows]


def _row_by_itself(cursor: Cursor, table_id: str, host: str, now: float) -> Mapping[str, Any]:
    try:
        return dict(
            cursor.execute(
                _LISTED.format(which="tables.id = :id"), {"id": table_id, "now": now, "most": 1}
            ).fetchone()
        )
    except DatabaseError as problem:
        if problem.sqlite_errorcode != SQLITE_CORRUPT:
            raise
    known = {"host": host, "summary": b"", "updated": 0, "game": 1}
    return defaultdict(lambda: None, known | dict.fromkeys(("id", "evening", "latest"), table_id))


def _listing(row: Mapping[str, Any], visitor: Visitor | None) -> Listing:
    def is_you(holder: str | None) -> bool:
        return visitor.is_(holder) if visitor else bool(holder)

    try:
        summary = _SUMMARY.validate_json(row["summary"])
    except ValidationError:
        summary = _DAMAGED
    result, paused = read_result(row["result"]), summary.get("paused", False)
    yours = [arm for arm, holder in summary.get("holders", {}).items() if is_you(holder)]
    turn = row["turn"] if row["latest"] == row["id"] and summary is not _DAMAGED else None
    return {
        "id": row["id"],
        "host": is_you(row["host"]),
        "updated": row["updated"],
        "title": summary["title"],
        "status": summary["status"],
        "practice": summary["practice"],
        "players": summary["players"],
        "winners": summary["winners"],
        "won_at": row["won_at"],
        "you_won": bool(result and any(is_you(result.holders.get(arm)) for arm in result.winners)),
        "yours": yours,
        "turn": turn,
        "your_turn": turn in yours and not paused and turn not in summary.get("stand_ins", ()),
        "paused": paused,
        "asking": bool(row["asking"] and (yours or is_you(row["host"]))),
        "evening": row["evening"],
        "game": row["game"],
        "current": row["latest"],
    }
