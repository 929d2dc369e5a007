"""The first page, and the small pages that it leads to."""

from wahoo.engine.rules import HouseRules
from wahoo.service.caller import Caller
from wahoo.service.families.ladder import ladder_of
from wahoo.service.play.demo_game import demo_game
from wahoo.service.reachability import owner_advice
from wahoo.service.rules.rule_sets import spec_of
from wahoo.web.messages import Reply
from wahoo.web.pages.rendering import render
from wahoo.web.routing import Route


async def first_page(caller: Caller) -> Reply:
    """The same for everyone, so that it can be made ahead of time."""
    data = {"game": demo_game()._asdict(), "rungs": ladder_of(None)["rungs"]}
    return render(caller, "home.html", data=data, advice=owner_advice(caller))


async def lesson_page(caller: Caller, house: HouseRules | None) -> Reply:
    """With no rules in the query, its script asks for those that were last used."""
    rules = house and spec_of(house).model_dump(exclude={"preset"})
    return render(caller, "learn.html", data={"rules": rules})


async def join_page(caller: Caller) -> Reply:
    return render(caller, "join.html")


async def scores_page(caller: Caller) -> Reply:
    return render(caller, "scores.html")


ROUTES = [
    Route("GET", "/", first_page),
    Route("GET", "/learn", lesson_page),
    Route("GET", "/join", join_page, needs="server"),
    Route("GET", "/scores", scores_page),
]
