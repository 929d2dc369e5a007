"""What tables in use need from whoever carries them: storage, and a way to run slow work."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from wahoo.tables.change import Change
from wahoo.tables.play.evening import Evening
from wahoo.tables.play.replaying import Stored
from wahoo.tables.play.table import Visitor

T = TypeVar("T")


class TableStore(Protocol):
    def fetch(self, table_id: str) -> Stored: ...

    def facts_since(self, table_id: str, step: int) -> list[bytes]: ...

    def has_stored(self, table_id: str, step: int, sender: Visitor, command: str) -> bool: ...

    def evening_of(self, table_id: str) -> Evening: ...

    def kept_ledger(self, table_id: str) -> tuple[str, bytes] | None: ...

    def keep_ledger(self, table_id: str, stamp: str, figures: bytes) -> None: ...


class TableStorage(Protocol):
    """A store as an event loop uses it. What is written will outlast a crash once the call returns."""

    async def read(self, job: Callable[[TableStore], T]) -> T: ...

    async def write(self, job: Callable[[TableStore], T]) -> T: ...

    async def save(self, changes: Sequence[Change]) -> None: ...

    async def delete(self, table_id: str, visitor: Visitor | None) -> None: ...

    async def find_table(self, table_id: str) -> None:
        """Brings a table in from elsewhere, if there is such a place, and it is not here yet."""


class RunSlow(Protocol):
    async def __call__(self, job: Callable[[], T], payer: str) -> T:
        """Runs work that the event loop should not wait for. One payer's jobs must not hold up another's."""


async def run_in_turn(job: Callable[[], T], payer: str) -> T:
    """For where there are no threads. Whatever else is waiting goes first."""
    await asyncio.sleep(0)
    return job()
