"""Where the coach works: on one thread, in short slices, and only while somebody is waiting."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from wahoo import bots
from wahoo.analysis.coach.report import Review
from wahoo.tables.computers import start_warming
from wahoo.tables.table import Table

K = TypeVar("K")
T = TypeVar("T")

PATIENCE_S = 0.5  # how long a request works before it answers with its progress
_BREATH_S = 0.001
_ABANDONED_S = 5
_thread = ThreadPoolExecutor(1, "coach")


class Recent(Generic[K, T]):
    """The few values that were used last. For the event loop's thread only."""

    def __init__(self, most: int) -> None:
        self._most, self._values = most, OrderedDict[K, T]()

    def get(self, key: K) -> T | None:
        if key in self._values:
            self._values.move_to_end(key)
        return self._values.get(key)

    def put(self, key: K, value: T) -> T:
        self._values[key] = value
        self._values.move_to_end(key)
        if len(self._values) > self._most:
            self._values.popitem(last=False)
        return value


async def at_desk(job: Callable[[], T]) -> T:
    def rested_job() -> T:
        # Without a pause, a queue of jobs would keep the interpreter's lock from the event loop.
        time.sleep(_BREATH_S)
        return job()

    return await asyncio.get_running_loop().run_in_executor(_thread, rested_job)


def is_waking() -> bool:
    """Whether the network is still being compiled or loaded. Asking sets that going."""
    start_warming()
    return not bots.is_warm() and not bots.unavailable_reason()


class Reviewing:
    """The review of a table at one step. Any number of requests may push it along."""

    def __init__(self, table: Table) -> None:
        self.step, self.progress, self.touched = table.step, 0.0, time.monotonic()
        self.review: Review | None = None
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


_reviews = Recent[str, Reviewing](8)


async def push_review(table: Table, until: float) -> Reviewing:
    """Works on a table's review until it is done or the monotonic clock says `until`."""
    work = _reviews.get(table.id)
    if not work or not work.serves(table):
        work = _reviews.put(table.id, Reviewing(table))
    while not work.review:
        await at_desk(work.advance)
        if time.monotonic() > until:
            break
    return work


def _reviewing(table: Table) -> Generator[float, None, Review]:
    from wahoo.analysis.coach.review import reviewing

    return (yield from reviewing(table.game()))
