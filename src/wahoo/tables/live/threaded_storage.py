"""The store as an event loop uses it: off the loop, and with many tables' changes in one commit."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from wahoo.storage.reserved_space import keep_reserve, release_reserve
from wahoo.storage.store import Store
from wahoo.storage.write_log import checkpoint
from wahoo.tables.change import Change
from wahoo.tables.errors import DamagedError, StaleError

T = TypeVar("T")
LULL_S = 10.0
_READERS = 4
_LARGEST_BATCH = 70  # an older SQLite takes 999 values in a statement
_Waiting = tuple[Sequence[Change], "asyncio.Future[None]"]


class ThreadedStorage:
    """Reads have connections and threads of their own, so a slow or locked disk does not hold them up."""

    def __init__(self, folder: Path) -> None:
        self._writer, self._readers = Store(folder), deque(Store(folder) for _ in range(_READERS))
        self._writing, self._reading = ThreadPoolExecutor(1, "write"), ThreadPoolExecutor(_READERS, "read")
        self._waiting: list[_Waiting] = []
        self._committing: asyncio.Task[None] | None = None
        self._has_written = False

    async def read(self, job: Callable[[Store], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._reading, self._read, job)

    async def write(self, job: Callable[[Store], T]) -> T:
        self._has_written = True
        return await asyncio.get_running_loop().run_in_executor(self._writing, job, self._writer)

    async def save(self, changes: Sequence[Change]) -> None:
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((changes, saved))
        self._committing = self._committing or asyncio.create_task(self._commit_all())
        await saved

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._reading.shutdown()
        self._writing.shutdown()
        release_reserve(self._writer.folder)  # the last to close merges the log, which takes room
        for store in (*self._readers, self._writer):
            store.close()

    async def keep_tidy(self) -> None:
        """Until cancelled, keeps disk space in reserve, and merges the write log in every lull."""
        while True:
            await self.read(lambda store: keep_reserve(store.folder))
            self._has_written = False
            await asyncio.sleep(LULL_S)
            if not self._has_written:
                await self.write(lambda store: checkpoint(store.database))

    def _read(self, job: Callable[[Store], T]) -> T:
        store = self._readers.pop()
        try:
            return job(store)
        finally:
            self._readers.append(store)

    async def _commit_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
            await self._commit(batch)
        self._committing = None

    async def _commit(self, batch: list[_Waiting]) -> None:
        failure: Exception | None = None
        try:
            await self.write(lambda store: store.save([change for changes, _ in batch for change in changes]))
        except Exception as error:
            failure = error
        if isinstance(failure, StaleError | DamagedError) and len(batch) > 1:
            for one in batch:  # only that one should fail
                await self._commit([one])
            return
        for _, saved in batch:
            if saved.done():
                continue
            if failure:
                saved.set_exception(failure)
            else:
                saved.set_result(None)
