"""All the tables of one server. Only those in use are in memory."""

import asyncio
import time
from pathlib import Path

from wahoo.tables.change import opening_change
from wahoo.tables.clerk import Clerk
from wahoo.tables.facts import Fact
from wahoo.tables.room import Room
from wahoo.tables.table import Visitor

IDLE_S = 60


class Hall:
    def __init__(self, folder: Path) -> None:
        self.clerk = Clerk(folder)
        self._rooms: dict[str, Room] = {}

    async def room(self, table_id: str) -> Room:
        if table_id not in self._rooms:
            loaded = await self.clerk.read(lambda store: store.load(table_id))
            if table_id not in self._rooms:  # another request may have loaded it meanwhile
                self._rooms[table_id] = Room(self.clerk, loaded)
        room = self._rooms[table_id]
        room.last_used = time.monotonic()
        return room

    async def open(self, first_fact: Fact) -> Room:
        change = await asyncio.to_thread(opening_change, first_fact)
        await self.clerk.save([change])
        return await self.room(change.after.id)

    async def delete(self, table_id: str, visitor: Visitor) -> None:
        await self.clerk.write(lambda store: store.delete(table_id, visitor))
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
        await self.clerk.close()
