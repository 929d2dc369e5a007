"""Rules in an address, as in `?preset=classic&dice=2&title=Ours`, for pages and files that describe them."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import Depends, Request

from wahoo.engine.house_rules import LONGEST_TITLE, HouseRules
from wahoo.engine.options import OPTIONS
from wahoo.engine.players import clean_name
from wahoo.engine.rules import Rules, default_title, nearest_preset


async def _rules_in_query(request: Request, preset: str = "classic", title: str = "") -> HouseRules:
    rules = Rules.preset(
        preset, **{name: value for name, value in request.query_params.items() if name in OPTIONS}
    )
    return HouseRules(clean_name(title, LONGEST_TITLE) if title.strip() else default_title(rules), rules)


QueryRules = Annotated[HouseRules, Depends(_rules_in_query)]


def query_for(house: HouseRules) -> str:
    preset, changes = nearest_preset(house.rules)
    return urlencode({"preset": preset.name, **changes, "title": house.title})
