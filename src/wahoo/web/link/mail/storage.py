"""A phone's storage where there is a mailbox.

A step that other phones wait for goes to the mailbox first, so that reloading cannot roll again. All else is
stored here first, and sent in rounds.
"""

import asyncio
import json
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from wahoo.engine.errors import WahooError
from wahoo.families.facts import Begun
from wahoo.service.caller import Caller
from wahoo.storage.bookmarks import unsent_tables
from wahoo.storage.families import Home, family_id_with
from wahoo.storage.listings import Listing, is_relisted
from wahoo.storage.store import Store
from wahoo.tables.change import Change
from wahoo.tables.errors import WaitingError
from wahoo.tables.play.table import Table, Visitor
from wahoo.web.link.mail.family_logs import FamilyLogs
from wahoo.web.link.mail.mailbox import Listener, Mailbox
from wahoo.web.link.mail.table_logs import TableLogs
from wahoo.web.link.storage import BrowserStorage, SaveChanges

T = TypeVar("T")
ROUND_S = 30.0
RETRY_S = 5.0
LOOK_AGAIN_S = 60.0  # at unfinished games, while a list of them is in sight
_MOST_LOOKED_AT = 20
_RESTORING_S = 4.0


def _now() -> float:
    return asyncio.get_event_loop().time()


