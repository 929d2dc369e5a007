"""The family's score, and the results that it adds up."""

import time
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from wahoo.engine.errors import WahooError
from wahoo.engine.players import clean_name, name_key, same_person
from wahoo.families import facts
from wahoo.families.facts import FamilyFact, Scored, Scorer
from wahoo.families.family import Family
from wahoo.families.scoreboard import Group, distinct_results, groups_of, standing_of
from wahoo.service.caller import UNSETTLED, Caller
from wahoo.service.families.people import MOST_PEOPLE
from wahoo.storage import results
from wahoo.storage.families import Families, Home
from wahoo.tables.errors import NotFoundError
from wahoo.tables.play.commands import Message, Text
from wahoo.tables.play.table import new_secret

_COUNTING_S = 0.2


class ListedScorer(TypedDict):
    name: str
    level: str | None
    face: str | None
    wins: int


class ListedResult(TypedDict):
    """`table` may since have been deleted."""

    id: str
    at: float
    kind: str
    table: str | None
    struck: bool
    players: list[ListedScorer]


class Scoreboard(TypedDict):
    """All time comes first, then this year and tonight if they have games. `results` are the latest first.

    Wins are all there at once. Captures in old games are being counted while `done` is less than `games`.
    """

    groups: list[Group]
    results: list[ListedResult]
    more: bool
    games: int
    done: int


class Share(Message):
    """One of the family, or a guest by name."""

    person: Text | None = None
    name: Text = ""
    wins: int = Field(default=0, ge=0, le=100_000)


class NewResult(Message):
    """A game on the wooden board, which its winners have one win of, or the tally from before Wahoo."""

    kind: Literal["wooden", "tally"]
    players: list[Share] = Field(min_length=1, max_length=MOST_PEOPLE)
    at: facts.Time | None = Field(default=None, description="Seconds since 1970. Now, if left out.")
    id: str = Field(default="", pattern="^[0-9a-f]{0,32}$", description="With the same one, it counts once.")


class Namesake(Message):
    name: Text


class Striking(Message):
    struck: bool


async def read_scores(
    caller: Caller, most: Annotated[int, Field(ge=0, description="Results to list.")] = 10
) -> Scoreboard:
    """Wins, captures and streaks, the same for all of the family. Practice games do not count."""
    family, uncounted = (await caller.homes())[0].family, set[str]()
    if lacking := {each.table for each in family.results.values() if each.table and not each.course}:
        uncounted = lacking & await caller.service.storage.read(
            lambda store: results.uncounted(store.database)
        )
    if uncounted:
        await caller.service.storage.write(
            lambda store: store.change_families(lambda each: _count(each, uncounted))
        )
        family = (await caller.homes())[0].family
    groups = await caller.slowly(lambda: groups_of(family, time.time(), time.localtime().tm_year))
    listed, games = distinct_results(family)[::-1], groups[0].games if groups else 0
    return {
        "groups": groups,
        "results": [_listed(family, result) for result in listed[:most]],
        "more": len(listed) > most,
        "games": games,
        "done": max(0, games - len(uncounted)),
    }


async def add_result(caller: Caller, new: NewResult) -> None:
    at = min(time.time(), new.at or time.time())

    def scored(home: Home) -> list[FamilyFact]:
        players = tuple(_scorer(home, share) for share in new.players)
        wins = [player.wins for player in players]
        if len({player.person or name_key(player.name) for player in players}) < len(players):
            raise WahooError("Someone is there twice.")
        if not any(wins):
            raise WahooError("Say who won." if new.kind == "wooden" else "Give someone's wins.")
        if new.kind == "wooden" and (max(wins) > 1 or all(wins) or len(wins) > 6):
            raise WahooError("A game has two to six players, and somebody does not win.")
        result_id = f"{new.kind}-{new.id or new_secret()}"
        result = Scored(id=result_id, at=at, kind=new.kind, year=time.localtime(at).tm_year, players=players)
        return [result] * (result_id not in home.family.results)

    await caller.change_family(scored)


async def strike_result(caller: Caller, result_id: str, striking: Striking) -> None:
    """Leave a result out of the score, or put it back."""

    def struck(home: Home) -> list[FamilyFact]:
        if result_id not in home.family.results:
            raise NotFoundError("Your family has no such result.")
        fact = facts.Struck(id=result_id, struck=striking.struck, by=home.me.id)
        return [fact] * (striking.struck != (result_id in home.family.struck))

    await caller.change_family(struck)


async def claim_results(caller: Caller, guest: Namesake) -> None:
    """The guest who went by this name was the one of the family who has it."""

    def claimed(home: Home) -> Iterator[FamilyFact]:
        if not (person := home.family.named(guest.name)):
            raise WahooError("Nobody in your family has that name.")
        for result in home.family.results.values():
            players = tuple(
                each.model_copy(update={"person": person.id})
                if each.namesake and not each.person and same_person(each.name, guest.name)
                else each
                for each in result.players
            )
            if (
                players != result.players
                and sum(home.family.person(each.person) is person for each in players) == 1
            ):
                yield result.model_copy(update={"players": players})

    await caller.change_family(claimed)


def _count(families: Families, uncounted: set[str]) -> None:
    until = time.monotonic() + _COUNTING_S
    while uncounted and time.monotonic() < until:
        results.count(families, uncounted.pop())


def _scorer(home: Home, share: Share) -> Scorer:
    person = home.family.person(
        home.me.id if share.person == UNSETTLED else share.person
    ) or home.family.named(share.name)
    name = person.name if person else clean_name(share.name)
    return Scorer(name=name, person=person.id if person else None, wins=share.wins)


def _listed(family: Family, result: Scored) -> ListedResult:
    players = [(standing_of(family, player), player.wins) for player in result.players]
    return {
        "id": result.id,
        "at": result.at,
        "kind": result.kind,
        "table": result.table,
        "struck": result.id in family.struck,
        "players": [
            {"name": row.name, "level": row.level, "face": row.face, "wins": wins} for row, wins in players
        ],
    }
