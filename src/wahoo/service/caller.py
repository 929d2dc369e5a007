"""The service, and who is asking it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeVar

from wahoo.tables.live.interfaces import RunSlow, Storage
from wahoo.tables.live.rooms import Rooms
from wahoo.tables.play.table import Table, Visitor

T = TypeVar("T")

Cost = Literal[
    "requests",
    "commands",
    "tables",
    "sockets",
    "reactions",
    "house rules",
    "slow requests",
    "wrong codes",
]


class Service:
    """One set of stored games. Unless it is `networked`, only one device can ever reach them."""

    def __init__(self, storage: Storage, run_slow: RunSlow, *, networked: bool) -> None:
        self.storage, self.run_slow, self.networked = storage, run_slow, networked
        self.rooms = Rooms(storage, run_slow)
        self._parts: dict[object, Any] = {}

    def part(self, kind: Callable[[], T]) -> T:
        """This service's one instance of what some question keeps between calls, such as a cache."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        part: T = self._parts[kind]
        return part

    async def close(self) -> None:
        await self.rooms.close()


class Origin(NamedTuple):
    """What links begin with. Unless it is `reachable`, they work only on the device that asked."""

    url: str
    reachable: bool


@dataclass(frozen=True, slots=True)
class Caller:
    """As it stands, it has no limits and no network. A carrier that has them overrides these methods."""

    service: Service
    visitor: Visitor
    address: str = ""

    def spend(self, cost: Cost) -> None:
        """Raises if this has been asked for too often."""

    def give_back(self, cost: Cost) -> None:
        """Undoes a `spend`."""

    def origin(self) -> Origin:
        return Origin("", reachable=False)

    async def slowly(self, job: Callable[[], T]) -> T:
        return await self.service.run_slow(job, self.address)

    async def table(self, table_id: str) -> Table:
        """A table as it is stored, with any steps that the terminal has just taken."""
        room = await self.service.rooms.room(table_id)
        await room.refresh()
        return room.table
