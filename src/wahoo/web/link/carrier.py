"""What the worker's JavaScript calls: requests, and screens in place of sockets."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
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

    def send(self, message: Message) -> None:
        self.deliver(to_json(message).decode())


class Carrier:
    def __init__(self, folder: str, site: str, save_changes: SaveChanges, mailbox: object = None) -> None:
        """`site` is the address that Wahoo was opened at."""
        service = Service(BrowserStorage(Path(folder), save_changes), run_in_turn)
        self._caller = _LinkCaller(service, PLAYER, site=site)
        self._chores = asyncio.gather(service.rooms.sweep(), service.play_on())
        self._watching: dict[int, asyncio.Event] = {}

    async def answer(self, method: str, address: str, body: bytes) -> tuple[int, str, str | bytes]:
        """The status, the headers as JSON, and the body."""
        path, _, query = address.partition("?")
        reply = await dispatch.dispatch(
            self._caller, Request(method, unquote(path), query, bytes(body)), ROUTES
        )
        headers = {"Content-Type": reply.media_type or "text/plain", **reply.headers}
        return reply.status, json.dumps(headers), reply.body

    async def watch(self, number: int, table_id: str, deliver: Callable[[str], None]) -> int:
        """Feeds a screen until it leaves. It gives the code that a socket would close with."""
        left = self._watching[number] = asyncio.Event()
        try:
            async with watching(self._caller, table_id, _Screen(deliver)):
                await left.wait()
        except (NotFoundError, DamagedError):
            return GONE
        except TableError:
            pass
        finally:
            del self._watching[number]
        return TRY_LATER

    async def leave(self, number: int) -> None:
        """Queued behind its `watch`, which is why it is a coroutine."""
        if left := self._watching.get(number):
            left.set()

    async def close(self) -> None:
        self._chores.cancel()
        await self._caller.service.close()
