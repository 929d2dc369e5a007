"""Waiting for a review."""

import asyncio
import time
from typing import NamedTuple

from wahoo.analysis.coach.report import Review
from wahoo.service.caller import Caller
from wahoo.tables.play.table import Table

PATIENCE_S = 0.5  # how long a request works before it answers with its progress


class Progress(NamedTuple):
    review: Review | None
    progress: float


def deadline() -> float:
    return time.monotonic() + PATIENCE_S


async def push_review(caller: Caller, table: Table, until: float) -> Progress:
    """Works on a table's review until it is done or the monotonic clock says `until`."""
    reviews = caller.service.reviews
    while True:
        if work := reviews.admit(table):
            review = await work.advance(table, caller.address, whole=True)
            # One that was begun before the win will not do after it.
            if review and (review.finished or not table.result):
                return Progress(review, 1.0)
        else:
            await asyncio.sleep(0.1)
        if time.monotonic() > until:
            return Progress(None, work.progress if work else 0.0)


async def ask_for_review(caller: Caller, table: Table) -> Progress:
    """Asking again for a review under way is free, so that nobody is refused for waiting."""
    work = caller.service.reviews.find(table.id)
    if not work or not work.is_awaited:
        caller.spend("slow requests")
    return await push_review(caller, table, deadline())
