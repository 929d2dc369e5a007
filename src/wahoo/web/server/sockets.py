"""The socket that keeps a screen up to date. Commands go by HTTP; all that comes up a socket is a ping."""

import asyncio
from collections import Counter
from contextlib import suppress

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from wahoo.service.caller import Caller
from wahoo.service.play.tables import watching
from wahoo.tables.errors import DamagedError, NotFoundError, TableError
from wahoo.tables.live.audience import Message
from wahoo.tables.play.table import Visitor
from wahoo.web.messages import GONE, TRY_LATER, RequestError

MOST_FROM_AN_ADDRESS = 100
MOST_UNSENT = 100
_open_sockets = Counter[str]()


class _Screen:
    """No table waits for a slow phone. One that falls too far behind is let go, and starts afresh."""

    def __init__(self, visitor: Visitor, socket: WebSocket) -> None:
        self.visitor = visitor
        self._unsent = asyncio.Queue[str](MOST_UNSENT)
        self.sending = asyncio.create_task(self._pass_on(socket))

    def send(self, message: Message) -> None:
        try:
            self._unsent.put_nowait(to_json(message).decode())
        except asyncio.QueueFull:
            self.sending.cancel()

    async def _pass_on(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the second, if uvicorn has just closed it
            while True:
                await socket.send_text(await self._unsent.get())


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
    """Until either direction ends."""
    screen = _Screen(caller.visitor, socket)
    both = screen.sending, asyncio.create_task(_watch(socket, table_id, caller, screen))
    try:
        await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in both:
            task.cancel()
    for outcome in await asyncio.gather(*both, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


async def _watch(socket: WebSocket, table_id: str, caller: Caller, screen: _Screen) -> None:
    async with watching(caller, table_id, screen) as refresh:
        while (await socket.receive())["type"] == "websocket.receive":
            caller.spend("requests")
            screen.send({"type": "pong"})
            with suppress(TableError):
                await refresh()  # a table that seems quiet may be going on in the terminal
