"""Keeping each table and its log the same. The log's key is the table's id."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from time import time
from typing import Any

from cachetools import LRUCache

from wahoo.engine.errors import WahooError
from wahoo.service.caller import Caller
from wahoo.storage.bookmarks import DELETED, Bookmark, bookmark, keep_bookmark, unfetched_rematches
from wahoo.storage.failures import transaction
from wahoo.storage.store import Store
from wahoo.tables.change import Change
from wahoo.tables.errors import NotFoundError, StaleError
from wahoo.tables.play.facts import read_fact, write_fact
from wahoo.tables.play.table import THIS_COMPUTER, Table
from wahoo.web.link.mail.mailbox import Mailbox, Page
from wahoo.web.link.mail.taking_steps import Step, stored_steps, take_in

_STEPS_IN_AN_ENTRY = 2000
_HELD_HERE = re.compile(f'("holder"|"host"): ?"{THIS_COMPUTER}"')


class TableLogs:
    def __init__(self, mailbox: Mailbox, caller: Caller) -> None:
        self._mailbox, self._caller, self._storage = mailbox, caller, caller.service.storage
        self._turns = defaultdict[str, asyncio.Lock](asyncio.Lock)
        self._latest = LRUCache[str, Table](16)  # so that a step that comes in needs no replay

    async def fetch(self, table_id: str, heard: Any = None, onward: bool = True) -> None:
        """Takes in what its log has, and the evening's later games, and shows them."""
        async with self._turns[table_id]:
            await self._take_news(table_id, heard)
        if onward:
            await self.fetch_rematches(table_id)
        if room := self._caller.service.rooms.in_use(table_id):
            with suppress(NotFoundError):
                await room.refresh()

    async def fetch_rematches(self, table_id: str) -> None:
        for rematch in await self._storage.read(lambda store: unfetched_rematches(store.database, table_id)):
            await self.fetch(rematch)

    async def send(self, table_id: str, changes: Sequence[Change] = ()) -> None:
        """What the log lacks, and then these changes, which are stored here only once it has taken them."""
        changes = [change._replace(at=time()) for change in changes]
        for rematch in changes[1:]:  # first, so that no phone is led to a table that is not there
            await self._mailbox.append(
                rematch.after.id, Bookmark(), steps=await self._shared([_step(rematch)])
            )
        async with self._turns[table_id]:
            while True:
                mark, count, unsent = await self._storage.read(lambda store: _unsent(store, table_id))
                if changes and count != changes[0].after.step - 1:
                    raise StaleError("The game has moved on, on another phone.")
                last = changes if len(unsent) < _STEPS_IN_AN_ENTRY else ()
                steps = await self._shared([*unsent[:_STEPS_IN_AN_ENTRY], *map(_step, last[:1])])
                if not steps:
                    return
                reply = await self._mailbox.append(table_id, mark, first=mark.sent, steps=steps)
                if reply["stored"]:
                    mark = Bookmark(reply["epoch"], mark.entries + 1, mark.sent + len(steps))
                    await self.store(last, table_id, mark)
                    if last:
                        return
                elif await self._take_news(table_id, reply) and changes:
                    raise StaleError("The game has moved on, on another phone.")

    async def store(
        self, changes: Sequence[Change], table_id: str = "", mark: Bookmark | None = None
    ) -> None:
        def save(store: Store) -> None:
            with transaction(store.database):
                store.save(changes)
                if mark:
                    keep_bookmark(store.database, table_id, mark)

        await self._storage.write(save)
        self._latest.update({change.after.id: change.after for change in changes})

    async def close(self, table_id: str) -> None:
        """Tells the other phones that it is deleted."""
        mark = await self._storage.read(lambda store: bookmark(store.database, table_id))
        await self._mailbox.append_at_the_end(table_id, mark, closed=True)

    async def forget(self, table_id: str) -> None:
        """Deletes it here, for good."""

        def delete(store: Store) -> None:
            with transaction(store.database):
                with suppress(NotFoundError):
                    store.delete(table_id, None)
                keep_bookmark(store.database, table_id, Bookmark(sent=DELETED))

        await self._storage.write(delete)
        if self._caller.service.rooms.in_use(table_id):
            await self._caller.service.rooms.forget(table_id)

    async def _take_news(self, table_id: str, heard: Any) -> bool:
        """Says whether the table has been replaced or deleted."""
        old = await self._storage.read(lambda store: bookmark(store.database, table_id))
        if old.sent == DELETED:
            return True
        mark, page = await self._mailbox.news_since(table_id, old, heard)
        if any(entry.closed for entry in page.entries):
            await self.forget(table_id)
            return True
        if not mark.sent:
            await self._fetch_earlier_game(table_id, page)

        def take(store: Store) -> bool:
            with transaction(store.database):
                sent, table, replaced = take_in(
                    store, table_id, mark.sent, page.entries, self._latest.get(table_id)
                )
                keep_bookmark(
                    store.database, table_id, Bookmark(mark.epoch, page.start + len(page.entries), sent)
                )
            self._latest.update({table_id: table} if table else {})
            return replaced

        replaced = bool(page.entries or mark != old or not mark.epoch) and await self._storage.write(take)
        if replaced and self._caller.service.rooms.in_use(table_id):
            await self._caller.service.rooms.reread(table_id)
        return replaced

    async def _fetch_earlier_game(self, table_id: str, page: Page) -> None:
        """An evening's games are stored in order, and its score needs them all."""
        earlier = None
        with suppress(WahooError, StopIteration):
            earlier = read_fact(next(entry.steps[0][3] for entry in page.entries if entry.steps)).get(
                "follows"
            )
        if earlier and not self._turns[earlier].locked():
            await self.fetch(earlier, onward=False)

    async def _shared(self, steps: list[Step]) -> list[Step]:
        """Every phone is this computer to itself, so seats from before families go by their person."""
        if not any(THIS_COMPUTER in step[3] for step in steps):
            return steps
        me = (await self._caller.settle()).me.id
        return [(*step[:3], _HELD_HERE.sub(rf'\1:"{me}"', step[3])) for step in steps]


def _unsent(store: Store, table_id: str) -> tuple[Bookmark, int, list[Step]]:
    mark, count = bookmark(store.database, table_id), store.steps_stored(table_id)
    return mark, count, stored_steps(store, table_id, mark.sent) if 0 <= mark.sent < count else []


def _step(change: Change) -> Step:
    return change.at or 0, change.actor, change.command, write_fact(change.fact)
