"""The socket that keeps a screen up to date. Commands go by HTTP; all that comes up a socket is a ping."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from wahoo.service.caller import Caller
from wahoo.service.tables import watching
from wahoo.tables.errors import DamagedError, NotFoundError, TableError
from wahoo.tables.table import Visitor
from wahoo.web.messages import GONE, TRY_LATER, RequestError

MOST_FROM_AN_ADDRESS = 100
MOST_UNREAD = 100
_open_sockets = Counter[str]()


class _Screen:
    """Queues messages, so that no table ever waits for a slow phone."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.unread = asyncio.Queue[str](MOST_UNREAD)
        self.dropped = asyncio.Event()

    def send(self, message: str) -> None:
        try:
            self.unread.put_nowait(message)
        except asyncio.QueueFull:
            self.dropped.set()


async def watch_table(socket: WebSocket, table_id: str, caller: Caller) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        if _open_sockets[caller.address] >= MOST_FROM_AN_ADDRESS:
            return await socket.close(TRY_LATER)
        _open_sockets[caller.address] += 1
        try:
            await _serve(socket, table_id, caller)
        except (NotFoundError, DamagedError):
            await socket.close(GONE)
        except (RequestError, TableError):
            await socket.close(TRY_LATER)
        finally:
            _open_sockets[caller.address] -= 1
            if not _open_sockets[caller.address]:
                del _open_sockets[caller.address]
    return None


async def _serve(socket: WebSocket, table_id: str, caller: Caller) -> None:
    screen = _Screen(caller.visitor)
    async with watching(caller, table_id, screen) as refresh:
        jobs = [
            asyncio.create_task(job)
            for job in (_write(socket, screen), _read(socket, screen, refresh, caller))
        ]
        try:
            await screen.dropped.wait()
        finally:
            for job in jobs:
                job.cancel()


async def _write(socket: WebSocket, screen: _Screen) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # a closed socket raises either
        while True:
            await socket.send_text(await screen.unread.get())
    screen.dropped.set()


async def _read(
    socket: WebSocket, screen: _Screen, refresh: Callable[[], Awaitable[None]], caller: Caller
) -> None:
    with suppress(RequestError):
        while (await socket.receive())["type"] == "websocket.receive":
            caller.spend("requests")
            screen.send('{"type":"pong"}')
            with suppress(TableError):
                await refresh()  # a table that seems quiet may be going on in the terminal
    screen.dropped.set()
