"""Who is looking back on a game, and what they may do with it."""

from typing_extensions import TypedDict

from wahoo.service.caller import Caller
from wahoo.tables.errors import ForbiddenError
from wahoo.tables.play.table import Table


class Viewpoint(TypedDict):
    """`arms` were played at this device. If that is just one, it is `you`."""

    arms: list[int]
    you: int | None
    may_practice: bool


async def read_viewpoint(caller: Caller, table_id: str) -> Viewpoint:
    return await viewpoint(caller, await caller.table(table_id))


async def viewpoint(caller: Caller, table: Table) -> Viewpoint:
    arms = table.arms_played_by(await caller.who())
    return {"arms": arms, "you": arms[0] if len(arms) == 1 else None, "may_practice": _is_open(table)}


async def open_to_study(caller: Caller, table_id: str, what: str = "the review") -> Table:
    """A review, a puzzle and a practice game each show good moves, as a hint would."""
    table = await caller.table(table_id)
    table.begun_position()
    if not _is_open(table):
        raise ForbiddenError(f"Coaching is off at this table, so {what} waits until the game is won.")
    return table


def _is_open(table: Table) -> bool:
    return bool(table.position and (table.position.places or table.settings.coaching))
