"""One plain uvicorn server, on one listening socket, with its limits."""

import asyncio
import socket

import uvicorn
from starlette.types import ASGIApp

LARGEST_HEAD = 32 * 1024
LARGEST_SOCKET_MESSAGE = 1024
MOST_CONNECTIONS = 8000
PING_EVERY_S = 15


class PortServer:
    """Serves from the moment that it is made. The socket is now its own to close."""

    def __init__(self, app: ASGIApp, listener: socket.socket) -> None:
        self.listener = listener
        config = uvicorn.Config(
            app,
            interface="asgi3",
            lifespan="off",
            http="h11",  # the one that limits a request's head
            ws="websockets-sansio",
            proxy_headers=False,  # `Listeners` looks at the true peer first
            log_config=None,
            log_level="error",
            access_log=False,
            server_header=False,
            limit_concurrency=MOST_CONNECTIONS,
            h11_max_incomplete_event_size=LARGEST_HEAD,
            ws_per_message_deflate=False,  # it would cost 37 MB for each 1,000 sockets
            ws_max_size=LARGEST_SOCKET_MESSAGE,
            ws_ping_interval=PING_EVERY_S,
            ws_ping_timeout=PING_EVERY_S,
            timeout_keep_alive=60,  # a player's connection lasts until their next turn
            timeout_graceful_shutdown=3,
        )
        self._server = uvicorn.Server(config)
        self.task = asyncio.create_task(self._server.serve([listener]))

    @property
    def is_listening(self) -> bool:
        return self.listener.fileno() != -1

    async def stop(self) -> None:
        """Frees the port and closes every connection. `task` ends once requests under way are answered."""
        while not (self._server.started or self.task.done()):
            await asyncio.sleep(0.01)
        self._server.should_exit = True
        while self.is_listening and not self.task.done():
            await asyncio.sleep(0.01)
        self.listener.close()
