"""The socket that keeps a screen up to date. Commands go by HTTP; all that comes up a socket is a ping."""

import asyncio
from collections import Counter
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket, WebSocketDisconnect

from wahoo.tables.errors import DamagedError, NotFoundError, StorageError, TableError
from wahoo.tables.live.room import Room
from wahoo.tables.table import Visitor
from wahoo.web.caller import Caller

MOST_AT_A_TABLE = 60
MOST_FROM_AN_ADDRESS = 100
MOST_UNREAD = 100
_GONE, _TRY_LATER = 4404, 1013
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
        try:
            caller.spend("sockets")
            room = await caller.rooms.room(table_id)
            await room.refresh()
        except (NotFoundError, DamagedError):
            return await socket.close(_GONE)
        except (HTTPException, StorageError):
            return await socket.close(_TRY_LATER)
        watcher = not room.referee(caller.visitor).is_player  # a full table still lets its players back in
        if _open_sockets[caller.address] >= MOST_FROM_AN_ADDRESS or (
            watcher and len(room.screens) >= MOST_AT_A_TABLE
        ):
            return await socket.close(_TRY_LATER)
        return await _serve(socket, room, caller)


async def _serve(socket: WebSocket, room: Room, caller: Caller) -> None:
    screen = _Screen(caller.visitor)
    _open_sockets[caller.address] += 1
    room.join(screen)
    jobs = [asyncio.create_task(job) for job in (_write(socket, screen), _read(socket, screen, room, caller))]
    try:
        await screen.dropped.wait()
    finally:
        for job in jobs:
            job.cancel()
        room.leave(screen)
        _open_sockets[caller.address] -= 1
        if not _open_sockets[caller.address]:
            del _open_sockets[caller.address]


async def _write(socket: WebSocket, screen: _Screen) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # a closed socket raises either
        while True:
            await socket.send_text(await screen.unread.get())
    screen.dropped.set()


async def _read(socket: WebSocket, screen: _Screen, room: Room, caller: Caller) -> None:
    with suppress(HTTPException):
        while (await socket.receive())["type"] == "websocket.receive":
            caller.spend("requests")
            screen.send('{"type":"pong"}')
            with suppress(TableError):
                await room.refresh()  # a table that seems quiet may be going on in the terminal
    screen.dropped.set()
