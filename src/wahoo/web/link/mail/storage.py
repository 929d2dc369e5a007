"""A phone's storage where there is a mailbox.

A step that other phones wait for goes to the mailbox first, so that reloading cannot roll again. All else is
stored here first, and sent in rounds.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from wahoo.engine.errors import WahooError
from wahoo.service.caller import Caller
from wahoo.storage.families import family_id_with
from wahoo.storage.listings import is_relisted
from wahoo.storage.store import Store
from wahoo.tables.change import Change
from wahoo.tables.errors import WaitingError
from wahoo.tables.play.table import Table, Visitor
from wahoo.web.link.mail.mailbox import GOES_ON, Mailbox
from wahoo.web.link.mail.rounds import Rounds
from wahoo.web.link.storage import BrowserStorage, SaveChanges

T = TypeVar("T")


class MailStorage(BrowserStorage):
    def __init__(self, folder: Path, save_changes: SaveChanges, mailbox: Mailbox) -> None:
        super().__init__(folder, save_changes)
        self.mailbox = mailbox
        self.watched_elsewhere = set[str]()
        self._families_were: object = None

    def start(self, caller: Caller) -> None:
        self._caller, self.rounds = caller, Rounds(self.mailbox, caller)
        self.tables, self.families = self.rounds.tables, self.rounds.families

    async def is_shared(self, *tables: Table | None) -> bool:
        """Whether another device holds a seat, or may take one."""
        me = await self._caller.who()
        seats = [seat for table in tables if table for seat in (*table.seats.values(), *table.latecomers)]
        hosts = [table.host for table in tables if table]
        return not all(map(me.is_, hosts + [seat.holder or "" for seat in seats if not seat.level]))

    async def write(self, job: Callable[[Store], T]) -> T:
        result = await super().write(job)
        query = "SELECT revision, key, people FROM families LEFT JOIN memberships USING (key) ORDER BY used"
        before, self._families_were = self._families_were, await self.read(lambda store: store.rows(query))
        if before != self._families_were:
            self.rounds.send_soon()
        return result

    async def save(self, changes: Sequence[Change]) -> None:
        before, table, *_ = changes[0]
        is_shared = before and await self.is_shared(before, table)
        try:
            if is_shared or table.id in self.watched_elsewhere:
                await self.tables.send(table.id, changes)
            else:
                await self.tables.store(changes)
        except WaitingError as trouble:
            if is_shared:
                raise WaitingError(f"{trouble} {GOES_ON}") from None
            await self.tables.store(changes)  # those who only watch can catch up later
        if not before or len(changes) > 1 or is_relisted(before, table):
            self.rounds.send_soon()

    async def delete(self, table_id: str, visitor: Visitor | None) -> None:
        await self.read(lambda store: store.check_deleting(table_id, visitor))
        room = None
        with suppress(WahooError):  # a damaged game can be deleted too
            room = await self._caller.service.rooms.room(table_id)
        if room and await self.is_shared(room.table):
            await self.tables.close(table_id)
        await self.tables.forget(table_id)
        await self.rounds.note_deletion(table_id)

    async def find_table(self, table_id: str) -> None:
        if not await self.read(lambda store: store.steps_stored(table_id)):
            await self.tables.fetch(table_id)
        else:
            with suppress(WaitingError):
                await self.tables.fetch_rematches(table_id)

    async def find_family(self, key: str) -> None:
        try:
            await self.families.fetch(key)
        except WaitingError:
            if not await self.read(lambda store: family_id_with(store.database, key)):
                raise

    async def publish(self, table_id: str | None = None) -> None:
        if table_id:
            return await self.tables.send(table_id)
        for home in await self.rounds.homes():
            await self.families.fetch(home.key)
            await self.families.send(home)
        return None

    async def close(self) -> None:
        self.rounds.stop()
        await super().close()
