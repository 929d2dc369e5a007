"""Reading a table back, without holding up anyone else's reads while it is replayed."""

import logging
from typing import NamedTuple

from wahoo.storage.replaying import replayed
from wahoo.tables.errors import DamagedError
from wahoo.tables.live.interfaces import RunSlow, Storage
from wahoo.tables.play.evening import Evening
from wahoo.tables.play.table import Table
from wahoo.tables.seats.seat_requests import SeatRequest
from wahoo.tables.views.events import Event


class Contents(NamedTuple):
    """What a room begins with."""

    table: Table
    log: list[Event]
    evening: Evening
    requests: list[SeatRequest]


async def load(storage: Storage, run_slow: RunSlow, table_id: str) -> Contents:
    stored, requests = await storage.read(
        lambda store: (store.fetch(table_id), store.seat_requests(table_id))
    )
    try:
        table, log = await run_slow(lambda: replayed(stored), table_id)
    except DamagedError as damage:
        logging.getLogger(__name__).error("Game %s cannot be opened. %s", table_id, damage)
        raise
    assert stored.evening
    return Contents(table, log, stored.evening, requests)
