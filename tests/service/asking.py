"""Calling the service directly, as the link does."""

import asyncio
from contextlib import contextmanager

from wahoo.service.caller import Caller, Service
from wahoo.storage.access import DirectStorage
from wahoo.storage.store import Store
from wahoo.tables.live.interfaces import run_in_turn
from wahoo.tables.play.table import Visitor


@contextmanager
def asking(folder):
    """Gives `ask(function, *arguments, who="ann")`, which waits for the service's answer."""
    with asyncio.Runner() as runner:
        service = Service(DirectStorage(Store(folder)), run_in_turn)
        yield lambda function, *given, who="ann": runner.run(function(Caller(service, Visitor(who)), *given))
        runner.run(service.close())
