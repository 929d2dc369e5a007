"""The socket that keeps a screen up to date. Commands go by HTTP; all that comes up a socket is a ping."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

from wahoo.service.caller import Caller
from wahoo.service.play.tables import watching
from wahoo.tables.errors import DamagedError, NotFoundError, TableError
from wahoo.tables.play.table import Visitor
from wahoo.web.messages import GONE, TRY_LATER, RequestError

MOST_FROM_AN_ADDRESS = 100
MOST_UNSENT = 256 * 1024
_open_sockets = Counter[str]()


class Socket(WebSocketsSansIOProtocol):
    """Adds `send_now` to the scope. ASGI's own way to send can wait, and no table waits for a slow phone."""

    def handle_connect(self, event: Request) -> None:
        self.app_state = self.app_state | {"send_now": self._send_now}
        super().handle_connect(event)

    def _send_now(self, message: str) -> None:
        if self.conn.state is not OPEN or self.transport.is_closing():
            return
        self.conn.send_text(message.encode())
        self.transport.write(b"".join(self.conn.data_to_send()))
        if self.transport.get_write_buffer_size() > MOST_UNSENT:
            self.transport.abort()


@dataclass(slots=True, eq=False)
class _Screen:
    visitor: Visitor
    send: Callable[[str], None]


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
    screen = _Screen(caller.visitor, socket.state.send_now)
    async with watching(caller, table_id, screen) as refresh:
        while (await socket.receive())["type"] == "websocket.receive":
            caller.spend("requests")
            screen.send('{"type":"pong"}')
            with suppress(TableError):
                await refresh()  # a table that seems quiet may be going on in the terminal
