"""Tables in the database. Every call blocks, and a write has reached the disk when it returns."""

import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from wahoo.storage import codes, evenings, listings, results, steps
from wahoo.storage.database import connect
from wahoo.storage.failures import one_moment, reading, transaction
from wahoo.storage.families import Families, Home, homes_of
from wahoo.storage.listings import Listing
from wahoo.tables.change import Change
from wahoo.tables.errors import DamagedError, ForbiddenError, NotFoundError, StaleError
from wahoo.tables.play.computers import moves_on
from wahoo.tables.play.evening import Evening
from wahoo.tables.play.facts import write_fact
from wahoo.tables.play.replaying import Stored
from wahoo.tables.play.table import Visitor

T = TypeVar("T")
_MOST_LEDGERS = 20


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder, self.database = folder, connect(folder)

    def close(self) -> None:
        self.database.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        with reading():
            return self.database.execute(query, values).fetchall()

    def save(self, changes: Sequence[Change]) -> None:
        """All of these or none. `StaleError` says that another program has taken a step first."""
        with transaction(self.database):
            for change in changes:
                self._save(change, change.at or time.time())

    def fetch(self, table_id: str) -> Stored:
        """All that is needed to replay a table."""
        with one_moment(self.database):
            rows, evening = steps.rows_of(self.database, table_id), Evening(table_id, {table_id: None})
            with suppress(DamagedError):
                evening = self.evening_of(table_id)
        if not rows or table_id not in evening.games:
            raise NotFoundError
        return Stored(table_id, [row.fact for row in rows], evening, rows[-1].at)

    def facts_since(self, table_id: str, step: int) -> list[bytes]:
        with one_moment(self.database):
            rows = steps.rows_of(self.database, table_id, step - 1)
        if not rows:
            raise NotFoundError
        return [row.fact for row in rows[1:]]

    def evening_of(self, table_id: str) -> Evening:
        """The evening that a game is part of, or was until it was deleted."""
        with reading():
            evening = evenings.evening_of(self.database, table_id)
        if not evening:
            raise NotFoundError
        return evening

    def steps_stored(self, table_id: str) -> int:
        with reading():
            return steps.count_of(self.database, table_id)

    def has_stored(self, table_id: str, step: int, sender: Visitor, command: str) -> bool:
        with one_moment(self.database):
            rows = steps.rows_of(self.database, table_id, step)[:1]
        return any(row.command == command.encode() and sender.is_(row.actor.decode()) for row in rows)

    def step_after_last_turn(self, table_id: str, visitor: Visitor) -> int:
        """Where a table stood after the last roll or move that this visitor sent."""
        with one_moment(self.database):
            rows = steps.rows_of(self.database, table_id)
        turns, ids = (b'{"type":"roll"', b'{"type":"move"'), [each.encode() for each in visitor.ids]
        own = (step for step, row in enumerate(rows, 1) if row.actor in ids and row.command.startswith(turns))
        return max(own, default=0)

    def listings(
        self,
        visitor: Visitor | None,
        others: bool = False,
        most: int = listings.MOST_LISTED,
        hosts: Collection[str] = (),
        unfinished: bool = False,
    ) -> list[Listing]:
        """A visitor's tables and these `hosts`', or all the `others`, or with no visitor everyone's."""
        with reading():
            return listings.listings(self.database, visitor, others, most, hosts, unfinished)

    def moving_on(self) -> list[str]:
        """The tables that stopped while they were playing by themselves."""
        last = "SELECT moves_on FROM steps WHERE table_id = id ORDER BY step DESC LIMIT 1"
        return [table_id for (table_id,) in self.rows(f"SELECT id FROM tables WHERE ({last})")]

    def check_deleting(self, table_id: str, visitor: Visitor | None) -> None:
        """With no visitor, it is the data folder's owner. An evening's host may delete any of its games."""
        query = "SELECT host FROM tables WHERE id IN (?, ?)"
        evening = self.evening_of(table_id)
        if table_id not in evening.games:
            raise NotFoundError
        if visitor and not any(visitor.is_(host) for (host,) in self.rows(query, table_id, evening.current)):
            raise ForbiddenError("Only the host can delete a game.")

    def delete(self, table_id: str, visitor: Visitor | None) -> None:
        """Its result stays in its families' scores."""
        database = self.database
        with transaction(database):
            self.check_deleting(table_id, visitor)
            results.count(Families(database), table_id)
            left = self.evening_of(table_id).without(table_id)
            if left.games:
                codes.pass_on_code(database, table_id, left.current)
            else:
                evenings.forget_evening(database, left.id)
            database.execute("DELETE FROM tables WHERE id = ?", (table_id,))

    def code_for(self, table_id: str) -> str:
        with transaction(self.database):
            return codes.code_for(self.database, self.evening_of(table_id), time.time())

    def table_with_code(self, code: str) -> str:
        """The current game of the evening that has this code."""
        with reading():
            table_id = codes.table_with_code(self.database, code, time.time())
        if not table_id:
            raise NotFoundError("No game has that code. Check it with the host.")
        return self.evening_of(table_id).current

    def homes(self, visitor: Visitor) -> list[Home]:
        with one_moment(self.database):
            return homes_of(self.database, visitor)

    def change_families(self, job: Callable[[Families], T]) -> T:
        with transaction(self.database):
            return job(Families(self.database))

    def kept_ledger(self, table_id: str) -> tuple[str, bytes] | None:
        rows = self.rows("SELECT stamp, CAST(figures AS BLOB) FROM ledgers WHERE table_id = ?", table_id)
        return (rows[0][0], rows[0][1]) if rows else None

    def keep_ledger(self, table_id: str, stamp: str, figures: bytes) -> None:
        """It only saves time, so only the latest few are kept."""
        with transaction(self.database):
            self.database.execute(
                "INSERT OR REPLACE INTO ledgers SELECT id, ?, ? FROM tables WHERE id = ?",
                (stamp, figures, table_id),
            )
            self.database.execute(
                "DELETE FROM ledgers WHERE rowid <= (SELECT max(rowid) - ? FROM ledgers)", (_MOST_LEDGERS,)
            )

    def _save(self, change: Change, now: float) -> None:
        database, (before, table, fact, actor, command, _) = self.database, change
        if steps.count_of(database, table.id) != table.step - 1:
            raise StaleError("The game has moved on in another window.")
        if not before:
            database.execute(
                "INSERT INTO tables (id, host, summary, opened) VALUES (?, '', '', ?)", (table.id, now)
            )
        row = table.id, table.step - 1, now, actor, command, write_fact(fact), table.turn, moves_on(table)
        database.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
        if fact["type"] == "rematch":
            evenings.add_rematch(database, table.id, fact["table"])
        if not before or listings.is_relisted(before, table):
            listings.keep_listing(database, table)
            results.keep_result(database, table, now)
            if table.result and table.turn is None:
                steps.pack(database, table.id)
