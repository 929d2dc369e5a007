"""Play now, and the ladder of computer players that it climbs. Progress is read from the stored wins."""

import sys
from collections.abc import Sequence

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.bots.levels import LEVELS
from wahoo.engine.players import COLORS, same_person
from wahoo.engine.rules import Rules
from wahoo.service.caller import Caller
from wahoo.service.play.tables import NewTable, make_table, read_table
from wahoo.service.replies import Json
from wahoo.service.rules.rule_sets import RulesSpec, spec_of
from wahoo.storage.listings import Listing
from wahoo.tables.errors import DamagedError, NotFoundError
from wahoo.tables.play.characters import CAST, LADDER
from wahoo.tables.play.commands import Message, SeatPlan, Text
from wahoo.tables.play.table import Pace, Settings
from wahoo.tables.views.view import View


class Rung(TypedDict):
    """`wins` are the tables at which this browser has beaten this level or a stronger, the latest first."""

    name: str
    animal: str
    level: str
    wins: list[str]


class Ladder(TypedDict):
    """`next` is the index of the rung that Play now seats: the first not beaten, or else the top."""

    rungs: list[Rung]
    next: int


class QuickGame(Message):
    rules: RulesSpec = RulesSpec()
    name: Text = Field(default="", description="The person's. Red, if left out.")
    pace: Pace = "normal"
    coaching: bool = True
    first_game: bool = Field(default=False, description="Against the easiest computer, and as few as can be.")


class Climb(TypedDict):
    """`beaten` is the highest rung that lost a game. Play now, given `game`, seats `next`."""

    beaten: Rung | None
    next: Rung | None
    game: QuickGame | None


async def read_ladder(caller: Caller) -> Ladder:
    """The computer players to beat in turn, and which of them this browser has beaten."""
    return ladder_of(await _all_games(caller))


async def read_climb(caller: Caller, table_id: str) -> Climb:
    """What a game did for the ladder. All is null unless this browser won it, alone among computers."""
    table, listings = await caller.table(table_id), await _all_games(caller)
    ladder = ladder_of(listings)
    beaten = [rung for rung in ladder["rungs"] if table_id in rung["wins"]]
    people = [p for game in listings if game["id"] == table_id for p in game["players"] if not p["level"]]
    if not beaten or len(people) > 1:
        return {"beaten": None, "next": None, "game": None}
    following = ladder["rungs"][ladder["next"]]
    if following["wins"]:
        return {"beaten": beaten[-1], "next": None, "game": None}
    game = QuickGame(
        rules=spec_of(table.house),
        # A seat that was never named has its color's name, and the next seat may be another color.
        name="" if people[0]["name"] in COLORS else people[0]["name"],
        pace=table.settings.pace,
        coaching=table.settings.coaching,
    )
    return {"beaten": beaten[-1], "next": following, "game": game}


async def play_now(caller: Caller, game: QuickGame) -> Json[View]:
    """Open a table against the ladder's next rung. Asked again before its first roll, it is the same one."""
    house = game.rules.house_rules()
    async with caller.service.one_at_a_time:
        listings = await _all_games(caller)
        rung = 0 if game.first_game else ladder_of(listings)["next"]
        seats = seats_against(rung, house.rules, game.name, few=game.first_game)
        new = NewTable(rules=game.rules, seats=seats, pace=game.pace, coaching=game.coaching)
        if listings and await _is_untouched(caller, listings[0]["id"], new):
            return await read_table(caller, listings[0]["id"])
        return await make_table(caller, new)


def ladder_of(listings: Sequence[Listing]) -> Ladder:
    """A win counts for its rung and for all below, so the next rival is never weaker than one beaten."""
    rungs = [
        Rung(
            name=rival.name,
            animal=rival.animal,
            level=rival.level,
            wins=[game["id"] for game in listings if _levels_beaten(game) & {*LEVELS[rung:]}],
        )
        for rung, rival in enumerate(LADDER)
    ]
    unbeaten = (index for index, rung in enumerate(rungs) if not rung["wins"])
    return {"rungs": rungs, "next": next(unbeaten, len(rungs) - 1)}


def seats_against(rung: int, rules: Rules, name: str, few: bool = False) -> list[SeatPlan]:
    """A person at the bottom, and the rung's computer as an opponent.

    The other arms go to the level below, so that the rival is the one to fear. With partners they go to the
    rival's level, since one of them is the person's partner.
    """
    rival = LADDER[rung]
    company_level = rival.level if rules.partners else LADDER[max(rung - 1, 0)].level
    company = (character for character in CAST[company_level] if character != rival)
    rivals_arm = 1 if rules.partners else rules.arms // 2
    computers = {
        arm: rival if arm == rivals_arm else next(company)
        for arm in range(1, rules.arms)
        if arm == rivals_arm or rules.partners or not few
    }
    if any(same_person(name, character.name) for character in computers.values()):
        name = f"{name.strip()} ({COLORS[0]})"
    return [SeatPlan(kind="person", name=name)] + [
        SeatPlan(kind="computer", name=computers[arm].name, level=computers[arm].level)
        if arm in computers
        else SeatPlan(kind="empty")
        for arm in range(1, rules.arms)
    ]


async def _all_games(caller: Caller) -> list[Listing]:
    """A win still counts when it is too old for the list of games."""
    return await caller.service.storage.read(lambda store: store.listings(caller.visitor, most=sys.maxsize))


def _levels_beaten(game: Listing) -> set[str | None]:
    if not game["you_won"] or game["practice"]:
        return set()
    return {each["level"] for each in game["players"] if each["arm"] not in game["winners"]}


async def _is_untouched(caller: Caller, table_id: str, new: NewTable) -> bool:
    """Whether a table is just what `new` would open, with nothing played on it."""
    try:
        table = await caller.table(table_id)
    except (DamagedError, NotFoundError):
        return False
    wanted = {
        arm: (plan.name.strip() or COLORS[arm], plan.level if plan.kind == "computer" else None)
        for arm, plan in enumerate(new.seats)
        if plan.kind != "empty"
    }
    return (
        not (table.history or table.paused_by or table.practice or table.rematch)
        and table.house == new.rules.house_rules()
        and table.settings == Settings(new.pace, new.real_dice, new.coaching)
        and {arm: (seat.name, seat.level) for arm, seat in table.seats.items()} == wanted
        and table.arms_of(caller.visitor) == [0]
    )
