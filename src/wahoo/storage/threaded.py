"""The store as an event loop uses it: off the loop, and with many tables' changes in one commit."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from wahoo.storage.access import Storage
from wahoo.storage.store import Store
from wahoo.tables.change import Change
from wahoo.tables.errors import DamagedError, StaleError

T = TypeVar("T")
_READERS = 4
_Waiting = tuple[Sequence[Change], "asyncio.Future[None]"]


class ThreadedStorage(Storage):
    """Reads have connections and threads of their own, so a slow or locked disk does not hold them up."""

    def __init__(self, folder: Path) -> None:
        self._writer, self._readers = Store(folder), deque(Store(folder) for _ in range(_READERS))
        self._writing, self._reading = ThreadPoolExecutor(1, "write"), ThreadPoolExecutor(_READERS, "read")
        self._waiting: list[_Waiting] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(self, job: Callable[[Store], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._reading, self._read, job)

    async def write(self, job: Callable[[Store], T]) -> T:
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
        for store in (*self._readers, self._writer):
            store.close()

    def _read(self, job: Callable[[Store], T]) -> T:
        store = self._readers.pop()
        try:
            return job(store)
        finally:
            self._readers.append(store)

    async def _commit_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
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
