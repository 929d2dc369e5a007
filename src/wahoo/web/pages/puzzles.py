"""The page on which a game's costliest moves are tried again."""

from wahoo.service.caller import Caller
from wahoo.web.messages import Reply
from wahoo.web.pages.table import render_table
from wahoo.web.routing import Route


async def puzzles_page(caller: Caller, table_id: str) -> Reply:
    return await render_table(caller, "puzzles.html", table_id)


ROUTES = [Route("GET", "/t/{table_id}/puzzles", puzzles_page)]
