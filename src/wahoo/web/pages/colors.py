"""The players' colors as a style sheet, so that screens and paper take them from one place."""

from wahoo.engine.players import SHADES
from wahoo.service.caller import Caller
from wahoo.web.messages import Reply
from wahoo.web.routing import Route


async def color_sheet(caller: Caller) -> Reply:
    rules = (
        f".arm-{arm} {{ --color: {s.color}; --on-color: {s.on_color}; }}\n" for arm, s in enumerate(SHADES)
    )
    return Reply(200, "".join(rules), "text/css")


ROUTES = [Route("GET", "/static/css/colors.css", color_sheet)]
