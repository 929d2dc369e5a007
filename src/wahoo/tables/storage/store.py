"""Tables in the database. Every call blocks, and a write has reached the disk when it returns."""

import json
import secrets
import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from wahoo.engine.errors import WahooError
from wahoo.tables.change import Change
from wahoo.tables.errors import DamagedError, ForbiddenError, NotFoundError, StaleError
from wahoo.tables.facts import apply, opened
from wahoo.tables.storage.database import connect, failures_as, saving, transaction
from wahoo.tables.table import THIS_COMPUTER, Status, Table, Visitor
from wahoo.tables.views.events import Event, events_of

LOG_STEPS = 30
MOST_LISTED = 500
CODE_DIGITS = 6
CODE_LIFE_S = 24 * 60 * 60
_DAMAGE = (WahooError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


class ListedPlayer(TypedDict):
    arm: int
    name: str
    level: str | None


class Listing(TypedDict):
    """A table in a list of games. `updated` is in seconds since 1970."""

    id: str
    host: bool
    updated: float
    title: str
    status: Status | Literal["damaged"]
    practice: bool
    players: list[ListedPlayer]
    winners: list[int]


_LISTING = TypeAdapter(Listing)


class Loaded(NamedTuple):
    table: Table
    log: list[Event]  # of the last few steps


class Store:
    def __init__(self, folder: Path) -> None:
        self.database = connect(folder)

    def close(self) -> None:
        self.database.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        with failures_as("The stored games cannot be read"):
            return self.database.execute(query, values).fetchall()

    def save(self, changes: Sequence[Change]) -> None:
        """All of these or none. `StaleError` says that another program has taken a step first."""
        now = time.time()
        steps = [(c.after.id, c.after.step - 1, now, c.actor, c.command, json.dumps(c.fact)) for c in changes]
        relisted = [c for c in changes if not c.before or _listed_facts(c.before) != _listed_facts(c.after)]
        # Mostly one statement that commits itself, because each waits its turn for the interpreter's lock.
        with transaction(self.database) if relisted else saving():
            try:
                for change in relisted:
                    self._save_listing(change)
                self.database.execute(
                    f"INSERT INTO steps VALUES {', '.join(['(?, ?, ?, ?, ?, ?)'] * len(steps))}",
                    [value for step in steps for value in step],
                )
            except sqlite3.IntegrityError:
                raise StaleError("The game has moved on in another window.") from None

    def load(self, table_id: str, salvage: bool = False) -> Loaded:
        """A table from its facts. With `salvage`, a damaged one is taken as far as it can be read."""
        rows = self.rows(
            "SELECT step, CAST(fact AS BLOB) FROM steps WHERE table_id = ? ORDER BY step", table_id
        )
        if not rows:
            raise NotFoundError
        table, log = None, list[Event]()
        try:
            for expected, (step, text) in enumerate(rows):
                if step != expected:
                    raise WahooError("It is missing.")
                fact = json.loads(text)
                after = apply(table, fact) if table else opened(table_id, fact)
                if table and step >= len(rows) - LOG_STEPS:
                    log += events_of(table, fact, after)
                table = after
        except _DAMAGE as problem:
            if not (salvage and table):
                cause = problem if isinstance(problem, WahooError) else "It cannot be read."
                raise DamagedError(
                    f"This game is damaged at step {table.step if table else 0}. {cause}"
                ) from None
        assert table
        return Loaded(table, log)

    def steps_stored(self, table_id: str) -> int:
        return int(self.rows("SELECT ifnull(max(step) + 1, 0) FROM steps WHERE table_id = ?", table_id)[0][0])

    def has_stored(self, table_id: str, step: int, actor: str, command: str) -> bool:
        query = "SELECT 1 FROM steps WHERE table_id = ? AND step = ? AND actor = ? AND command = ?"
        return bool(self.rows(query, table_id, step, actor, command))

    def listings(self, visitor: Visitor | None) -> list[Listing]:
        """The tables where a visitor is host or seated, or else everyone's. The latest played come first."""
        mine = "WHERE id IN (SELECT table_id FROM members WHERE member IN (?, ?))" if visitor else ""
        rows = self.rows(
            "SELECT id, host, CAST(summary AS BLOB),"
            " ifnull((SELECT at + 0 FROM steps WHERE table_id = id ORDER BY step DESC LIMIT 1), 0) updated"
            f" FROM tables {mine} ORDER BY updated DESC LIMIT {MOST_LISTED}",
            *((visitor.id, THIS_COMPUTER if visitor.local else visitor.id) if visitor else ()),
        )
        return [_listing(key, not visitor or visitor.is_(host), text, at) for key, host, text, at in rows]

    def delete(self, table_id: str, visitor: Visitor) -> None:
        with transaction(self.database):
            rows = self.rows("SELECT host FROM tables WHERE id = ?", table_id)
            if not rows:
                raise NotFoundError
            if not visitor.is_(rows[0][0]):
                raise ForbiddenError("Only the host can delete a game.")
            self.database.execute("DELETE FROM tables WHERE id = ?", (table_id,))

    def code_for(self, table_id: str) -> str:
        """A table's short code, good for a day from now. Few are alive at once, so guesses miss."""
        now, execute = time.time(), self.database.execute
        with transaction(self.database):
            execute("DELETE FROM codes WHERE expires < ?", (now,))
            if not self.rows("SELECT 1 FROM tables WHERE id = ?", table_id):
                raise NotFoundError
            while not (rows := self.rows("SELECT code FROM codes WHERE table_id = ?", table_id)):
                code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
                execute("INSERT OR IGNORE INTO codes VALUES (?, ?, 0)", (code, table_id))
            execute("UPDATE codes SET expires = ? WHERE table_id = ?", (now + CODE_LIFE_S, table_id))
        return str(rows[0][0])

    def table_with_code(self, code: str) -> str:
        rows = self.rows("SELECT table_id FROM codes WHERE code = ? AND expires >= ?", code, time.time())
        if not rows:
            raise NotFoundError("No game has that code. Check it with the host.")
        return str(rows[0][0])

    def _save_listing(self, change: Change) -> None:
        table, execute = change.after, self.database.execute
        summary = {
            "title": table.house.title,
            "status": table.status,
            "practice": table.practice,
            "players": [{"arm": arm, "name": s.name, "level": s.level} for arm, s in table.seats.items()],
            "winners": table.position.places[0] if table.position and table.position.places else [],
        }
        if change.before:
            execute("UPDATE tables SET summary = ? WHERE id = ?", (json.dumps(summary), table.id))
        else:
            execute("INSERT INTO tables VALUES (?, ?, ?)", (table.id, table.host, json.dumps(summary)))
        members = {table.host, *(seat.holder for seat in table.seats.values() if seat.holder)}
        execute("DELETE FROM members WHERE table_id = ?", (table.id,))
        self.database.executemany("INSERT INTO members VALUES (?, ?)", [(table.id, each) for each in members])


def _listed_facts(table: Table) -> tuple[object, ...]:
    return table.status, table.seats


def _listing(table_id: str, host: bool, summary: bytes, updated: float) -> Listing:
    known = {"id": table_id, "host": host, "updated": updated}
    try:
        return _LISTING.validate_python(json.loads(summary) | known)
    except _DAMAGE:
        unknown = {"title": "A damaged game", "status": "damaged", "practice": False}
        return _LISTING.validate_python(known | unknown | {"players": [], "winners": []})
