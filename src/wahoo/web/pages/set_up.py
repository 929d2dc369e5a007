"""The page that sets up a game."""

from wahoo import bots
from wahoo.engine.option_kinds import MOST_FACES
from wahoo.engine.options import OPTIONS
from wahoo.engine.players import COLORS, LONGEST_NAME, LONGEST_TITLE
from wahoo.engine.rules import PRESETS, READY_MADE, HouseRules
from wahoo.service.caller import Caller
from wahoo.service.rules.rule_sets import described
from wahoo.tables.play.characters import CAST
from wahoo.web.messages import Reply
from wahoo.web.pages.rendering import render
from wahoo.web.routing import Route


async def set_up_page(caller: Caller, house: HouseRules | None) -> Reply:
    """Rules in the query are chosen in place of the last ones used."""
    levels = bots.level_summaries()
    cards = [
        {"kind": kind, "summary": each.summary, **described(HouseRules(each.title, each.rules))}
        for kind, offered in {"preset": PRESETS, "ready-made": READY_MADE}.items()
        for each in offered.values()
    ]
    cast = {level: [each.name for each in characters] for level, characters in CAST.items()}
    linked = house and described(house)
    return render(
        caller,
        "set-up.html",
        options=OPTIONS,
        topics=dict.fromkeys(option.topic for option in OPTIONS.values()),
        most_faces=MOST_FACES,
        colors=COLORS,
        longest_name=LONGEST_NAME,
        longest_title=LONGEST_TITLE,
        data={
            "cards": cards,
            "levels": list(levels.items()),  # easiest first
            "cast": cast,
            "linked": linked,
            "longest_title": LONGEST_TITLE,
        },
    )


ROUTES = [Route("GET", "/new", set_up_page)]
