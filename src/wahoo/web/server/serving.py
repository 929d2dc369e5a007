"""Running the application."""

import asyncio
import gc
import socket
import sys

import uvicorn
from starlette.types import ASGIApp

from wahoo.web.server.connections import Http, drop_stalled
from wahoo.web.server.listening import allow_many_sockets

LARGEST_SOCKET_MESSAGE = 1024
PING_EVERY_S = 15


class _Server(uvicorn.Server):
    async def main_loop(self) -> None:
        dropping = asyncio.create_task(drop_stalled(self.server_state.connections))
        await super().main_loop()
        dropping.cancel()


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Serves until Ctrl-C."""
    config = uvicorn.Config(
        app,
        http=Http,
        log_level="error",
        access_log=False,
        server_header=False,
        forwarded_allow_ips="127.0.0.1,::1",
        ws_per_message_deflate=False,  # it would cost 37 MB for each 1,000 sockets
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        ws_ping_interval=PING_EVERY_S,
        ws_ping_timeout=PING_EVERY_S,
        timeout_keep_alive=60,  # a player's connection lasts until their next turn
        timeout_graceful_shutdown=3,
    )
    allow_many_sockets()
    # Every table waits while the collector runs, and play leaves it next to nothing, so it comes seldom.
    gc.freeze()
    gc.set_threshold(50_000, 3, 5)
    # The storing thread should not wait the usual 5 ms for its turn, nor the tables for a slow request.
    sys.setswitchinterval(0.001)
    _Server(config).run([listener])
