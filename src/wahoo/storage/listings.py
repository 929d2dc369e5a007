"""Lists of games, from a summary of each that is kept beside its steps, so that none is replayed."""

import json
import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from sqlite3 import Connection, Cursor, DatabaseError, Row
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from wahoo.storage.failures import is_corrupt
from wahoo.storage.results import read_result
from wahoo.tables.play.summary import ListedPlayer, Summary, summary_of
from wahoo.tables.play.table import Status, Table, Visitor

MOST_LISTED = 500


class Listing(TypedDict):
    """A table in a list of games. Times are in seconds since 1970.

    Once it is won, `players` and `you_won` are as they were then. It is game number `game` of an `evening`,
    whose latest game is `current`. While it `moves_on` by itself, it waits for nobody.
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
    moves_on: bool
    stand_in: bool
    weekly: bool
    evening: str
    game: int
    current: str


_SUMMARY = TypeAdapter(Summary)
_DAMAGED = Summary(title="A damaged game", status="damaged", practice=False, players=[], winners=[])
_LAST_STEP = """
    LEFT JOIN steps ON steps.table_id = tables.id
        AND step = (SELECT max(step) FROM steps WHERE table_id = tables.id)
"""
_OF_ITS_EVENING = "FROM evenings JOIN tables ON id = table_id WHERE evening = own.evening"
# However many games have been won since, one that is unfinished stays in the list.
_LISTED = f"""
    SELECT tables.id, host, CAST(summary AS BLOB) summary, ifnull(at + 0, 0) updated, turn + 0 turn, moves_on,
        won_at + 0 won_at, CAST(result AS BLOB) result, ifnull(evening, tables.id) evening,
        (SELECT count(*) {_OF_ITS_EVENING} AND number < own.number) + 1 game,
        ifnull((SELECT id {_OF_ITS_EVENING} ORDER BY number DESC), tables.id) latest,
        (SELECT host {_OF_ITS_EVENING} ORDER BY number DESC) latest_host
    FROM tables {_LAST_STEP}
    LEFT JOIN results ON results.table_id = tables.id
    LEFT JOIN evenings own ON own.table_id = tables.id
    WHERE tables.id IN (
        SELECT id FROM tables {_LAST_STEP} WHERE {{which}}
        ORDER BY id IN (SELECT table_id FROM results), at + 0 DESC LIMIT ?
    )
    ORDER BY updated DESC
"""


def is_relisted(before: Table, after: Table) -> bool:
    def listed(table: Table) -> tuple[object, ...]:
        return id(table.seats), table.host, table.paused_by, table.status, table.settings, table.latecomers

    return listed(before) != listed(after)


def keep_listing(database: Connection, table: Table) -> None:
    summary = json.dumps(summary_of(table))
    database.execute("UPDATE tables SET host = ?, summary = ? WHERE id = ?", (table.host, summary, table.id))
    # A game that is won stays in the list of everyone who played it.
    if not table.result:
        database.execute("DELETE FROM members WHERE table_id = ?", (table.id,))
    played = table.result.credited.values() if table.result else ()
    members = table.holders.union(*(seat.keepers for seat in played))
    database.executemany(
        "INSERT OR IGNORE INTO members VALUES (?, ?)", [(table.id, each) for each in members]
    )


def read_summary(text: bytes) -> Summary:
    try:
        return _SUMMARY.validate_json(text)
    except ValidationError:
        return _DAMAGED


def listings(
    database: Connection,
    visitor: Visitor | None,
    others: bool,
    most: int,
    hosts: Collection[str],
    unfinished: bool,
) -> list[Listing]:
    """The latest played come first."""
    cursor, which, values = database.cursor(), "true", tuple[str, ...]()
    cursor.row_factory = Row
    if visitor:
        own = f"id IN (SELECT table_id FROM members WHERE member IN ({', '.join('?' * len(visitor.ids))}))"
        which = f"{'NOT' * others} ({own} OR host IN ({', '.join('?' * len(hosts))}))"
        values = (*visitor.ids, *hosts)
    which += " AND id NOT IN (SELECT table_id FROM results)" * unfinished
    try:
        rows = cursor.execute(_LISTED.format(which=which), (*values, most)).fetchall()
    except DatabaseError:  # a bad page in one game must not hide the others
        games = database.execute(f"SELECT id, host FROM tables WHERE {which}", values).fetchall()
        rows = [_row_by_itself(cursor, game, host) for game, host in games[-most:]]
        rows.sort(key=lambda row: -row["updated"])
    return [_listing(row, visitor) for row in rows]


def _row_by_itself(cursor: Cursor, table_id: str, host: str) -> Mapping[str, Any]:
    try:
        return dict(cursor.execute(_LISTED.format(which="id = ?"), (table_id, 1)).fetchone())
    except DatabaseError as problem:
        if not is_corrupt(problem):
            raise
    known = {"host": host, "summary": b"", "updated": 0, "game": 1}
    return defaultdict(lambda: None, known | dict.fromkeys(("id", "evening", "latest"), table_id))


def _listing(row: Mapping[str, Any], visitor: Visitor | None) -> Listing:
    def is_you(*holders: str | None) -> bool:
        return any(map(visitor.is_ if visitor else bool, holders))

    summary, result = read_summary(row["summary"]), read_result(row["result"])
    paused, people, stand_ins = (
        summary.get("paused", False),
        summary.get("people", {}),
        summary.get("stand_ins", []),
    )
    yours = [arm for arm, holder in summary.get("holders", {}).items() if is_you(holder, people.get(arm))]
    turn = row["turn"] if row["latest"] == row["id"] and summary is not _DAMAGED else None
    return {
        "id": row["id"],
        "host": is_you(row["host"], row["latest_host"]),
        "updated": row["updated"] if math.isfinite(row["updated"]) else 0,
        "title": summary["title"],
        "status": summary["status"],
        "practice": summary["practice"],
        "players": summary["players"],
        "winners": summary["winners"],
        "won_at": row["won_at"],
        "you_won": bool(result and any(is_you(*result.credited[arm].keepers) for arm in result.winners)),
        "yours": yours,
        "turn": turn,
        "your_turn": turn in yours and not (paused or row["moves_on"] or turn in stand_ins),
        "paused": paused,
        "moves_on": bool(row["moves_on"]),
        "stand_in": any(arm in stand_ins for arm in yours),
        "weekly": summary.get("weekly", False),
        "evening": row["evening"],
        "game": row["game"],
        "current": row["latest"],
    }
