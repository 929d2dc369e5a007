"""A store in memory, whose changes are in the browser's storage before anyone hears of them."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from wahoo.storage.access import DirectStorage
from wahoo.storage.store import Store
from wahoo.tables.errors import StorageError

T = TypeVar("T")

# Stores what has changed in the database's file, and gives "". Or else it undoes that, and says why.
SaveChanges = Callable[[], Awaitable[str]]


class BrowserStorage(DirectStorage):
    def __init__(self, folder: Path, save_changes: SaveChanges) -> None:
        store = Store(folder)
        # With no log beside it, the one file is whole after every commit.
        store.database.execute("PRAGMA journal_mode = MEMORY")
        super().__init__(store)
        self._save_changes = save_changes
        self._turn = asyncio.Lock()

    async def read(self, job: Callable[[Store], T]) -> T:
        async with self._turn:
            return await super().read(job)

    async def write(self, job: Callable[[Store], T]) -> T:
        # A caller that is cancelled must not let the next one in while the browser is still writing.
        return await asyncio.shield(self._write(job))

    async def _write(self, job: Callable[[Store], T]) -> T:
        async with self._turn:
            result = await super().write(job)
            if cause := await self._save_changes():
                raise StorageError(f"That could not be saved, so nothing has changed: {cause}.")
            return result
