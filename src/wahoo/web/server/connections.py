"""Limits that uvicorn lacks: on a request's size and time to arrive, and on a client that stops reading."""

import asyncio
import time
from collections.abc import Collection
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LARGEST_HEAD = 32 * 1024
ARRIVAL_PATIENCE_S = 120
STALL_PATIENCE_S = 15


class Http(HttpToolsProtocol):
    """Counts the bytes of each request's head, and knows since when a request has been awaited."""

    awaited_since: float | None = None
    _head_size: int | None = 0  # none while a body arrives

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self.awaited_since = time.monotonic()
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self.awaited_since = self.awaited_since or time.monotonic()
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

    def on_message_complete(self) -> None:
        self._head_size, self.awaited_since = 0, None
        super().on_message_complete()


async def drop_stalled(connections: Collection[Any]) -> None:
    """Runs until cancelled. Closing would not do, because that waits for the client to read what is left."""
    unsent: dict[object, int] = {}
    while True:
        await asyncio.sleep(STALL_PATIENCE_S)
        before, overdue = unsent, time.monotonic() - ARRIVAL_PATIENCE_S
        unsent = {each: size for each in connections if (size := each.transport.get_write_buffer_size())}
        for each in list(connections):
            stopped_reading = each in before and unsent.get(each, 0) >= before[each]
            stopped_writing = isinstance(each, Http) and each.awaited_since and each.awaited_since < overdue
            if stopped_reading or stopped_writing:
                each.transport.abort()
