"""Waiting for a review."""

import asyncio
import time
from typing import NamedTuple

from wahoo.analysis.coach.findings import Findings
from wahoo.service.caller import Caller
from wahoo.tables.play.table import Table

PATIENCE_S = 0.5  # how long a request works before it answers with its progress


class Progress(NamedTuple):
    findings: Findings | None
    progress: float


async def ask_for_review(caller: Caller, table: Table) -> Progress:
    """Works on it for a moment. Asking again is free, so that nobody is refused for waiting."""
    reviews, until = caller.service.reviews, time.monotonic() + PATIENCE_S
    if not (work := reviews.find(table.id)) or not work.is_awaited:
        caller.spend("slow requests")
    while True:
        if work := reviews.admit(table):
            found = await work.advance(table, caller.address, whole=True)
            # One that was begun before the win will not do after it.
            if found and (found.finished or not table.result):
                return Progress(found, 1.0)
        else:
            await asyncio.sleep(0.1)
        if time.monotonic() > until:
            return Progress(None, work.progress if work else 0.0)
