"""The service, and who is asking it."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar, get_args

from cachetools import TTLCache

from wahoo.families.facts import FamilyFact, Person
from wahoo.families.family import Family
from wahoo.storage.access import Storage
from wahoo.storage.families import Families, Home, homes_of, strays_among, with_people
from wahoo.tables.errors import TableError
from wahoo.tables.live.interfaces import RunSlow
from wahoo.tables.live.polled_screen import PolledScreen
from wahoo.tables.live.reviews import Reviews
from wahoo.tables.live.rooms import Rooms
from wahoo.tables.play.table import Table, Visitor

UNSETTLED = "me"  # the person of a device that has stored nothing yet
HERE_FOR_S = 15
T = TypeVar("T")

Cost = Literal[
    "requests",
    "commands",
    "tables",
    "sockets",
    "reactions",
    "family changes",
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
        self.opening_progress = 0.0  # of a file of all games
        self.on_other_phones: dict[str, set[str]] = {}  # by family, the people whom a mailbox says are here
        self._looked_in = TTLCache[str, bool](100_000, HERE_FOR_S)

    def attend(self, people: Iterable[str]) -> set[str]:
        """These people have looked in. Gives all who have lately, or who are at a table."""
        self._looked_in.update(dict.fromkeys(people, True))
        return {*self._looked_in, *(visitor.me for visitor in self.rooms.visitors())}.union(
            *self.on_other_phones.values()
        )

    async def play_on(self) -> None:
        """Wakes the tables that were playing by themselves when the service last stopped."""
        with suppress(TableError):
            for table_id in await self.storage.read(lambda store: store.moving_on()):
                with suppress(TableError):
                    await self.rooms.room(table_id)

    async def close(self) -> None:
        self.rooms.close()
        await self.storage.close()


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

    async def who(self) -> Visitor:
        """The visitor, with the people who use it."""
        return with_people(
            self.visitor, await self.service.storage.read(lambda store: store.homes(self.visitor))
        )

    async def homes(self) -> list[Home]:
        """Its families, the current one first. A new device's is not stored until something is."""
        homes = await self.service.storage.read(lambda store: store.homes(self.visitor))
        if strays_among(homes):
            await self._change(lambda families: families.home(self.visitor))
            return await self.homes()
        if homes:
            return homes
        family, me = Family(""), Person(id=UNSETTLED)
        family.add(me)
        return [Home(family, "", [me])]

    async def settle(self) -> Home:
        """Its current family, stored."""
        home = (await self.homes())[0]
        return home if home.key else await self.change_families(lambda families: families.home(self.visitor))

    async def change_family(self, decide: Callable[[Home], Iterable[FamilyFact]]) -> Home:
        def change(families: Families) -> Home:
            home = families.home(self.visitor)
            families.add(home.family.id, decide(home))
            return homes_of(families.database, self.visitor)[0]

        return await self.change_families(change)

    async def change_families(self, job: Callable[[Families], T]) -> T:
        self.spend("family changes")
        return await self._change(job)

    async def _change(self, job: Callable[[Families], T]) -> T:
        return await self.service.storage.write(lambda store: store.change_families(job))
