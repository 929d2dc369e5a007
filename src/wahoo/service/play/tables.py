"""Making, listing, reading, watching and commanding tables."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Annotated, Literal

from pydantic import Field

from wahoo.engine.errors import WahooError
from wahoo.service.caller import Caller
from wahoo.service.replies import CommandRefusedError, Download, Json, file_name
from wahoo.service.rules.rule_sets import RulesSpec
from wahoo.storage.listings import Listing
from wahoo.storage.replaying import replayed
from wahoo.tables.errors import NotNowError
from wahoo.tables.live.audience import Screen
from wahoo.tables.live.room import Room
from wahoo.tables.live.working_ahead import work_ahead
from wahoo.tables.play.commands import Claim, Command, Message, SeatPlan
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.new_table import from_game, from_plans
from wahoo.tables.play.records import from_record, record_of
from wahoo.tables.play.table import Pace, Settings
from wahoo.tables.views.holes import BoardView, board_view
from wahoo.tables.views.people import EveningView, evening_view
from wahoo.tables.views.view import View, description

MOST_AT_A_TABLE = 60


class NewTable(Message):
    rules: RulesSpec = RulesSpec()
    seats: list[SeatPlan] = Field(min_length=4, max_length=6, description="One for each arm of the board.")
    pace: Pace = "normal"
    real_dice: bool = False
    coaching: bool = True
    auto_play: bool = Field(default=False, description="Roll and move for whoever has no real choice.")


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
        if isinstance(command, Claim) and room.table.rematch:
            await _claim_for_the_evening(caller, room, command)
        await room.submit(command, caller.visitor)
    except WahooError as error:
        raise CommandRefusedError(error, room.view(caller.visitor)) from None
    return Json(room.view(caller.visitor))


async def make_table(caller: Caller, new: NewTable) -> Json[View]:
    """Open a table as its host. It waits in its lobby if any seat is open."""
    settings = Settings(new.pace, new.real_dice, new.coaching, new.auto_play)
    return await _open(caller, from_plans(new.rules.house_rules(), new.seats, settings, caller.visitor.id))


async def list_tables(caller: Caller, yours_first: bool = False) -> list[Listing]:
    """The tables where this browser is host or has a seat, or played a game to its win.

    The latest played come first, but with `yours_first` after those that wait for this browser.
    """
    listings = await caller.service.storage.read(lambda store: store.listings(caller.visitor))
    return sorted(listings, key=lambda game: yours_first and not (game["your_turn"] or game["asking"]))


async def list_other_tables(caller: Caller) -> list[Listing]:
    """For a browser on the server's own computer, the tables that are not in its list. For others, none."""
    if not caller.visitor.local:
        return []
    return await caller.service.storage.read(lambda store: store.listings(caller.visitor, others=True))


async def read_evening(caller: Caller, table_id: str) -> EveningView:
    """The evening of any of its games, even a deleted one, as it stands in its current game."""
    room = await caller.service.rooms.room(await caller.service.rooms.current_game(table_id))
    return evening_view(room.evening, room.table)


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
    work_ahead(caller.service.reviews, room)
    try:
        yield room.refresh
    finally:
        room.leave(screen)


async def expect_screen(caller: Caller, table_id: str) -> None:
    """A page is loading that will watch this table, so the computers wait for it."""
    (await caller.service.rooms.room(table_id)).expect_screen()


async def skip_ahead(caller: Caller, table_id: str) -> None:
    """Let the computers play without pauses up to a person's turn. It does nothing if others are watching."""
    caller.spend("commands")
    (await caller.service.rooms.room(table_id)).skip(caller.visitor)


async def delete_table(caller: Caller, table_id: str) -> None:
    """Delete a game for everyone. Only its host can."""
    caller.spend("commands")
    await caller.service.rooms.delete(table_id, caller.visitor)
    caller.service.reviews.forget(table_id)  # another copy may come back under its id, from a file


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
    stored = await caller.service.storage.read(lambda store: store.fetch(table_id))
    table = (await caller.slowly(lambda: replayed(stored, salvage=True))).table
    text = await caller.slowly(lambda: record_of(table))
    return Download(file_name(" ".join(player.name for player in table.players.values()), ".txt"), text)


async def open_record(caller: Caller, content: bytes, wait: bool = False) -> Json[View]:
    """Open a table that plays on from a record, with every person's seat on this device.

    With `wait`, it is paused until a `resume`, and has real dice if the record's game had.
    """
    caller.spend("slow requests")
    return await _open(caller, await caller.slowly(lambda: from_record(content, caller.visitor.id, wait)))


async def branch_table(caller: Caller, table_id: str, branch: NewBranch) -> Json[View]:
    """Open a practice table at an earlier position of this game."""
    caller.spend("slow requests")
    table = await caller.table(table_id)
    fact = await caller.slowly(lambda: from_game(table.game(branch.steps), caller.visitor.id, practice=True))
    return await _open(caller, fact)


async def _claim_for_the_evening(caller: Caller, room: Room, claim: Claim) -> None:
    """A private link moves the seat in the current game, whichever game it was made in."""
    if claim.step == room.table.step:
        await (await caller.service.rooms.room(room.evening.current)).submit_now(claim, caller.visitor)


async def _open(caller: Caller, first_fact: Fact) -> Json[View]:
    caller.spend("tables")
    room = await caller.service.rooms.open(first_fact)
    return Json(room.view(caller.visitor))
