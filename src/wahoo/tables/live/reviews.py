"""Reviews under way. Each is worked out in short slices, by whoever is waiting for it."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import suppress

from wahoo.analysis.coach.findings import Findings, finding
from wahoo.analysis.coach.ledger import Ledger
from wahoo.bots import evaluator
from wahoo.tables.errors import StorageError
from wahoo.tables.live.interfaces import RunSlow, TableStorage
from wahoo.tables.live.room import Room
from wahoo.tables.play.table import Table

ABANDONED_S = 30
MOST_STEPS = 120_000  # of all the reviews in memory
_OVERHEAD_STEPS = 500  # what a review of no steps counts as
_SLICE_S = 0.003
_SAVE_EVERY_S = 5


class Reviewing:
    """One table's ledger, and its latest review. Any number of requests may push it along."""

    def __init__(self, reviews: "Reviews", table: Table) -> None:
        self.review: Findings | None = None
        self.progress, self.touched = 0.0, time.monotonic()
        self.step = -1  # of the table that the latest job was for
        self.size = len(table.steps()) + _OVERHEAD_STEPS
        self._reviews, self._id = reviews, table.id
        self._ledger: Ledger | None = None
        self._job: Iterator[float] | None = None
        self._job_is_review = False
        self._saved_steps, self._saved_at = 0, self.touched
        self._turn = asyncio.Lock()

    @property
    def is_idle(self) -> bool:
        return self._job is None

    @property
    def is_under_way(self) -> bool:
        """A ledger that is kept up with a game in play counts too."""
        return not self.review and time.monotonic() - self.touched < ABANDONED_S

    @property
    def is_awaited(self) -> bool:
        return not self.is_idle and self._job_is_review and self.is_under_way

    async def advance(self, table: Table, payer: str, *, whole: bool) -> Findings | None:
        """One slice toward the table's ledger or, if `whole`, its review, which it gives when it is done.

        A review under way is finished even if the game has moved on, or else it might never end.
        """
        async with self._turn:
            if self.review and self.step >= table.step:
                return self.review
            if self.is_idle or ((whole or self._job_is_review) and not self.is_awaited):
                saved = None if self._ledger else await self._load()
                self._job, self._job_is_review = self._work(table, saved, whole), whole
                self.step, self.review = table.step, None
            self.touched = time.monotonic()
            await self._reviews.run_slow(self._run_slice, payer)
            await self._save()
            return self.review

    def _work(self, table: Table, saved: tuple[str, bytes] | None, whole: bool) -> Iterator[float]:
        steps = table.steps()
        self.size = len(steps) + _OVERHEAD_STEPS
        if not self._ledger:
            self._ledger = Ledger(table.game(0).start)
            if saved:
                self._ledger.restore(*saved, steps)
            self._saved_steps = len(self._ledger.steps)
        if whole:
            self.review = yield from finding(table.game(), self._ledger, _stood_in(table))
        else:
            yield from self._ledger.follow(steps)

    def _run_slice(self) -> None:
        job, self._job = self._job, None  # so that after a failure the next request begins again
        until = time.monotonic() + _SLICE_S
        for self.progress in job or ():
            if time.monotonic() >= until:
                self._job = job
                return

    async def _load(self) -> tuple[str, bytes] | None:
        if self._reviews.are_slow:
            with suppress(StorageError):
                return await self._reviews.storage.read(lambda store: store.kept_ledger(self._id))
        return None

    async def _save(self) -> None:
        is_due = self.review or time.monotonic() - self._saved_at >= _SAVE_EVERY_S
        ledger = self._ledger
        if is_due and ledger and len(ledger.steps) != self._saved_steps and self._reviews.are_slow:
            saved = ledger.saved()
            self._saved_steps, self._saved_at = len(ledger.steps), time.monotonic()
            with suppress(StorageError):
                await self._reviews.storage.write(lambda store: store.keep_ledger(self._id, *saved))


class Reviews:
    """All the reviews of a service. When memory is full, a newcomer waits: none under way is dropped."""

    def __init__(self, storage: TableStorage, run_slow: RunSlow, has_kernel: bool) -> None:
        self.storage, self.run_slow, self._has_kernel = storage, run_slow, has_kernel
        self.working_ahead: dict[Room, asyncio.Task[None]] = {}
        self._by_table = OrderedDict[str, Reviewing]()

    @property
    def are_slow(self) -> bool:
        return not (self._has_kernel and evaluator.can_be_compiled())

    def find(self, table_id: str) -> Reviewing | None:
        return self._by_table.get(table_id)

    def forget(self, table_id: str) -> None:
        self._by_table.pop(table_id, None)

    def admit(self, table: Table) -> Reviewing | None:
        if work := self.find(table.id):
            self._by_table.move_to_end(table.id)
            return work
        work = Reviewing(self, table)
        excess = work.size + sum(each.size for each in self._by_table.values()) - MOST_STEPS
        for table_id, other in list(self._by_table.items()):
            if excess > 0 and not other.is_under_way:
                excess -= self._by_table.pop(table_id).size
        if excess > 0 and self._by_table:
            return None
        self._by_table[table.id] = work
        return work


def _stood_in(table: Table) -> set[int]:
    """The steps that the computer took at a person's seat, as their stand-in or before they sat down."""
    people = {arm for arm, player in table.players.items() if not player.level}
    return {
        step for step, taken in enumerate(table.taken()) if taken.arm in people and taken.seat.plays_itself
    }
