"""Running the application."""

import asyncio
import gc
import signal
import socket
import sys
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from wahoo.web.server.connections import Connections, Http
from wahoo.web.server.listeners import Listeners
from wahoo.web.server.ports import allow_many_sockets
from wahoo.web.server.sockets import Socket

LARGEST_SOCKET_MESSAGE = 1024
PING_EVERY_S = 15


class _Server(uvicorn.Server):
    """Leaves the listening to the `Listeners`."""

    def __init__(self, config: uvicorn.Config, listeners: Listeners, share: bool) -> None:
        super().__init__(config)
        self._listeners, self._share = listeners, share

    async def main_loop(self) -> None:
        connections = Connections(
            self.config, self.server_state, self._listeners.addresses, allow_many_sockets()
        )
        self._listeners.open(connections)
        await self._listeners.switch_tunnel(self._share)
        dropping = asyncio.create_task(connections.drop_stalled())
        try:
            await super().main_loop()
        finally:
            dropping.cancel()
            await self._listeners.close()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        if not self.lifespan.shutdown_event.is_set():  # a second Ctrl-C must not leave the database open
            await self.lifespan.shutdown()

    def hang_up(self, number: int, frame: FrameType | None) -> None:
        self.should_exit = True


def run(app: ASGIApp, listeners: Listeners, *, share: bool) -> None:
    """Serves until Ctrl-C, a request to terminate, or the closing of the terminal."""
    config = uvicorn.Config(
        app,
        http=Http,
        ws=Socket,
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=["127.0.0.1", "::1", *map(str, listeners.addresses.proxies)],
        ws_per_message_deflate=False,  # it would cost 37 MB for each 1,000 sockets
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        ws_ping_interval=PING_EVERY_S,
        ws_ping_timeout=PING_EVERY_S,
        timeout_keep_alive=60,  # a player's connection lasts until their next turn
        timeout_graceful_shutdown=3,
    )
    server = _Server(config, listeners, share)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, server.hang_up)
    # Every table waits while the collector runs, and play leaves it next to nothing, so it comes seldom.
    gc.freeze()
    gc.set_threshold(50_000, 3, 5)
    # The storing thread should not wait the usual 5 ms for its turn, nor the tables for a slow request.
    sys.setswitchinterval(0.001)
    server.run(sockets=[])
