"""Listening on a port."""

import errno
import os
import socket

import uvicorn
from fastapi import FastAPI

from wahoo.engine.errors import WahooError

_LARGEST_SOCKET_MESSAGE = 1024


def listen(port: int, lan: bool) -> socket.socket:
    """Takes the port at once, so that a browser can knock before the application is ready."""
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as problem:
        busy = problem.errno == errno.EADDRINUSE
        cause = "another program is using it" if busy else os.strerror(problem.errno or 0).lower()
        raise WahooError(f"Cannot use port {port}: {cause}. Choose another with --port.") from None


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serves until Ctrl-C."""
    config = uvicorn.Config(
        app,
        log_level="error",
        access_log=False,
        server_header=False,
        forwarded_allow_ips="127.0.0.1,::1",
        ws_per_message_deflate=False,  # it would cost 37 MB for each 1,000 sockets
        ws_max_size=_LARGEST_SOCKET_MESSAGE,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
