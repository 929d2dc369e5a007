"""Play now, and the ladder of computer players that it climbs. Progress is read from the family's results."""

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.bots.levels import LEVELS
from wahoo.engine.errors import WahooError, quoted
from wahoo.engine.players import COLORS, same_person
from wahoo.engine.rules import Rules
from wahoo.families.facts import SetUp
from wahoo.service.caller import Caller
from wahoo.service.play.sitters import recognized
from wahoo.service.play.tables import open_table, read_table
from wahoo.service.rules.rule_sets import RulesSpec, given_or_in_force, spec_of
from wahoo.storage.families import Home
from wahoo.tables.errors import DamagedError, NotFoundError
from wahoo.tables.play.characters import CAST, LADDER
from wahoo.tables.play.commands import Message, SeatPlan, Text
from wahoo.tables.play.facts import Fact, opened
from wahoo.tables.play.new_table import from_plans
from wahoo.tables.play.table import Pace, Settings
from wahoo.tables.views.view import View


class Rung(TypedDict):
    """`wins` are the tables at which you have beaten this level or a stronger, the latest first.

    Against this very level, you have `won` some games and `lost` others.
    """

    name: str
    animal: str
    level: str
    wins: list[str]
    won: int
    lost: int


class Ladder(TypedDict):
    """`next` is the index of the rung that Play now seats: the first not beaten, or else the top."""

    rungs: list[Rung]
    next: int


class QuickGame(Message):
    """What is left out is as the family last had it."""

    rules: RulesSpec = RulesSpec()
    name: Text = ""
    pace: Pace | None = None
    coaching: bool | None = None
    rival: Text | None = Field(default=None, description="A level, to play with as few others as can be.")
    first_game: bool = Field(default=False, description="The same, against the easiest.")


class Climb(TypedDict):
    """`beaten` is the highest rung that lost a game. Play now, given `game`, seats `next`."""

    beaten: Rung | None
    next: Rung | None
    game: QuickGame | None


async def read_ladder(caller: Caller) -> Ladder:
    """The computer players to beat in turn, and how you have done against each."""
    return ladder_of((await caller.homes())[0])


async def read_climb(caller: Caller, table_id: str) -> Climb:
    """What a game did for the ladder. All is null unless you won it, alone among computers."""
    table, ladder = await caller.table(table_id), await read_ladder(caller)
    beaten = [rung for rung in ladder["rungs"] if table_id in rung["wins"]]
    if not beaten or sum(not player.level for player in table.players.values()) > 1:
        return {"beaten": None, "next": None, "game": None}
    following = ladder["rungs"][ladder["next"]]
    if following["wins"]:
        return {"beaten": beaten[-1], "next": None, "game": None}
    game = QuickGame(rules=spec_of(table.house), pace=table.settings.pace, coaching=table.settings.coaching)
    return {"beaten": beaten[-1], "next": following, "game": game}


async def play_now(caller: Caller, game: QuickGame) -> View:
    """Open a table against the ladder's next rung. Asked again before your first roll, it is the same one."""
    house, rival = await given_or_in_force(caller, game.rules), LEVELS[0] if game.first_game else game.rival
    if rival and rival not in LEVELS:
        raise WahooError(f"There is no computer player {quoted(rival)}.")
    async with caller.service.one_at_a_time:
        home = await caller.settle()
        last, rung = home.family.set_up or SetUp(), LEVELS.index(rival) if rival else ladder_of(home)["next"]
        (me,) = await recognized(caller, [SeatPlan(kind="person", name=game.name)])
        mine, *others = seats_against(rung, house.rules, me.name, few=bool(rival))
        # Real dice stay behind: alone with computers, nobody expects to roll for them all.
        settings = Settings(
            game.pace or last.pace, False, last.coaching if game.coaching is None else game.coaching
        )
        fact = from_plans(house, [me.model_copy(update={"name": mine.name}), *others], settings, home.me.id)
        visitor = await caller.who()
        for latest in await caller.service.storage.read(lambda store: store.listings(visitor, most=1)):
            if await _is_untouched(caller, latest["id"], fact):
                return await read_table(caller, latest["id"])
        return await open_table(caller, fact)


def ladder_of(home: Home | None) -> Ladder:
    """A win counts for its rung and for all below, so the next rival is never weaker than one beaten."""
    rungs = [
        Rung(name=each.name, animal=each.animal, level=each.level, wins=[], won=0, lost=0) for each in LADDER
    ]
    mine = set(home.family.ids_of(home.me)) if home else set()
    results = (
        {
            each.course or each.id: each
            for each in home.family.results.values()
            if each.id not in home.family.struck
        }
        if home
        else {}
    )
    for result in sorted(results.values(), key=lambda result: -result.at):
        beaten = [
            LEVELS.index(each.level) for each in result.players if each.level in LEVELS and not each.wins
        ]
        victors = {each.level for each in result.players if each.wins}
        has_climbed = not mine.isdisjoint(result.climbers)
        has_lost = any(each.person in mine and not each.wins for each in result.players)
        for index, rung in enumerate(rungs):
            if has_climbed and result.table and max(beaten, default=-1) >= index:
                rung["wins"].append(result.table)
            rung["won"] += has_climbed and index in beaten
            rung["lost"] += has_lost and rung["level"] in victors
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


async def _is_untouched(caller: Caller, table_id: str, fact: Fact) -> bool:
    """Whether a table is just what this fact would open, and its person has not rolled yet."""
    try:
        table, new = await caller.table(table_id), opened(table_id, fact)
    except (DamagedError, NotFoundError):
        return False
    is_same = (table.house, table.settings, table.seats) == (new.house, new.settings, new.seats)
    has_played = any(each.seat.holder for each in table.taken())
    return is_same and not (has_played or table.paused_by or table.practice or table.rematch)
