"""The service, and who is asking it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar, get_args

from wahoo.tables.live.interfaces import RunSlow, Storage
from wahoo.tables.live.polled_screen import PolledScreen
from wahoo.tables.live.reviews import Reviews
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


# What one carrier can do and the other cannot.
Ability = Literal[
    "guests",  # other devices can reach a table
    "server",  # short codes, the switches and the health check
    "pdf",
    "kernel",  # compiled code may be loaded, which makes reviews quick
]
ON_A_SERVER = frozenset[Ability](get_args(Ability))


class Service:
    """One set of stored games, and what is kept of them in memory."""

    def __init__(self, storage: Storage, run_slow: RunSlow, can: frozenset[Ability] = frozenset()) -> None:
        self.storage, self.run_slow, self.can = storage, run_slow, can
        self.rooms = Rooms(storage, run_slow)
        self.reviews = Reviews(storage, run_slow, "kernel" in can)
        self.polled_screens: dict[str, PolledScreen] = {}
        self.one_at_a_time = asyncio.Lock()  # for a look and a write that nothing may come between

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
