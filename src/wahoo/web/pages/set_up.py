"""The page that sets up a game."""

from wahoo import bots
from wahoo.engine.options import MOST_FACES, OPTIONS
from wahoo.engine.players import COLORS, LONGEST_NAME, LONGEST_TITLE
from wahoo.engine.rules import PRESETS, HouseRules
from wahoo.service.caller import Caller
from wahoo.service.rules import described
from wahoo.web.messages import Reply
from wahoo.web.pages.rendering import render
from wahoo.web.routing import Route


async def set_up_page(caller: Caller) -> Reply:
    levels = dict(bots.SUMMARIES)
    presets = [{"summary": p.summary, **described(HouseRules(p.title, p.rules))} for p in PRESETS.values()]
    return render(
        caller,
        "set-up.html",
        options=OPTIONS,
        most_faces=MOST_FACES,
        colors=COLORS,
        levels=levels,
        longest_name=LONGEST_NAME,
        longest_title=LONGEST_TITLE,
        data={"presets": presets, "levels": levels},
    )


ROUTES = [Route("GET", "/new", set_up_page)]
