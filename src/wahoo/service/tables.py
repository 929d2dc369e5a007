"""Making, listing, reading, watching and commanding tables."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Annotated, Literal

from pydantic import Field

from wahoo.engine.errors import WahooError
from wahoo.formats.record import read_record, write_record
from wahoo.service.answers import CommandRefusedError, Download, Json, file_name
from wahoo.service.caller import Caller
from wahoo.service.rules import RulesSpec
from wahoo.tables import setup
from wahoo.tables.commands import Command, Message, SeatPlan
from wahoo.tables.errors import NotNowError
from wahoo.tables.facts import Fact
from wahoo.tables.live.room import Screen
from wahoo.tables.storage.store import Listing
from wahoo.tables.table import Pace, Settings
from wahoo.tables.views.holes import BoardView, board_view
from wahoo.tables.views.view import View, description

MOST_AT_A_TABLE = 60


class NewTable(Message):
    rules: RulesSpec = RulesSpec()
    seats: list[SeatPlan] = Field(min_length=4, max_length=6, description="One for each arm of the board.")
    pace: Pace = "normal"
    real_dice: bool = False
    coaching: bool = True


class NewBranch(Message):
    steps: int = Field(ge=0, description="How many of the game's rolls and moves to keep.")


class Reaction(Message):
    reaction: Literal["wahoo", "nice", "ouch", "laugh", "sorry", "hurry"]


async def send_command(
    caller: Caller, table_id: str, command: Annotated[Command, Field(discriminator="type")]
) -> Json[View]:
    """Do one thing at a table. It is stored before the reply, and sending it again does no harm."""
    caller.spend("tables" if command.type == "rematch" else "commands")
    room = await caller.service.rooms.room(table_id)
    try:
        await room.submit(command, caller.visitor)
    except WahooError as error:
        raise CommandRefusedError(error, room.view(caller.visitor)) from None
    return Json(room.view(caller.visitor))


async def make_table(caller: Caller, new: NewTable) -> Json[View]:
    """Open a table as its host. It waits in its lobby if any seat is open."""
    settings = Settings(new.pace, new.real_dice, new.coaching)
    return await _open(
        caller, setup.from_plans(new.rules.house_rules(), new.seats, settings, caller.visitor.id)
    )


async def list_tables(caller: Caller) -> list[Listing]:
    """The tables where this browser is host or has a seat, the latest played first."""
    return await caller.service.storage.read(lambda store: store.listings(caller.visitor))


async def read_table(caller: Caller, table_id: str) -> Json[View]:
    room = await caller.service.rooms.room(table_id)
    await room.refresh()
    return Json(room.view(caller.visitor))


@asynccontextmanager
async def watching(
    caller: Caller, table_id: str, screen: Screen
) -> AsyncIterator[Callable[[], Awaitable[None]]]:
    """Sends a screen all that happens meanwhile. It gives a way to look for steps taken in the terminal."""
    caller.spend("sockets")
    room = await caller.service.rooms.room(table_id)
    await room.refresh()
    if len(room.screens) >= MOST_AT_A_TABLE and not room.referee(caller.visitor).is_player:
        raise NotNowError("This table has as many watchers as it can take.")
    room.join(screen)
    try:
        yield room.refresh
    finally:
        room.leave(screen)


async def expect_screen(caller: Caller, table_id: str) -> None:
    """A page is loading that will watch this table, so the computers wait for it."""
    (await caller.service.rooms.room(table_id)).expect_screen()


async def delete_table(caller: Caller, table_id: str) -> None:
    """Delete a game for everyone. Only its host can."""
    caller.spend("commands")
    await caller.service.rooms.delete(table_id, caller.visitor)


async def read_board(caller: Caller, table_id: str) -> BoardView:
    return board_view((await caller.table(table_id)).house.rules)


async def describe_position(caller: Caller, table_id: str) -> list[str]:
    """The position in words, one paragraph for each player."""
    return description(await caller.table(table_id))


async def react(caller: Caller, table_id: str, sent: Reaction) -> None:
    """Show a reaction on every screen. It is not stored."""
    caller.spend("reactions")
    (await caller.service.rooms.room(table_id)).react(caller.visitor, sent.reaction)


async def download_record(caller: Caller, table_id: str) -> Download:
    """The game's text record. Of a damaged game, as much as can be read."""
    caller.spend("slow requests")
    table = (await caller.service.storage.read(lambda store: store.load(table_id, salvage=True))).table
    text = await caller.slowly(lambda: write_record(table.game()))
    return Download(file_name(" ".join(seat.name for seat in table.seats.values()), ".txt"), text)


async def open_record(caller: Caller, content: bytes) -> Json[View]:
    """Open a table that plays on from a record, with every person's seat on this device."""
    caller.spend("slow requests")
    return await _open(
        caller, await caller.slowly(lambda: setup.from_game(read_record(content), caller.visitor.id))
    )


async def branch_table(caller: Caller, table_id: str, branch: NewBranch) -> Json[View]:
    """Open a practice table at an earlier position of this game."""
    caller.spend("slow requests")
    table = await caller.table(table_id)
    fact = await caller.slowly(
        lambda: setup.from_game(table.game(branch.steps), caller.visitor.id, practice=True)
    )
    return await _open(caller, fact)


async def _open(caller: Caller, first_fact: Fact) -> Json[View]:
    caller.spend("tables")
    room = await caller.service.rooms.open(first_fact)
    return Json(room.view(caller.visitor))
