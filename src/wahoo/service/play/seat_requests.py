"""Getting a seat back on a new device."""

from pydantic import Field

from wahoo.service.caller import Caller
from wahoo.service.replies import Json
from wahoo.tables.play.commands import Arm, Message
from wahoo.tables.views.view import View


class SeatsWanted(Message):
    arms: list[Arm] = Field(min_length=1, max_length=6)


async def ask_for_seats(caller: Caller, table_id: str, wanted: SeatsWanted) -> Json[View]:
    """Ask for seats that another browser holds. They move when a player sends `let-in`."""
    caller.spend("slow requests")
    room = await caller.service.rooms.room(table_id)
    await room.ask_for_seats(caller.visitor, wanted.arms)
    return Json(room.view(caller.visitor))


async def drop_seat_request(caller: Caller, table_id: str, request_id: str) -> None:
    """Withdraw a request for seats or, as a player, turn one down."""
    caller.spend("commands")
    await (await caller.service.rooms.room(table_id)).drop_request(caller.visitor, request_id)
