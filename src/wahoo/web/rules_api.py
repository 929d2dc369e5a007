"""Rule sets for the set-up page: described, timed, kept, exported and imported."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field
from typing_extensions import TypedDict

from wahoo.engine.options import OPTIONS
from wahoo.engine.players import check_seating
from wahoo.engine.rules import HouseRules, nearest_preset, option_values
from wahoo.formats.house_rules import read_house_rules, write_house_rules
from wahoo.tables.commands import Arm, Message, Text
from wahoo.tables.computers import start_warming
from wahoo.tables.storage import kept_rules
from wahoo.tables.views.holes import BoardView, board_view
from wahoo.web.caller import SLOW_REQUEST, Asking
from wahoo.web.files import UPLOAD, text_download
from wahoo.web.rules_query import QueryRules, query_for, titled_rules

router = APIRouter(tags=["rules"])

OptionValue = bool | int | Text | list[int]


class RulesSpec(Message):
    """A preset with any options changed, as in a house-rules file."""

    preset: Text = "classic"
    options: dict[Text, OptionValue] = Field(default={}, max_length=len(OPTIONS))
    title: Text = ""

    def house_rules(self) -> HouseRules:
        return titled_rules(self.preset, self.options, self.title)


class DescribedRules(TypedDict):
    """`options` has every option's value, and `sentences` has those that apply, in words."""

    title: str
    preset: str
    changed: list[str]
    options: dict[str, bool | int | str | tuple[int, ...]]
    sentences: dict[str, str]
    query: str


class Preview(DescribedRules):
    board: BoardView


class Seating(Message):
    rules: RulesSpec
    arms: list[Arm] = Field(max_length=6, description="The arms in play.")


class Estimate(TypedDict):
    """The mean number of rolls to the win, in simulated games."""

    rolls: int


@router.post("/rules/preview")
async def preview_rules(spec: RulesSpec) -> Preview:
    house = spec.house_rules()
    return {"board": board_view(house.rules), **described(house)}


@router.post("/rules/estimate", dependencies=[SLOW_REQUEST])
async def estimate_length(seating: Seating) -> Estimate:
    from wahoo.analysis.length import rolls_to_win

    rules, arms = seating.rules.house_rules().rules, tuple(sorted(set(seating.arms)))
    check_seating(rules, arms)
    start_warming()
    return {"rolls": round(await asyncio.to_thread(rolls_to_win, rules, arms))}


@router.get("/rules/export", response_class=PlainTextResponse)
async def export_rules(house: QueryRules) -> Response:
    """A house-rules file. Any option may be given in the query."""
    return text_download(write_house_rules(house), house.title, ".toml")


@router.post("/rules/import", openapi_extra=UPLOAD, dependencies=[SLOW_REQUEST])
async def import_rules(request: Request) -> DescribedRules:
    """What a house-rules file says."""
    return described(await asyncio.to_thread(read_house_rules, await request.body()))


@router.get("/house-rules")
async def list_kept_rules(caller: Asking) -> list[DescribedRules]:
    """The rules that this browser has kept."""
    kept = await caller.rooms.storage.read(lambda store: kept_rules.kept_rules(store, caller.visitor.id))
    return [described(house) for house in kept]


@router.post("/house-rules", status_code=201)
async def keep_rules(spec: RulesSpec, caller: Asking) -> DescribedRules:
    """Keep rules under their title, in place of any that had it."""
    caller.spend("house rules")
    house = spec.house_rules()
    await caller.rooms.storage.write(lambda store: kept_rules.keep_rules(store, caller.visitor.id, house))
    return described(house)


@router.delete("/house-rules", status_code=204)
async def forget_rules(title: Annotated[str, Query(max_length=200)], caller: Asking) -> None:
    caller.spend("commands")
    await caller.rooms.storage.write(lambda store: kept_rules.forget_rules(store, caller.visitor.id, title))


def described(house: HouseRules) -> DescribedRules:
    values, (preset, changes) = option_values(house.rules), nearest_preset(house.rules)
    return {
        "title": house.title,
        "preset": preset.name,
        "changed": list(changes),
        "options": values,
        "sentences": {
            name: option.sentence(values[name])
            for name, option in OPTIONS.items()
            if option.applies(house.rules)
        },
        "query": query_for(house),
    }
