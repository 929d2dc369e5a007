"""What the worker's JavaScript calls: requests, and screens in place of sockets."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pydantic_core import to_json

from wahoo.service.caller import Caller, Origin, Service
from wahoo.service.families.all_games import check_all_games, open_all_games, read_progress, save_all_games
from wahoo.service.play.tables import watching
from wahoo.tables.errors import DamagedError, NotFoundError, TableError
from wahoo.tables.live.audience import Message
from wahoo.tables.live.interfaces import run_in_turn
from wahoo.tables.play.table import THIS_COMPUTER, Visitor
from wahoo.web import dispatch
from wahoo.web.api import API
from wahoo.web.link.mail.company import Company
from wahoo.web.link.mail.mailbox import Client, Mailbox
from wahoo.web.link.mail.storage import MailStorage
from wahoo.web.link.storage import BrowserStorage, SaveChanges
from wahoo.web.messages import GONE, TRY_LATER, Request
from wahoo.web.routing import Route

# The terminal's name for itself, so that a server shows these games to the computer that it runs on.
PLAYER = Visitor(THIS_COMPUTER)
ROUTES = (
    *dispatch.ROUTES,
    Route("GET", f"{API}/all-games", save_all_games),
    Route("POST", f"{API}/all-games", open_all_games),
    Route("POST", f"{API}/all-games/check", check_all_games),
    Route("GET", f"{API}/all-games/progress", read_progress),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class _LinkCaller(Caller):
    site: str

    def origin(self) -> Origin:
        return Origin(f"{self.site}#", reachable=True)


@dataclass(eq=False)
class _Screen:
    deliver: Callable[[str], None]
    visitor: Visitor = PLAYER
    company: Company | None = None

    def send(self, message: Message) -> None:
        self.deliver(to_json(message).decode())
        if self.company:
            self.company.see(self.visitor, message)


class Carrier:
    def __init__(
        self, folder: str, site: str, save_changes: SaveChanges, mailbox: Client | None = None
    ) -> None:
        """`site` is the address that Wahoo was opened at. A plain static host has no `mailbox`."""
        self._mail = MailStorage(Path(folder), save_changes, Mailbox(mailbox)) if mailbox else None
        storage = self._mail or BrowserStorage(Path(folder), save_changes)
        service = Service(storage, run_in_turn, frozenset(["guests"] if mailbox else []))
        self._caller = _LinkCaller(service, PLAYER, site=site)
        self._chores = [asyncio.ensure_future(chore) for chore in (service.rooms.sweep(), service.play_on())]
        self._watching: dict[int, asyncio.Event] = {}
        if self._mail:
            self._mail.start(self._caller)

    async def answer(self, method: str, address: str, body: Any) -> tuple[int, str, str | bytes]:
        """The status, the headers as JSON, and the body."""
        path, _, query = address.partition("?")
        if self._mail:
            await self._mail.rounds.before_answering(lists_games=path == f"{API}/tables")
        # Pyodide's own copy of a JavaScript array is far quicker than `bytes`.
        content = body if isinstance(body, bytes) else body.to_bytes()
        reply = await dispatch.dispatch(self._caller, Request(method, unquote(path), query, content), ROUTES)
        headers = {"Content-Type": reply.media_type or "text/plain", **reply.headers}
        return reply.status, json.dumps(headers), reply.body

    async def watch(self, number: int, table_id: str, deliver: Callable[[str], None]) -> int:
        """Feeds a screen until it leaves. It gives the code that a socket would close with."""
        left, screen = self._watching.setdefault(number, asyncio.Event()), _Screen(deliver)
        try:
            async with watching(self._caller, table_id, screen):
                if self._mail:
                    screen.company = Company(self._mail, await self._caller.service.rooms.room(table_id))
                    screen.company.see(screen.visitor, {})
                await left.wait()
        except (NotFoundError, DamagedError):
            return GONE
        except TableError:
            pass
        finally:
            del self._watching[number]
            if screen.company:
                screen.company.close()
        return TRY_LATER

    async def put_away(self) -> None:
        """The page is hidden, and may be frozen at any moment."""
        if self._mail:
            self._mail.rounds.send_soon()

    async def leave(self, number: int) -> None:
        """Queued behind its `watch`, which is why it is a coroutine."""
        if left := self._watching.get(number):
            left.set()

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await self._caller.service.close()