class MailStorage(BrowserStorage):
    def __init__(self, folder: Path, save_changes: SaveChanges, mailbox: Mailbox) -> None:
        super().__init__(folder, save_changes)
        self.mailbox = mailbox
        self.watched_elsewhere = set[str]()
        self._due = asyncio.Event()
        self._listeners: dict[str, Listener] = {}
        self._cards: dict[str, str] = {}
        self._tasks = set[asyncio.Task[None]]()
        self._families_were: object = None
        self._has_fetched = set[str]()

    def start(self, caller: Caller) -> None:
        self._caller = caller
        self.tables, self.families = TableLogs(self.mailbox, caller), FamilyLogs(self.mailbox, caller)
        self._restored, self._restored_by = self.in_the_background(self._restore()), _now() + _RESTORING_S
        self._looked_at = _now()
        self.in_the_background(self._do_rounds())

    def in_the_background(self, job: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        """If the mailbox is in trouble, the next round makes up for it."""

        async def run() -> None:
            try:
                await job
            except WahooError:
                self._has_fetched.clear()
                asyncio.get_running_loop().call_later(RETRY_S, self._due.set)
            except Exception:
                logging.getLogger(__name__).exception("The mailbox could not be followed.")

        self._tasks.add(task := asyncio.ensure_future(run()))
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: job.close())  # if it was cancelled before it began
        return task

    def send_soon(self) -> None:
        self._due.set()

    async def before_answering(self, lists_games: bool) -> None:
        """A browser that has lost its storage gets a moment to find its family again."""
        if not self._restored.done() and not await self._homes():
            await asyncio.wait([self._restored], timeout=max(0, self._restored_by - _now()))
        if lists_games and _now() - self._looked_at >= LOOK_AGAIN_S:
            self._has_fetched &= self._listeners.keys()
            self._looked_at = _now()
            self._due.set()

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
            self._due.set()
        return result

    async def save(self, changes: Sequence[Change]) -> None:
        before, table, *_ = changes[0]
        is_shared = before and await self.is_shared(before, table)
        try:
            if is_shared or table.id in self.watched_elsewhere:
                await self.tables.send(table.id, changes)
            else:
                await self.tables.store(changes)
        except WaitingError:
            if is_shared:
                raise
            await self.tables.store(changes)  # those who only watch can catch up later
        if not before or len(changes) > 1 or is_relisted(before, table):
            self._due.set()

    async def delete(self, table_id: str, visitor: Visitor | None) -> None:
        await self.read(lambda store: store.check_deleting(table_id, visitor))
        room = None
        with suppress(WahooError):  # a damaged game can be deleted too
            room = await self._caller.service.rooms.room(table_id)
        if room and await self.is_shared(room.table):
            await self.tables.close(table_id)
        await self.tables.forget(table_id)
        for home in await self._homes():
            if table_id in home.family.games:
                await self._add(home, [Begun(table=table_id, gone=True)])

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
        for home in await self._homes():
            await self.families.fetch(home.key)
            await self.families.send(home)
        return None

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for listener in self._listeners.values():
            listener.close()
        await super().close()

    async def _restore(self) -> None:
        await self.families.restore()
        for home in await self._homes():
            await self._fetch_games(home)

    async def _do_rounds(self) -> None:
        await asyncio.wait([self._restored])
        while True:
            self._due.clear()
            await asyncio.wait([self.in_the_background(self._round())])
            with suppress(TimeoutError):
                await asyncio.wait_for(self._due.wait(), ROUND_S)

    async def _round(self) -> None:
        """A table is sent before its family hears of it."""
        await self.families.restore()
        self._listen_to(await self._homes())
        for table_id in await self.read(lambda store: unsent_tables(store.database)):
            with suppress(WaitingError):  # one that is too long must not hold up the rest
                await self.tables.send(table_id)
        for home in await self._homes():
            if home.key not in self._has_fetched:
                await self.families.fetch(home.key)
                self._has_fetched.add(home.key)
        for home in await self._homes():
            await self._announce_games(home)
            await self.families.send(home)
        await self.families.keep_keys(await self._homes())
        for home in await self._homes():
            await self._fetch_games(home)

    async def _announce_games(self, home: Home) -> None:
        """One that is played alone, or at a stranger's table, matters only to that person's devices."""
        family, me = home.family, Visitor(self._caller.visitor.id, people=tuple(home.family.ids))
        hosted = {each["id"] for each in await self._unfinished(Visitor(""), [*family.ids, me.id])}
        new = []
        for game in await self._unfinished(me):
            is_together = game["id"] in hosted and sum(not each["level"] for each in game["players"]) > 1
            if game["id"] not in family.games:
                new.append(Begun(table=game["id"], alone=None if is_together else home.me.id))
        if new:
            await self._add(home, new)

    async def _fetch_games(self, home: Home) -> None:
        family, stored = home.family, await self.read(lambda store: store.rows("SELECT id FROM tables"))
        here, won = {each for (each,) in stored}, {result.table for result in family.results.values()}
        unfinished = {game["id"] for game in await self._unfinished(None)}
        games = [
            game
            for game in family.games.values()
            if not game.alone or family.person(game.alone) in home.people
        ]
        wanted = [game.table for game in games if game.table in unfinished][-_MOST_LOOKED_AT:]
        wanted += [game.table for game in games if not (game.gone or game.table in here or game.table in won)]
        for game in family.games.values():
            if game.gone and game.table in here:
                await self.tables.forget(game.table)
        for table_id in wanted:
            # A result that the family has heard of must not leave its game looking unfinished.
            if (mark := f"{table_id} {table_id in won}") not in self._has_fetched:
                await self.tables.fetch(table_id)
                self._has_fetched.add(mark)
        for mine in await self._unfinished(await self._caller.who()):
            if mine["weekly"] and mine["moves_on"]:  # nobody else may be awake to play it on
                await self._caller.service.rooms.room(mine["id"])

    def _listen_to(self, homes: Sequence[Home]) -> None:
        cards = {home.key: home.me.id for home in homes if home.family.is_shared}
        for key in self._listeners.keys() - cards.keys():
            self._listeners.pop(key).close()
        for key, card in cards.items():
            if key not in self._listeners:
                self._listeners[key] = self.mailbox.client.listen(key, self._hearing(key))
            if self._cards.get(key) != card:
                self._listeners[key].card(card)
        self._cards = cards

    def _hearing(self, key: str) -> Callable[[str], None]:
        def hear(text: str) -> None:
            news = json.loads(text)
            if news["type"] == "entries":
                self.in_the_background(self.families.fetch(key, news))
            elif news["type"] == "cards":
                self._caller.service.on_other_phones[key] = set(news["cards"])
            elif news["type"] == "state":
                self._caller.service.on_other_phones.pop(key, None)
                self._has_fetched.clear()
                if news["up"]:
                    self._due.set()

        return hear

    async def _homes(self) -> list[Home]:
        return [home for home in await self._caller.homes() if home.key]

    async def _unfinished(self, visitor: Visitor | None, hosts: Sequence[str] = ()) -> list[Listing]:
        return await self.read(lambda store: store.listings(visitor, hosts=hosts, unfinished=True))

    async def _add(self, home: Home, new: list[Begun]) -> None:
        await self._caller.change_families(lambda families: families.add(home.family.id, new))
