"""The first page, and the small pages that it leads to."""

from wahoo.engine.position import Position, state_of
from wahoo.engine.rules import PRESETS
from wahoo.service.caller import Caller
from wahoo.tables.views.holes import board_view
from wahoo.tables.views.view import marbles_view
from wahoo.web.messages import Reply
from wahoo.web.pages.rendering import render
from wahoo.web.routing import Route


async def first_page(caller: Caller) -> Reply:
    picture = Position.setup(PRESETS["classic"].rules, ["B B 9 H4", "B 3 33 H3", "B B 17 C", "B 0 24 H4"])
    data = {"board": board_view(picture.rules), "marbles": marbles_view(state_of(picture))}
    return render(caller, "home.html", data=data)


async def join_page(caller: Caller) -> Reply:
    return render(caller, "join.html")


async def scores_page(caller: Caller) -> Reply:
    return render(caller, "scores.html")


ROUTES = [
    Route("GET", "/", first_page),
    Route("GET", "/join", join_page, networked=True),
    Route("GET", "/scores", scores_page),
]
