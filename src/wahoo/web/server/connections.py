"""Taking connections, with the limits that uvicorn lacks: on how many, how large and how slow."""

import asyncio
import errno
import logging
import math
import socket
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, cast

from uvicorn import Config
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.server import ServerState

from wahoo.web.server.addresses import Addresses, is_loopback

LARGEST_HEAD = 32 * 1024
MOST_FROM_AN_ADDRESS = 256
HEAD_PATIENCE_S = 20
ARRIVAL_PATIENCE_S = 120
STALL_PATIENCE_S = 15
_ACCEPT_RETRY_S = 0.05


class _HeadWithBody:
    """A transport for one reply. uvicorn would send the head by itself, at the cost of one more packet."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._write, self.close = transport.write, transport.close
        self._head: bytes | None = None

    def write(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
        else:
            self._write(self._head + data)
            self._head = b""


class Http(HttpToolsProtocol):
    """Counts the bytes of each request's head, and knows since when a request has been awaited."""

    awaited_since: float | None = None
    heard_at = 0.0
    _head_size: int | None = 0  # none while a body arrives

    @property
    def is_answering(self) -> bool:
        return not self.awaited_since and bool(self.cycle) and not self.cycle.response_complete

    @property
    def is_overdue(self) -> bool:
        patience = ARRIVAL_PATIENCE_S if self._head_size is None else HEAD_PATIENCE_S
        return self.awaited_since is not None and self.awaited_since < time.monotonic() - patience

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self.awaited_since = self.heard_at = time.monotonic()
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self.heard_at = time.monotonic()
        self.awaited_since = self.awaited_since or self.heard_at
        if self._head_size is None:
            return super().data_received(data)
        room = LARGEST_HEAD - self._head_size
        if not room:
            return self.send_400_response(
                f"A request's address and headers take at most {LARGEST_HEAD} bytes."
            )
        self._head_size += min(room, len(data))
        super().data_received(data[:room])
        if len(data) > room and not self.transport.is_closing() and self in self.connections:
            self.data_received(data[room:])
        return None

    def on_headers_complete(self) -> None:
        self._head_size = None
        super().on_headers_complete()
        if self.scope["method"] == "POST" and not (self.expect_100_continue or self.parser.should_upgrade()):
            self.cycle.transport = cast(asyncio.Transport, _HeadWithBody(self.transport))

    def on_message_complete(self) -> None:
        self._head_size, self.awaited_since = 0, None
        super().on_message_complete()


class Connections:
    """All that are open. They are ended by `abort`, because closing waits for the client to read."""

    def __init__(self, config: Config, state: ServerState, addresses: Addresses, most_files: int) -> None:
        self._config, self._state, self._addresses = config, state, addresses
        self._most = most_files * 3 // 4
        self._at_most = Counter[str]()  # for each peer: it goes up as they connect, and down at a recount

    async def accept(
        self, listener: socket.socket, admits: Callable[[str, str], bool], through_tunnel: bool = False
    ) -> None:
        """Runs until cancelled. `admits` is given the connection's own address, and its peer's.

        Not the event loop's own server: on Windows, that stops listening when one client hangs up early.
        """
        loop = asyncio.get_running_loop()
        listener.setblocking(False)

        def new_protocol() -> Http:
            return Http(self._config, self._state, {"through_tunnel": through_tunnel})

        while True:
            try:
                connection, (peer, _) = await loop.sock_accept(listener)
                if admits(connection.getsockname()[0], peer):
                    await loop.connect_accepted_socket(new_protocol, connection)
                    self._make_room(peer)
                else:
                    connection.close()
                    await asyncio.sleep(0)
            except Exception as problem:
                # Any other error from the system is a client that has hung up.
                if not isinstance(problem, OSError) or problem.errno in (errno.EMFILE, errno.ENFILE):
                    logging.getLogger(__name__).error("Cannot take a connection: %r", problem)
                await asyncio.sleep(_ACCEPT_RETRY_S)

    def cut_off(self, is_unwelcome: Callable[[tuple[str, int | None], str], bool]) -> None:
        """`is_unwelcome` is given each connection's own address and port, and its peer's address."""
        for each in self._open():
            if is_unwelcome(each.server or ("", None), _peer(each)):
                each.transport.abort()

    async def drop_stalled(self) -> None:
        """Runs until cancelled."""
        unsent: dict[object, int] = {}
        while True:
            await asyncio.sleep(STALL_PATIENCE_S)
            before = unsent
            unsent = {each: size for each in self._open() if (size := each.transport.get_write_buffer_size())}
            for each in self._open():
                stopped_reading = each in before and unsent.get(each, 0) >= before[each]
                if stopped_reading or (isinstance(each, Http) and each.is_overdue):
                    each.transport.abort()
            self._at_most = Counter(map(_peer, self._open()))

    def _open(self) -> list[Any]:
        return list(self._state.connections)

    def _make_room(self, peer: str) -> None:
        """Whoever holds too many loses the stalest, so that silence never keeps a newcomer out."""
        self._at_most[peer] += 1
        speaks_for_many = is_loopback(peer) or self._addresses.is_proxy(peer)
        if len(self._state.connections) > self._most:
            self._thin_out(*Counter(map(_peer, self._open())).most_common(1)[0])
        elif self._at_most[peer] > MOST_FROM_AN_ADDRESS and not speaks_for_many:
            self._thin_out(peer, MOST_FROM_AN_ADDRESS)

    def _thin_out(self, peer: str, limit: int) -> None:
        """To well under the limit, so that this is seldom needed."""
        held = sorted((each for each in self._open() if _peer(each) == peer), key=_worth, reverse=True)
        kept = limit * 7 // 8
        for each in held[kept:]:
            each.transport.abort()
        self._at_most[peer] = min(kept, len(held))


def _peer(connection: Any) -> str:
    return str(connection.client[0]) if connection.client else ""


def _worth(connection: object) -> float:
    return connection.heard_at if isinstance(connection, Http) and not connection.is_answering else math.inf
