"""Slow work on threads, so that no table waits for it."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")
_THREADS = 4
_BREATH_S = 0.001


class SlowWork:
    """Each payer has one job running at most, which leaves the other threads to everyone else."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS, "slow")
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    async def __call__(self, job: Callable[[], T], payer: str) -> T:
        def rested_job() -> T:
            # Without a pause, a queue of jobs would keep the interpreter's lock from the event loop.
            time.sleep(_BREATH_S)
            return job()

        async with self._turns.setdefault(payer, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(self._threads, rested_job)
