"""What tables in use need from whoever carries them: storage, and a way to run slow work."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from wahoo.storage.store import Store
from wahoo.tables.change import Change

T = TypeVar("T")


class Storage(Protocol):
    """A store as an event loop uses it. What is written will outlast a crash once the call returns."""

    async def read(self, job: Callable[[Store], T]) -> T: ...

    async def write(self, job: Callable[[Store], T]) -> T: ...

    async def save(self, changes: Sequence[Change]) -> None: ...

    async def close(self) -> None: ...


class RunSlow(Protocol):
    async def __call__(self, job: Callable[[], T], payer: str) -> T:
        """Runs work that the event loop should not wait for. One payer's jobs must not hold up another's."""
