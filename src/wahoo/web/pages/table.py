"""The pages of one table: to play at, to watch on a television, to review, and to try its puzzles."""

from wahoo.engine.players import LONGEST_NAME
from wahoo.formats.house_rules import write_query
from wahoo.service.caller import Caller
from wahoo.service.play.tables import expect_screen
from wahoo.tables.errors import DamagedError
from wahoo.tables.play.characters import CAST
from wahoo.tables.views.holes import board_view
from wahoo.tables.views.voice import about_the_center
from wahoo.web.messages import Reply
from wahoo.web.pages.rendering import render
from wahoo.web.routing import Route

_FOR_OPEN_SEATS = [{"name": each.name, "level": each.level} for each in CAST["medium"]]


async def table_page(caller: Caller, table_id: str) -> Reply:
    return await _render_table(caller, "table.html", table_id, live=True)


async def television_page(caller: Caller, table_id: str) -> Reply:
    return await _render_table(caller, "table.html", table_id, live=True, television=True)


async def review_page(caller: Caller, table_id: str) -> Reply:
    return await _render_table(caller, "review.html", table_id)


async def puzzles_page(caller: Caller, table_id: str) -> Reply:
    return await _render_table(caller, "puzzles.html", table_id)


async def _render_table(
    caller: Caller, template: str, table_id: str, *, live: bool = False, television: bool = False
) -> Reply:
    """A `live` page connects to the table as a screen, and is always of the evening's current game."""
    if live:
        table_id = await caller.service.rooms.current_game(table_id)
    try:
        house = (await caller.table(table_id)).house
    except DamagedError as error:
        return render(caller, "damaged.html", 409, message=str(error), table_id=table_id)
    if live:
        await expect_screen(caller, table_id)
    return render(
        caller,
        template,
        table_id=table_id,
        title=house.title,
        rules_query=write_query(house),
        longest_name=LONGEST_NAME,
        data={
            "id": table_id,
            "board": board_view(house.rules),
            "television": television,
            "can": sorted(caller.service.can),
            "aboutTheCenter": about_the_center(house.rules),
            "computers": _FOR_OPEN_SEATS,
        },
    )


ROUTES = [
    Route("GET", "/t/{table_id}", table_page),
    Route("GET", "/t/{table_id}/tv", television_page),
    Route("GET", "/t/{table_id}/review", review_page),
    Route("GET", "/t/{table_id}/puzzles", puzzles_page),
]
