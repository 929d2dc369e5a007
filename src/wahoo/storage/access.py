"""The store as an event loop uses it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from wahoo.storage.store import Store
from wahoo.tables.change import Change
from wahoo.tables.play.table import Visitor

T = TypeVar("T")


class Storage:
    """What is written will outlast a crash once the call returns."""

    async def read(self, job: Callable[[Store], T]) -> T:
        raise NotImplementedError

    async def write(self, job: Callable[[Store], T]) -> T:
        raise NotImplementedError

    async def close(self) -> None:
        raise NotImplementedError

    async def save(self, changes: Sequence[Change]) -> None:
        await self.write(lambda store: store.save(changes))

    async def delete(self, table_id: str, visitor: Visitor | None) -> None:
        await self.write(lambda store: store.delete(table_id, visitor))

    # A server has everything already. With a mailbox, these fetch and send.

    async def find_table(self, table_id: str) -> None:
        """Brings it in, if it is not here yet."""

    async def find_family(self, key: str) -> None:
        """Brings it in, or up to date."""

    async def publish(self, table_id: str | None = None) -> None:
        """Returns once this device's families, and this table, can be found by others."""


class DirectStorage(Storage):
    """On the event loop itself, for where there are no threads."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def read(self, job: Callable[[Store], T]) -> T:
        return job(self._store)

    async def write(self, job: Callable[[Store], T]) -> T:
        return job(self._store)

    async def close(self) -> None:
        self._store.close()
