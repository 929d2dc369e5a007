"""How much of the server one address may have at once, so that it never crowds out another."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from wahoo.web.messages import RequestError

UPLOAD_ROOM_FOR_AN_ADDRESS = 8 * 2**20
UPLOAD_ROOM = 64 * 2**20
MOST_LISTS_AT_ONCE = 2


class ConcurrencyLimits:
    def __init__(self) -> None:
        self._starting = WeakValueDictionary[str, asyncio.Lock]()
        self._listing = WeakValueDictionary[str, asyncio.Semaphore]()
        self._uploading = Counter[str]()

    async def turn_to_start(self, address: str) -> None:
        """The event loop serves everyone else between any two requests of a burst."""
        async with self._starting.setdefault(address, asyncio.Lock()):
            await asyncio.sleep(0)

    def turn_to_list(self, address: str) -> asyncio.Semaphore:
        """For reading across many games. It leaves some of the reading threads to the rest."""
        return self._listing.setdefault(address, asyncio.Semaphore(MOST_LISTS_AT_ONCE))

    @contextmanager
    def room_to_upload(self, address: str, size: int) -> Iterator[None]:
        """A file is held in memory while it arrives."""
        held = self._uploading
        if held[address] + size > UPLOAD_ROOM_FOR_AN_ADDRESS or held.total() + size > UPLOAD_ROOM:
            raise RequestError(429, "That is too many files at once. Try again in 5 s.", {"Retry-After": "5"})
        held[address] += size
        try:
            yield
        finally:
            held -= Counter({address: size})
