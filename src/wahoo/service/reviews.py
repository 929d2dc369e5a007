"""Reviews under way. Each is worked out in short slices, and only while somebody is waiting."""

import asyncio
import time
from collections.abc import Generator

from cachetools import LRUCache

from wahoo.analysis.coach.report import Review
from wahoo.service.caller import Caller
from wahoo.tables.table import Table

PATIENCE_S = 0.5  # how long a request works before it answers with its progress
_ABANDONED_S = 5


class Reviewing:
    """The review of a table at one step. Any number of requests may push it along."""

    def __init__(self, table: Table) -> None:
        self.step, self.progress, self.touched = table.step, 0.0, time.monotonic()
        self.review: Review | None = None
        self.turn = asyncio.Lock()
        self._work = _reviewing(table)
        self.failure: Exception | None = None

    def advance(self) -> None:
        if self.failure:
            raise self.failure
        self.touched = time.monotonic()
        try:
            if not self.review:
                self.progress = next(self._work)
        except StopIteration as end:
            self.review = end.value
        except Exception as error:
            self.failure = error
            raise

    def serves(self, table: Table) -> bool:
        """One that is under way is finished even if the game has moved on, or else it might never end."""
        under_way = not self.review and time.monotonic() - self.touched < _ABANDONED_S
        return not self.failure and (self.step == table.step or under_way)


def _reviews() -> LRUCache[str, Reviewing]:
    return LRUCache(8)


def deadline() -> float:
    return time.monotonic() + PATIENCE_S


async def push_review(caller: Caller, table: Table, until: float) -> Reviewing:
    """Works on a table's review until it is done or the monotonic clock says `until`."""
    reviews = caller.service.part(_reviews)
    work = reviews.get(table.id)
    if not work or not work.serves(table):
        work = reviews[table.id] = Reviewing(table)
    while not work.review:
        async with work.turn:
            await caller.slowly(work.advance)
        if time.monotonic() > until:
            break
    return work


def _reviewing(table: Table) -> Generator[float, None, Review]:
    from wahoo.analysis.coach.review import reviewing

    return (yield from reviewing(table.game()))
