"""The first page, the family's pages, and the small ones that they lead to."""

from pydantic_core import to_json

from wahoo.engine.players import LONGEST_NAME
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


async def door_page(caller: Caller, key: str) -> Reply:
    """The same for every key, too."""
    return render(caller, "door.html", longest_name=LONGEST_NAME)


async def people_page(caller: Caller) -> Reply:
    return render(caller, "people.html", longest_name=LONGEST_NAME)


async def scores_page(caller: Caller) -> Reply:
    return render(caller, "scores.html", longest_name=LONGEST_NAME)


async def lesson_page(caller: Caller, house: HouseRules | None) -> Reply:
    """With no rules in the query, it teaches the family's."""
    rules = house and spec_of(house).model_dump(exclude={"preset"})
    return render(caller, "learn.html", data={"rules": rules})


async def join_page(caller: Caller) -> Reply:
    return render(caller, "join.html")


async def about_page(caller: Caller) -> Reply:
    return render(caller, "about.html")


def manifest(start_url: str, icons_at: str) -> bytes:
    """What a home screen needs."""
    icons = [
        {
            "src": f"{icons_at}/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    colors = dict.fromkeys(("background_color", "theme_color"), "#17352e")
    return to_json(
        {
            "name": "Wahoo",
            "start_url": start_url,
            "scope": "./",
            "display": "standalone",
            **colors,
            "icons": icons,
        }
    )


async def family_manifest(caller: Caller) -> Reply:
    """A home screen may keep cookies of its own, so it starts at the family's link."""
    family, key, _ = (await caller.homes())[0]
    content = manifest(f"/f/{key}" if family.is_shared else "/", "/static/icons")
    return Reply(200, content, "application/manifest+json")


ROUTES = [
    Route("GET", "/", first_page),
    Route("GET", "/f/{key}", door_page, needs="guests"),
    Route("GET", "/people", people_page),
    Route("GET", "/scores", scores_page),
    Route("GET", "/learn", lesson_page),
    Route("GET", "/join", join_page, needs="server"),
    Route("GET", "/about", about_page),
    Route("GET", "/manifest.json", family_manifest, needs="server"),
]
