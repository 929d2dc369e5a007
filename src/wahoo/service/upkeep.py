"""For whoever keeps a server running: whether its storage works, its backups, and clearing out old games."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

from typing_extensions import TypedDict

from wahoo.service.caller import Caller, Service
from wahoo.storage import upkeep
from wahoo.storage.backup import back_up_daily
from wahoo.tables.errors import DamagedError, NotFoundError, StorageError, TableError

CLEAR_EVERY_S = 3600.0
_DAY_S = 24 * 60 * 60


class Health(TypedDict):
    status: Literal["ok"]


async def read_health(caller: Caller) -> Health:
    """Reads from the database and writes to it. If that fails, the reply is 503 and says why."""
    caller.spend("slow requests")
    try:
        async with caller.service.one_at_a_time:  # or a flood of checks would crowd out the tables
            await caller.service.storage.write(upkeep.check)
    except DamagedError as damage:
        raise StorageError(str(damage)) from None
    return {"status": "ok"}


async def clear_old_games(service: Service, days: int) -> None:
    """Until cancelled, deletes each game whose last step is so many days old."""
    while True:
        before = time.time() - days * _DAY_S
        with suppress(TableError):  # which storage has logged
            for table_id in await service.storage.read(partial(upkeep.unplayed_since, before=before)):
                with suppress(NotFoundError, DamagedError):
                    # Someone may have come back to it while the others were being deleted.
                    if await service.storage.read(partial(upkeep.last_played, table_id=table_id)) < before:
                        await service.rooms.delete(table_id, None)
        await asyncio.sleep(CLEAR_EVERY_S)


async def keep_backups(folder: Path) -> None:
    """Until cancelled, for a server that runs past midnight."""
    while True:
        await asyncio.sleep(CLEAR_EVERY_S)
        await asyncio.to_thread(back_up_daily, folder)
