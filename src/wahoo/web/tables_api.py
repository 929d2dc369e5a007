"""Making, listing, reading and commanding tables."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field

from wahoo.engine.errors import WahooError
from wahoo.formats.record import read_record, write_record
from wahoo.tables import setup
from wahoo.tables.commands import Command, Message, SeatPlan
from wahoo.tables.facts import Fact
from wahoo.tables.storage.store import Listing
from wahoo.tables.table import Pace, Settings
from wahoo.tables.views.holes import BoardView, board_view
from wahoo.tables.views.view import View, description
from wahoo.web.caller import SLOW_REQUEST, Asking, Caller
from wahoo.web.errors import API, Refusal, refusal
from wahoo.web.files import UPLOAD, text_download
from wahoo.web.rules_api import RulesSpec

router = APIRouter(tags=["tables"])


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


# Declared here for the OpenAPI description. Requests reach it by the shortcut.
@router.post(
    "/tables/{table_id}/commands",
    response_model=View,
    responses={
        409: {"model": Refusal, "description": "The table is at another step, or in no state for this."}
    },
)
async def send_command(
    table_id: str, command: Annotated[Command, Body(discriminator="type")], caller: Asking
) -> Response:
    """Do one thing at a table. It is stored before the reply, and sending it again does no harm."""
    caller.spend("tables" if command.type == "rematch" else "commands")
    room = await caller.rooms.room(table_id)
    try:
        await room.submit(command, caller.visitor)
    except WahooError as error:
        return refusal(API, error, room.view(caller.visitor))
    return _json(room.view(caller.visitor))


@router.post("/tables", status_code=201, response_model=View)
async def make_table(new: NewTable, caller: Asking) -> Response:
    """Open a table as its host. It waits in its lobby if any seat is open."""
    settings = Settings(new.pace, new.real_dice, new.coaching)
    fact = setup.from_plans(new.rules.house_rules(), new.seats, settings, caller.visitor.id)
    return await _open(fact, caller)


@router.get("/tables")
async def list_tables(caller: Asking) -> list[Listing]:
    """The tables where this browser is host or has a seat, the latest played first."""
    return await caller.rooms.storage.read(lambda store: store.listings(caller.visitor))


@router.get("/tables/{table_id}", response_model=View)
async def read_table(table_id: str, caller: Asking) -> Response:
    room = await caller.rooms.room(table_id)
    await room.refresh()
    return _json(room.view(caller.visitor))


@router.delete("/tables/{table_id}", status_code=204)
async def delete_table(table_id: str, caller: Asking) -> None:
    """Delete a game for everyone. Only its host can."""
    caller.spend("commands")
    await caller.rooms.delete(table_id, caller.visitor)


@router.get("/tables/{table_id}/board")
async def read_board(table_id: str, caller: Asking) -> BoardView:
    return board_view((await caller.rooms.room(table_id)).table.house.rules)


@router.get("/tables/{table_id}/description")
async def describe_position(table_id: str, caller: Asking) -> list[str]:
    """The position in words, one paragraph for each player."""
    return description((await caller.rooms.room(table_id)).table)


@router.post("/tables/{table_id}/reactions", status_code=204)
async def react(table_id: str, sent: Reaction, caller: Asking) -> None:
    """Show a reaction on every screen. It is not stored."""
    caller.spend("reactions")
    (await caller.rooms.room(table_id)).react(caller.visitor, sent.reaction)


@router.get("/tables/{table_id}/record", response_class=PlainTextResponse, dependencies=[SLOW_REQUEST])
async def download_record(table_id: str, caller: Asking) -> Response:
    """The game's text record. Of a damaged game, as much as can be read."""
    table = (await caller.rooms.storage.read(lambda store: store.load(table_id, salvage=True))).table
    text = await asyncio.to_thread(lambda: write_record(table.game()))
    return text_download(text, " ".join(seat.name for seat in table.seats.values()), ".txt")


@router.post(
    "/records", status_code=201, response_model=View, openapi_extra=UPLOAD, dependencies=[SLOW_REQUEST]
)
async def open_record(request: Request, caller: Asking) -> Response:
    """Open a table that plays on from a record, with every person's seat on this device."""
    content = await request.body()
    fact = await asyncio.to_thread(lambda: setup.from_game(read_record(content), caller.visitor.id))
    return await _open(fact, caller)


@router.post("/tables/{table_id}/branches", status_code=201, response_model=View, dependencies=[SLOW_REQUEST])
async def branch_table(table_id: str, branch: NewBranch, caller: Asking) -> Response:
    """Open a practice table at an earlier position of this game."""
    table = (await caller.rooms.room(table_id)).table
    fact = await asyncio.to_thread(
        lambda: setup.from_game(table.game(branch.steps), caller.visitor.id, practice=True)
    )
    return await _open(fact, caller)


async def _open(first_fact: Fact, caller: Caller) -> Response:
    caller.spend("tables")
    room = await caller.rooms.open(first_fact)
    return _json(room.view(caller.visitor), 201)


def _json(text: str, status_code: int = 200) -> Response:
    return Response(text, status_code, media_type="application/json")
