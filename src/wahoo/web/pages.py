"""The pages. What changes on one is drawn by its script, from the API."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from wahoo import bots
from wahoo.engine.options import MOST_FACES, OPTIONS
from wahoo.engine.players import COLORS, LONGEST_NAME, LONGEST_TITLE
from wahoo.engine.position import Position, state_of
from wahoo.engine.rules import PRESETS, HouseRules
from wahoo.tables.errors import DamagedError
from wahoo.tables.views.holes import board_view
from wahoo.tables.views.view import marbles_view
from wahoo.web.caller import Asking, Caller
from wahoo.web.rendering import render
from wahoo.web.rules_api import described
from wahoo.web.rules_query import query_for

router = APIRouter()


@router.get("/")
async def first_page() -> HTMLResponse:
    picture = Position.setup(PRESETS["classic"].rules, ["B B 9 H4", "B 3 33 H3", "B B 17 C", "B 0 24 H4"])
    data = {"board": board_view(picture.rules), "marbles": marbles_view(state_of(picture))}
    return render("home.html", data=data)


@router.get("/new")
async def set_up_page() -> HTMLResponse:
    missing = bots.unavailable_reason()
    levels = {
        name: bots.SUMMARIES[name] for name in bots.LEVELS if not (missing and name in bots.NETWORK_LEVELS)
    }
    presets = [{"summary": p.summary, **described(HouseRules(p.title, p.rules))} for p in PRESETS.values()]
    return render(
        "set-up.html",
        options=OPTIONS,
        most_faces=MOST_FACES,
        colors=COLORS,
        levels=levels,
        missing_levels=missing,
        longest_name=LONGEST_NAME,
        longest_title=LONGEST_TITLE,
        data={"presets": presets, "levels": levels},
    )


@router.get("/join")
async def join_page() -> HTMLResponse:
    return render("join.html")


@router.get("/t/{table_id}")
async def table_page(table_id: str, caller: Asking) -> HTMLResponse:
    return await render_table("table.html", table_id, caller, live=True, television=False)


@router.get("/t/{table_id}/tv")
async def television_page(table_id: str, caller: Asking) -> HTMLResponse:
    return await render_table("table.html", table_id, caller, live=True, television=True)


async def render_table(
    template: str, table_id: str, caller: Caller, *, live: bool = False, **context: object
) -> HTMLResponse:
    """A `live` page will connect to the table as a screen."""
    try:
        room = await caller.rooms.room(table_id)
    except DamagedError as error:
        return render("damaged.html", 409, message=str(error), table_id=table_id)
    if live:
        room.expect_screen()
    house = room.table.house
    return render(
        template,
        table_id=table_id,
        title=house.title,
        rules_query=query_for(house),
        longest_name=LONGEST_NAME,
        coach_missing=bots.unavailable_reason(),
        data={"id": table_id, "board": board_view(house.rules)},
        **context,
    )
