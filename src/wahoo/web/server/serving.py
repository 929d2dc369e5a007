"""Running the application until it is told to stop."""

import asyncio
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor, wait
from contextlib import AbstractAsyncContextManager, suppress

from starlette.types import ASGIApp

from wahoo.web.server.listeners import Listeners
from wahoo.web.server.ports import allow_many_sockets


def run(
    application: AbstractAsyncContextManager[ASGIApp],
    listeners: Listeners,
    *,
    share: bool,
    greet: Callable[[], None],
) -> None:
    """Serves until Ctrl-C, a request to terminate, or the closing of the terminal.

    The event loop has a thread of its own. On the main one, each uvicorn server would take the signals.
    """
    stop = Future[None]()

    async def serve() -> None:
        async with application as app, listeners.open(app):
            await listeners.switch_tunnel(share)
            greet()
            await asyncio.wrap_future(stop)

    def on_signal(*_: object) -> None:
        with suppress(InvalidStateError):  # a second Ctrl-C must not leave the database open
            stop.set_result(None)

    for name in ("SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):  # as under nohup
            signal.signal(number, on_signal)
    allow_many_sockets()
    sys.setswitchinterval(0.001)  # or the event loop waits 5 ms for each busy thread, many times a request
    with ThreadPoolExecutor(1, "serving") as thread:
        serving = thread.submit(asyncio.run, serve())
        while not serving.done():
            wait([serving], timeout=0.2)  # Windows delivers no Ctrl-C during a wait
    serving.result()
