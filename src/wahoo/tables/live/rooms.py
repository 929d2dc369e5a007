"""All the tables of one service. Only those in use are in memory."""

import asyncio
import logging
import time
from collections.abc import Callable

from wahoo.tables.change import Change
from wahoo.tables.errors import DamagedError, NotFoundError
from wahoo.tables.live.audience import Message
from wahoo.tables.live.interfaces import RunSlow, TableStorage
from wahoo.tables.live.room import Contents, Room
from wahoo.tables.play.evening import Evening
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.table import Table, Visitor, new_secret
from wahoo.tables.views.log import opened_with_log, replayed_with_log

IDLE_S = 60
EveningChange = Callable[[Evening], Evening]


class Rooms:
    def __init__(self, storage: TableStorage, run_slow: RunSlow) -> None:
        self.storage, self._run_slow = storage, run_slow
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._missed: dict[str, list[EveningChange]] = {}  # by each table while it loads

    async def room(self, table_id: str) -> Room:
        room = self._rooms.get(table_id)
        if not room:
            await self.storage.find_table(table_id)
        if not (room := self._rooms.get(table_id)):
            # After a restart, all of a table's screens come back at once.
            if table_id not in self._loading:
                self._missed[table_id] = []
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            room = await asyncio.shield(self._loading[table_id])
        if room.is_closed:
            raise NotFoundError
        room.touch()
        return room

    async def current_game(self, table_id: str) -> str:
        """The game that an evening has come to, from any of its games, even one that has been deleted."""
        await self.storage.find_table(table_id)
        return (await self.storage.read(lambda store: store.evening_of(table_id))).current

    async def open(self, first_fact: Fact) -> Room:
        host = first_fact["host"]
        table, log = await self._run_slow(lambda: opened_with_log(new_secret(), first_fact), f"for {host}")
        await self.storage.save([Change(None, table, first_fact, host, "")])
        return self._admit(Contents(table, log, Evening(table.id, {table.id: None})))

    async def delete(self, table_id: str, visitor: Visitor | None) -> None:
        """With no visitor, it is the owner of the data folder who deletes it."""
        await self.storage.delete(table_id, visitor)
        await self.forget(table_id)

    async def forget(self, table_id: str) -> None:
        """It has been deleted."""
        self._change_evenings(lambda evening: evening.without(table_id))
        await self._close(table_id, {"type": "deleted"})

    async def reread(self, table_id: str) -> None:
        """Its stored steps have been replaced, so its screens must connect again."""
        await self._close(table_id, {"type": "replaced"})

    def visitors(self) -> list[Visitor]:
        return [screen.visitor for room in self._rooms.values() for screen in room.screens]

    def in_use(self, table_id: str) -> Room | None:
        return self._rooms.get(table_id)

    async def _close(self, table_id: str, last_message: Message) -> None:
        if loading := self._loading.get(table_id):  # it may have been read just before
            await asyncio.wait([loading])
        if room := self._rooms.pop(table_id, None):
            room.close(last_message)

    async def sweep(self) -> None:
        """Lets go of idle tables, until cancelled."""
        while True:
            await asyncio.sleep(IDLE_S / 4)
            for table_id, room in list(self._rooms.items()):
                if not room.is_busy and asyncio.get_running_loop().time() - room.last_used > IDLE_S:
                    self._rooms.pop(table_id).close()

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()

    async def _load(self, table_id: str) -> Room:
        try:
            stored = await self.storage.read(lambda store: store.fetch(table_id))
            table, log = await self._run_slow(lambda: replayed_with_log(stored), table_id)
            assert stored.evening
            room = self._admit(Contents(table, log, stored.evening, max(0, time.time() - stored.at)))
            for change in self._missed[table_id]:
                room.follow_evening(change(room.evening))
            return room
        except DamagedError as damage:
            logging.getLogger(__name__).error("Game %s cannot be opened. %s", table_id, damage)
            raise
        finally:
            del self._loading[table_id], self._missed[table_id]

    def _admit(self, contents: Contents) -> Room:
        if contents.table.id not in self._rooms:
            self._rooms[contents.table.id] = Room(self.storage, self._run_slow, contents, self._add_rematch)
        return self._rooms[contents.table.id]

    def _add_rematch(self, table: Table) -> None:
        self._change_evenings(
            lambda evening: evening.with_rematch(table) if table.id in evening.games else evening
        )

    def _change_evenings(self, change: EveningChange) -> None:
        for room in self._rooms.values():
            room.follow_evening(change(room.evening))
        for missed in self._missed.values():
            missed.append(change)
