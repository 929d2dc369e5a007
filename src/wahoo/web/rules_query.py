"""Rules in an address, as in `?preset=classic&dice=2&title=Ours`, for pages and files that describe them."""

from collections.abc import Mapping
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Depends, Request

from wahoo.engine.options import OPTIONS
from wahoo.engine.players import LONGEST_TITLE, clean_name
from wahoo.engine.rules import HouseRules, Rules, default_title, nearest_preset


def titled_rules(preset: str, options: Mapping[str, object], title: str) -> HouseRules:
    rules = Rules.preset(preset, **options)
    return HouseRules(clean_name(title, LONGEST_TITLE) if title.strip() else default_title(rules), rules)


async def _rules_in_query(request: Request, preset: str = "classic", title: str = "") -> HouseRules:
    options = {name: value for name, value in request.query_params.items() if name in OPTIONS}
    return titled_rules(preset, options, title)


QueryRules = Annotated[HouseRules, Depends(_rules_in_query)]


def query_for(house: HouseRules) -> str:
    preset, changes = nearest_preset(house.rules)
    return urlencode({"preset": preset.name, **changes, "title": house.title})
