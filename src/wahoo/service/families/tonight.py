"""Play tonight: the family's people, by its rules."""

import time

from pydantic import Field

from wahoo.bots.levels import STAND_IN_LEVEL
from wahoo.families.facts import SetUp
from wahoo.service.caller import Caller
from wahoo.service.play.sitters import recognized
from wahoo.service.play.tables import open_table, read_table
from wahoo.tables.play.characters import CAST
from wahoo.tables.play.commands import Message, SeatPlan, WaitForNext
from wahoo.tables.play.new_table import for_people
from wahoo.tables.play.table import Settings
from wahoo.tables.views.view import View

_AT_ONCE_S = 120


class Tonight(Message):
    seats: list[SeatPlan] = Field(
        min_length=1, max_length=6, description="One for each player, in any order."
    )
    auto_play: bool = False


async def play_tonight(caller: Caller, tonight: Tonight) -> View:
    """Two who ask at once for the same people get the same table. Five or six play on six arms."""
    async with caller.service.one_at_a_time:
        home = await caller.settle()
        family, plans = home.family, await recognized(caller, tonight.seats)
        cast = (each.name for each in CAST[STAND_IN_LEVEL] if not family.named(each.name))
        plans = [
            plan.model_copy(update={"name": next(cast)})
            if plan.kind == "computer" and not plan.name
            else plan
            for plan in plans
        ]
        last = family.set_up or SetUp()
        fact = for_people(
            family.rules, plans, Settings(last.pace, False, last.coaching, tonight.auto_play), home.me.id
        )
        visitor = await caller.who()
        for game in await caller.service.storage.read(
            lambda store: store.listings(visitor, most=5, hosts=family.ids)
        ):
            is_fresh = time.time() - game["updated"] < _AT_ONCE_S and game["weekly"] == tonight.auto_play
            if is_fresh and game["status"] in ("lobby", "roll-off") and game["title"] == fact["title"]:
                seats = (await caller.table(game["id"])).seats
                if {seat.sitter for seat in seats.values()} == {
                    seat.sitter for seat in fact["seats"].values()
                }:
                    return await read_table(caller, game["id"])
        return await open_table(caller, fact)


async def join_next_game(caller: Caller, table_id: str) -> View:
    """For one of the family who comes late. Asking again does no harm."""
    caller.spend("commands")
    room = await caller.service.rooms.room(await caller.service.rooms.current_game(table_id))
    (wait,) = await recognized(caller, [WaitForNext(type="next-game", step=0)])
    visitor = await caller.who()
    if not any(seat.person == wait.person for seat in (*room.table.seats.values(), *room.table.latecomers)):
        await room.submit_now(wait, visitor)
    return room.view(visitor)
