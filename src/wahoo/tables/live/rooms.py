"""All the tables of one service. Only those in use are in memory."""

import asyncio
import time

from wahoo.tables.change import opening_change
from wahoo.tables.errors import NotFoundError
from wahoo.tables.facts import Fact
from wahoo.tables.live.carrier import RunSlow, Storage
from wahoo.tables.live.room import Room
from wahoo.tables.storage.store import Loaded
from wahoo.tables.table import Visitor

IDLE_S = 60


class Rooms:
    def __init__(self, storage: Storage, run_slow: RunSlow) -> None:
        self.storage, self._run_slow = storage, run_slow
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def room(self, table_id: str) -> Room:
        room = self._rooms.get(table_id)
        if not room:
            # After a restart, all of a table's screens come back at once.
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            room = await asyncio.shield(self._loading[table_id])
        if room.is_closed:
            raise NotFoundError
        room.last_used = time.monotonic()
        return room

    async def open(self, first_fact: Fact) -> Room:
        change = await self._run_slow(lambda: opening_change(first_fact), f"opening for {first_fact['host']}")
        await self.storage.save([change])
        return self._admit(Loaded(change.after, []))

    async def delete(self, table_id: str, visitor: Visitor) -> None:
        await self.storage.write(lambda store: store.delete(table_id, visitor))
        if loading := self._loading.get(table_id):  # it may have been read just before
            await asyncio.wait([loading])
        if room := self._rooms.pop(table_id, None):
            room.close(deleted=True)

    async def sweep(self) -> None:
        """Lets go of idle tables, until cancelled."""
        while True:
            await asyncio.sleep(IDLE_S / 4)
            for table_id, room in list(self._rooms.items()):
                if not room.is_busy and time.monotonic() - room.last_used > IDLE_S:
                    self._rooms.pop(table_id).close()

    async def close(self) -> None:
        for room in self._rooms.values():
            room.close()
        await self.storage.close()

    async def _load(self, table_id: str) -> Room:
        try:
            return self._admit(await self.storage.read(lambda store: store.load(table_id)))
        finally:
            del self._loading[table_id]

    def _admit(self, loaded: Loaded) -> Room:
        if loaded.table.id not in self._rooms:
            self._rooms[loaded.table.id] = Room(self.storage, self._run_slow, loaded)
        return self._rooms[loaded.table.id]
