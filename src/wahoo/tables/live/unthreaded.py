"""Storage and slow work on the event loop itself, for where there are no threads."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from wahoo.storage.store import Store
from wahoo.tables.change import Change

T = TypeVar("T")


class DirectStorage:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def read(self, job: Callable[[Store], T]) -> T:
        return job(self._store)

    async def write(self, job: Callable[[Store], T]) -> T:
        return job(self._store)

    async def save(self, changes: Sequence[Change]) -> None:
        await self.write(lambda store: store.save(changes))

    async def close(self) -> None:
        self._store.close()


async def run_in_turn(job: Callable[[], T], payer: str) -> T:
    """Whatever else is waiting goes first."""
    await asyncio.sleep(0)
    return job()
