"""Making, listing, reading, watching and commanding tables."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from wahoo.engine.errors import WahooError
from wahoo.service.caller import Caller
from wahoo.service.coach.viewpoint import open_to_study
from wahoo.service.play.sitters import recognized
from wahoo.service.replies import CommandRefusedError, Download, file_name
from wahoo.service.rules.rule_sets import RulesSpec
from wahoo.storage.listings import MOST_LISTED, Listing
from wahoo.tables.errors import NotNowError
from wahoo.tables.live.audience import Screen
from wahoo.tables.live.working_ahead import work_ahead
from wahoo.tables.play.commands import Command, Message, SeatPlan, SetSeat, Sit, WaitForNext
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.new_table import from_game, from_plans
from wahoo.tables.play.records import from_record, record_of
from wahoo.tables.play.replaying import replayed
from wahoo.tables.play.table import Pace, Settings, Table, Visitor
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
    auto_play: bool = Field(
        default=False, description="Through the week: play whatever is no choice, and wait in days."
    )


class NewBranch(Message):
    steps: int = Field(ge=0, description="How many of the game's rolls and moves to keep.")


class Reaction(Message):
    reaction: Literal["wahoo", "nice", "ouch", "laugh", "sorry", "hurry"]


async def send_command(
    caller: Caller, table_id: str, command: Annotated[Command, Field(discriminator="type")]
) -> View:
    """Do one thing at a table. It is stored before the reply, and sending it again does no harm."""
    caller.spend("tables" if command.type == "rematch" else "commands")
    room, visitor = await caller.service.rooms.room(table_id), await caller.who()
    try:
        if isinstance(command, Sit | WaitForNext | SetSeat) or command.type == "take-hosting":
            command = await _with_person(caller, command, room.table, visitor)
            visitor = await caller.who()
        await room.submit(command, visitor)
    except WahooError as error:
        raise CommandRefusedError(error, room.view(visitor)) from None
    return room.view(visitor)


async def make_table(caller: Caller, new: NewTable) -> View:
    """Open a table as its host. It waits in its lobby if any seat is open."""
    settings, house = Settings(new.pace, new.real_dice, new.coaching, new.auto_play), new.rules.house_rules()
    seats = await recognized(caller, new.seats)
    return await open_table(caller, from_plans(house, seats, settings, (await caller.settle()).me.id))


async def list_tables(
    caller: Caller,
    yours_first: bool = False,
    family: Annotated[bool, Field(description="With those that the rest of the family host.")] = False,
    most: Annotated[
        int, Field(ge=1, le=100_000, description="Games that are won give way first.")
    ] = MOST_LISTED,
) -> list[Listing]:
    """The tables where this browser's people are host or have a seat, or played a game to its win.

    The latest played come first, but with `yours_first` after those that wait for them.
    """
    visitor, hosts = await caller.who(), (await caller.homes())[0].family.ids if family else ()
    listings = await caller.service.storage.read(
        lambda store: store.listings(visitor, most=most, hosts=hosts)
    )
    return sorted(listings, key=lambda game: yours_first and not game["your_turn"])


async def list_other_tables(caller: Caller) -> list[Listing]:
    """For the computer's owner, the tables that are not in their list. For others, none."""
    if not caller.visitor.local:
        return []
    visitor = await caller.who()
    return await caller.service.storage.read(lambda store: store.listings(visitor, others=True))


async def read_evening(caller: Caller, table_id: str) -> EveningView:
    """The evening of any of its games, even a deleted one, as it stands in its current game."""
    room = await caller.service.rooms.room(await caller.service.rooms.current_game(table_id))
    return evening_view(room.evening, room.table)


async def read_table(caller: Caller, table_id: str) -> View:
    room = await caller.service.rooms.room(table_id)
    await room.refresh()
    return room.view(await caller.who())


@asynccontextmanager
async def watching(
    caller: Caller, table_id: str, screen: Screen
) -> AsyncIterator[Callable[[], Awaitable[None]]]:
    """Sends a screen all that happens meanwhile. It gives a way to look for steps taken in the terminal."""
    caller.spend("sockets")
    room = await caller.service.rooms.room(table_id)
    await room.refresh()
    screen.visitor = await caller.who()
    if len(room.screens) >= MOST_AT_A_TABLE and not room.referee(screen.visitor).is_player:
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
    (await caller.service.rooms.room(table_id)).skip(await caller.who())


async def delete_table(caller: Caller, table_id: str) -> None:
    """Delete a game for everyone. Only its host can. Its result stays in the score."""
    caller.spend("commands")
    await caller.service.rooms.delete(table_id, await caller.who())
    caller.service.reviews.forget(table_id)  # another copy may come back under its id, from a file


async def read_board(caller: Caller, table_id: str) -> BoardView:
    return board_view((await caller.table(table_id)).house.rules)


async def describe_position(caller: Caller, table_id: str) -> list[str]:
    """The position in words, one paragraph for each player."""
    return description(await caller.table(table_id))


async def react(caller: Caller, table_id: str, sent: Reaction) -> None:
    """Show a reaction on every screen. It is not stored."""
    caller.spend("reactions")
    (await caller.service.rooms.room(table_id)).react(await caller.who(), sent.reaction)


async def download_record(caller: Caller, table_id: str) -> Download:
    """The game's text record. Of a damaged game, as much as can be read."""
    caller.spend("slow requests")
    await caller.service.storage.find_table(table_id)
    stored = await caller.service.storage.read(lambda store: store.fetch(table_id))
    table = await caller.slowly(lambda: replayed(stored, salvage=True))
    text = await caller.slowly(lambda: record_of(table))
    return Download(file_name(" ".join(player.name for player in table.players.values()), ".txt"), text)


async def open_record(caller: Caller, content: bytes, wait: bool = False) -> View:
    """Open a table that plays on from a record, with every person's seat on this device.

    With `wait`, it is paused until a `resume`, and has real dice if the record's game had.
    """
    return await _from_game(caller, lambda host: from_record(content, host, wait))


async def branch_table(caller: Caller, table_id: str, branch: NewBranch) -> View:
    """Open a practice table at an earlier position. Before the win, this table must allow coaching."""
    table = await open_to_study(caller, table_id, "practice")
    return await _from_game(caller, lambda host: from_game(table.game(branch.steps), host, practice=True))


async def open_table(caller: Caller, first_fact: Fact) -> View:
    caller.spend("tables")
    room = await caller.service.rooms.open(first_fact)
    return room.view(await caller.who())


async def _with_person(caller: Caller, command: Command, table: Table, visitor: Visitor) -> Command:
    """A repeat must come out the same, so the seat that it has taken does not count as another."""
    arm = getattr(command, "arm", None)
    has_a_seat = any(each != arm for each in table.arms_of(visitor))
    if isinstance(command, SetSeat):
        (seat,) = await recognized(caller, [command.seat], has_a_seat)
        return command.model_copy(update={"seat": seat})
    if isinstance(command, Sit | WaitForNext):
        return (await recognized(caller, [command], has_a_seat))[0]
    await caller.settle()
    return command


async def _from_game(caller: Caller, make_fact: Callable[[str], Fact]) -> View:
    caller.spend("slow requests")
    home = await caller.settle()
    fact = await caller.slowly(lambda: make_fact(home.me.id))
    held = {arm: seat for arm, seat in fact["seats"].items() if seat.holder}
    for arm, seat in held.items():
        person = home.family.recognize(seat.name, home.me if len(held) == 1 else None)
        if person and all(other.person != person.id for other in fact["seats"].values()):
            fact["seats"][arm] = replace(seat, person=person.id, face=person.face)
    return await open_table(caller, fact)
