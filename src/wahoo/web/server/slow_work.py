"""Slow work on threads, so that no table waits for it."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")
THREADS = 24
MOST_FOR_AN_ADDRESS = 3
_BREATH_S = 0.001

# The guard sets this for each request, and a table's tasks inherit it from the request that began them.
asking_address = ContextVar("asking_address", default="")


class SlowWork:
    """A payer, such as a table, runs one job at a time, and an address only a few for all of its payers.

    So there is a free thread for anyone else, and their job shares the processor instead of queueing.
    """

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "slow")
        self._turns = WeakValueDictionary[object, asyncio.Lock]()
        self._addresses = WeakValueDictionary[str, asyncio.Semaphore]()

    async def __call__(self, job: Callable[[], T], payer: str) -> T:
        def rested_job() -> T:
            # Without a pause, a queue of jobs would keep the interpreter's lock from the event loop.
            time.sleep(_BREATH_S)
            return job()

        address = asking_address.get()
        # In this order, one payer's queue takes one of its address's places, and a job that waits for a
        # place keeps no other address from that payer.
        async with (
            self._turns.setdefault((address, payer), asyncio.Lock()),
            self._addresses.setdefault(address, asyncio.Semaphore(MOST_FOR_AN_ADDRESS)),
            self._turns.setdefault(payer, asyncio.Lock()),
        ):
            return await asyncio.get_running_loop().run_in_executor(self._threads, rested_job)
