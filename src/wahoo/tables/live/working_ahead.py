"""Where a review is slow, it is worked out while the game is played, so that it is ready at the win."""

import asyncio
import logging

from wahoo.tables.live.reviews import Reviews
from wahoo.tables.live.room import Room

_REST_S = 0.004  # between slices, in which commands and computer players go first
_IDLE_S = 0.25
_PAYER = "working ahead"  # the same for all tables, so that on a server they share one thread


def work_ahead(reviews: Reviews, room: Room) -> None:
    """Keeps a table's ledger up with its game, for as long as any screen watches it."""
    if reviews.are_slow and room not in reviews.working_ahead:
        reviews.working_ahead[room] = asyncio.create_task(_follow(reviews, room))


async def _follow(reviews: Reviews, room: Room) -> None:
    try:
        while room.screens and not room.is_closed:
            await asyncio.sleep(_REST_S if await _advance(reviews, room) else _IDLE_S)
    except Exception:
        logging.getLogger(__name__).exception("A review could not be worked out ahead.")
    finally:
        del reviews.working_ahead[room]


async def _advance(reviews: Reviews, room: Room) -> bool:
    """Whether there was anything to do."""
    table = room.table
    work = reviews.admit(table) if table.position else None
    if not work:
        return False
    won = bool(table.result)
    if won:
        is_done = bool(work.review and work.review.finished)
    else:
        is_done = work.is_awaited or (work.is_idle and work.step >= table.step)
    if not is_done:
        await work.advance(table, _PAYER, whole=won)
    return not is_done
