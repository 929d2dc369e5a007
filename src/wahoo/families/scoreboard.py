"""What a family's results add up to."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import with_config

from wahoo.engine.players import identity
from wahoo.families.facts import Scored, Scorer
from wahoo.families.family import Family

_HOUR_S = 3600
TONIGHT_LASTS_S = 12 * _HOUR_S  # after its last game
_LONGEST_BREAK_S = 6 * _HOUR_S


@with_config(json_schema_serialization_defaults_required=True)
@dataclass
class Standing:
    """`streak` is the wins in a row up to now. Of the `wins`, some are from the old `tally`, and some
    were won `alone` against computers. `games` leaves the tally out.
    """

    name: str
    level: str | None
    person: str | None
    face: str | None
    namesake: str | None = None  # the name that this guest shares with one of the family
    games: int = 0
    wins: int = 0
    tally: int = 0
    alone: int = 0
    captures: int = 0
    streak: int = 0
    best_streak: int = 0


@dataclass
class Group:
    """The games of all time, of this year, or of tonight."""

    name: str
    games: int
    standings: list[Standing]


def distinct_results(family: Family) -> list[Scored]:
    """From the oldest to the newest, with a game and its copies as one."""
    first: dict[str, Scored] = {}
    for result in sorted(family.results.values(), key=lambda result: (result.at, result.id)):
        first.setdefault(result.course or result.id, result)
    return list(first.values())


def counted_results(family: Family) -> list[Scored]:
    return [result for result in distinct_results(family) if result.id not in family.struck]


def groups_of(family: Family, now: float, year: int) -> list[Group]:
    results, tonight = counted_results(family), list[Scored]()
    games = [result for result in results if result.kind != "tally"]
    since = now - TONIGHT_LASTS_S
    for game in reversed(games):
        if game.at < since:
            break
        tonight.insert(0, game)
        since = game.at - _LONGEST_BREAK_S
    spans = {
        "All time": results,
        "This year": [game for game in games if game.year == year],
        "Tonight": tonight,
    }
    return [_group(family, name, span) for name, span in spans.items() if span]


def standing_of(family: Family, player: Scorer) -> Standing:
    """With no figures yet. A person goes by the name that they have now."""
    if person := family.person(player.person):
        return Standing(person.name or "You", None, person.id, person.face)
    if player.namesake:
        return Standing(f"{player.name} (guest)", None, None, None, player.name)
    return Standing(player.name, player.level, None, None)


def _group(family: Family, name: str, results: Sequence[Scored]) -> Group:
    rows, seen = dict[object, Standing](), dict[object, Standing]()
    for result in results:
        is_alone = sum(not player.level for player in result.players) == 1
        for player in result.players:
            who = player.person, player.name, player.level, player.namesake
            if not (row := seen.get(who)):
                new = standing_of(family, player)
                row = seen[who] = rows.setdefault(new.person or identity(new.name, new.level), new)
            row.wins += player.wins
            if result.kind == "tally":
                row.tally += player.wins
                continue
            row.games += 1
            row.alone += player.wins * (is_alone and not player.level)
            row.captures += player.captures
            row.streak = row.streak + 1 if player.wins else 0
            row.best_streak = max(row.best_streak, row.streak)
    standings = sorted(rows.values(), key=lambda row: (-row.wins, row.games, -row.captures))
    return Group(name, sum(result.kind != "tally" for result in results), standings)
