"""What a phone does with the mailbox in the background: sending what it has, and fetching its games."""

import asyncio
import json
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any

from wahoo.engine.errors import WahooError
from wahoo.families.facts import Begun
from wahoo.service.caller import Caller
from wahoo.storage.bookmarks import unsent_tables
from wahoo.storage.families import Home
from wahoo.storage.listings import Listing
from wahoo.tables.errors import WaitingError
from wahoo.tables.play.table import Visitor
from wahoo.web.link.mail.family_logs import FamilyLogs
from wahoo.web.link.mail.mailbox import Listener, Mailbox
from wahoo.web.link.mail.table_logs import TableLogs

ROUND_S = 30.0
RETRY_S = 5.0
LOOK_AGAIN_S = 60.0  # at unfinished games, while a list of them is in sight
_MOST_LOOKED_AT = 20
_RESTORING_S = 4.0


def _now() -> float:
    return asyncio.get_event_loop().time()


class Rounds:
    def __init__(self, mailbox: Mailbox, caller: Caller) -> None:
        self._mailbox, self._caller, self._read = mailbox, caller, caller.service.storage.read
        self.tables, self.families = TableLogs(mailbox, caller), FamilyLogs(mailbox, caller)
        self._due, self._tasks = asyncio.Event(), set[asyncio.Task[None]]()
        self._listeners: dict[str, Listener] = {}
        self._cards: dict[str, str] = {}
        self._has_fetched, self._looked_at = set[str](), _now()
        self._restored, self._restored_by = self.in_the_background(self._restore()), _now() + _RESTORING_S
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
        if not self._restored.done() and not await self.homes():
            await asyncio.wait([self._restored], timeout=max(0, self._restored_by - _now()))
            if self.families.is_restoring:  # there is one, and its score may be long
                await asyncio.wait([self._restored])
        if lists_games and _now() - self._looked_at >= LOOK_AGAIN_S:
            self._has_fetched &= self._listeners.keys()
            self._looked_at = _now()
            self._due.set()

    async def note_deletion(self, table_id: str) -> None:
        for home in await self.homes():
            if table_id in home.family.games:
                await self._add(home, [Begun(table=table_id, gone=True)])

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._listen_to([])

    async def _restore(self) -> None:
        await self.families.restore()
        for home in await self.homes():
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
        self._listen_to(await self.homes())
        for table_id in await self._read(lambda store: unsent_tables(store.database)):
            with suppress(WaitingError):  # one that is too long must not hold up the rest
                await self.tables.send(table_id)
        for home in await self.homes():
            if home.key not in self._has_fetched:
                await self.families.fetch(home.key)
                self._has_fetched.add(home.key)
        for home in await self.homes():
            await self._announce_games(home)
            await self.families.send(home)
        await self.families.keep_keys(await self.homes())
        for home in await self.homes():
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
        family, stored = home.family, await self._read(lambda store: store.rows("SELECT id FROM tables"))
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
            self._caller.service.on_other_phones.pop(key, None)
        for key, card in cards.items():
            if key not in self._listeners:
                self._listeners[key] = self._mailbox.client.listen(key, self._hearing(key))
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

    async def homes(self) -> list[Home]:
        return [home for home in await self._caller.homes() if home.key]

    async def _unfinished(self, visitor: Visitor | None, hosts: Sequence[str] = ()) -> list[Listing]:
        return await self._read(lambda store: store.listings(visitor, hosts=hosts, unfinished=True))

    async def _add(self, home: Home, new: list[Begun]) -> None:
        await self._caller.change_families(lambda families: families.add(home.family.id, new))
