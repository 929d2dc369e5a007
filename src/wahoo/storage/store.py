"""Tables in the database. Every call blocks, and a write has reached the disk when it returns."""

import json
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from wahoo.storage import codes, evenings, listings, record_parts, seat_requests
from wahoo.storage.database import connect, one_moment, reading, saving, transaction
from wahoo.storage.listings import Listing
from wahoo.storage.replaying import Loaded, Stored, replayed
from wahoo.storage.reserved_space import release_reserve
from wahoo.storage.results import keep_result
from wahoo.storage.steps import facts_before_the_damage, facts_of
from wahoo.storage.write_log import checkpoint
from wahoo.tables.change import Change
from wahoo.tables.errors import DamagedError, DiskFullError, ForbiddenError, NotFoundError, StaleError
from wahoo.tables.play.evening import Evening
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.table import Table, Visitor
from wahoo.tables.seats.seat_requests import SeatRequest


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
        now, steps = time.time(), list[object]()
        only_steps = all(map(_is_only_a_step, changes))
        # Mostly one statement that commits itself, because each waits its turn for the interpreter's lock.
        with saving() if only_steps else transaction(self.database):
            try:
                for change in changes:
                    table = change.after
                    fact = change.fact if only_steps else self._save_beside_the_step(change, now)
                    steps += table.id, table.step - 1, now, change.actor, change.command
                    steps += json.dumps(fact), table.turn
                marks = ", ".join(["(?, ?, ?, ?, ?, ?, ?)"] * len(changes))
                self.database.execute(f"INSERT INTO steps VALUES {marks}", steps)
            except sqlite3.IntegrityError:
                raise StaleError("The game has moved on in another window.") from None
            for change in changes:
                if change.fact["type"] == "rematch":
                    evenings.add_rematch(self.database, change.after.id, change.fact["table"])
                    seat_requests.pass_on_requests(self.database, change.after.id, change.fact["table"])

    def fetch(self, table_id: str) -> Stored:
        """All that is needed to replay a table. If the file is damaged, the facts end in a damaged one."""
        database = self.database
        try:
            with reading(), one_moment(database):
                facts, evening = facts_of(database, table_id), self.evening_of(table_id)
                if not facts or table_id not in evening.games:
                    raise NotFoundError
                return Stored(table_id, facts, record_parts.record_start(database, table_id), evening)
        except DamagedError:
            salvaged = Stored(table_id, facts_before_the_damage(database, table_id))
        with suppress(sqlite3.DatabaseError):
            return salvaged._replace(record_start=record_parts.record_start(database, table_id))
        return salvaged

    def load(self, table_id: str, salvage: bool = False) -> Loaded:
        """A table from its facts. With `salvage`, a damaged one is taken as far as it can be read."""
        return replayed(self.fetch(table_id), salvage)

    def evening_of(self, table_id: str) -> Evening:
        """The evening that a game is part of, or was until it was deleted."""
        with reading():
            evening = evenings.evening_of(self.database, table_id)
        if not evening:
            raise NotFoundError
        return evening

    def steps_stored(self, table_id: str) -> int:
        return int(self.rows("SELECT ifnull(max(step) + 1, 0) FROM steps WHERE table_id = ?", table_id)[0][0])

    def has_stored(self, table_id: str, step: int, actor: str, command: str) -> bool:
        query = "SELECT 1 FROM steps WHERE table_id = ? AND step = ? AND actor = ? AND command = ?"
        return bool(self.rows(query, table_id, step, actor, command))

    def step_after_last_turn(self, table_id: str, actor: str) -> int | None:
        """Where a table stood after the last roll or move that this visitor sent."""
        query = (
            "SELECT step + 1 FROM steps WHERE table_id = ? AND actor = ?"
            """ AND (command LIKE '{"type":"roll"%' OR command LIKE '{"type":"move"%') ORDER BY step DESC"""
        )
        return next((int(step) for (step,) in self.rows(f"{query} LIMIT 1", table_id, actor)), None)

    def listings(
        self, visitor: Visitor | None, others: bool = False, most: int = listings.MOST_LISTED
    ) -> list[Listing]:
        """A visitor's tables, or all the `others`, or with no visitor everyone's, the latest first."""
        with reading():
            return listings.listings(self.database, visitor, time.time(), others, most)

    def delete(self, table_id: str, visitor: Visitor | None) -> None:
        """With no visitor, it is the owner of the data folder who deletes it."""
        try:
            self._delete(table_id, visitor)
        except DiskFullError:
            release_reserve(self.folder)
            checkpoint(self.database)
            self._delete(table_id, visitor)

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

    def seat_requests(self, table_id: str) -> list[SeatRequest]:
        with reading():
            return seat_requests.requests_at(self.database, table_id, time.time())

    def keep_seat_requests(self, table_id: str, kept: Sequence[SeatRequest]) -> None:
        with transaction(self.database):
            if not self.steps_stored(table_id):
                raise NotFoundError
            seat_requests.keep_only(self.database, table_id, kept, time.time())

    def _delete(self, table_id: str, visitor: Visitor | None) -> None:
        database = self.database
        with transaction(database):
            rows = self.rows("SELECT host, record_part FROM tables WHERE id = ?", table_id)
            if not rows:
                raise NotFoundError
            ((host, record_part),) = rows
            if visitor and not visitor.is_(host):
                raise ForbiddenError("Only the host can delete a game.")
            left = self.evening_of(table_id).without(table_id)
            if left.games:
                codes.pass_on_code(database, table_id, left.current)
            else:
                evenings.forget_evening(database, left.id)
            database.execute("DELETE FROM tables WHERE id = ?", (table_id,))
            record_parts.drop_unused(database, record_part)

    def _save_beside_the_step(self, change: Change, now: float) -> Fact:
        """Gives the fact as it is to be stored."""
        database, (before, table, fact, _, _) = self.database, change
        if _is_only_a_step(change):
            return fact
        if not before:
            database.execute("INSERT INTO tables (id, host, summary) VALUES (?, '', '')", (table.id,))
            fact = record_parts.keep_record(database, table.id, fact)
        elif before.seats is not table.seats:
            self._follow_seats(before, table, now)
        listings.keep_listing(database, table)
        keep_result(database, table, now)
        return fact

    def _follow_seats(self, before: Table, table: Table, now: float) -> None:
        standing = [request for request in self.seat_requests(table.id) if request.stands_at(table)]
        seat_requests.keep_only(self.database, table.id, standing, now)
        for arm, old in before.seats.items():
            seat = table.seats.get(arm)
            if seat and seat.name == old.name and old.holder and seat.holder not in (None, old.holder):
                listings.share_evening(self.database, table.id, old.holder, str(seat.holder))


def _is_only_a_step(change: Change) -> bool:
    before, after, fact, _, _ = change
    return before is not None and fact["type"] != "rematch" and not listings.is_relisted(before, after)
