"""The first fact of a table: from a set-up, from a record, or from the table before it."""

from collections.abc import Collection, Mapping, Sequence

from wahoo import bots
from wahoo.bots.levels import STAND_IN_LEVEL, seat_level_named
from wahoo.engine.errors import PositionError, RecordError
from wahoo.engine.game import Game
from wahoo.engine.players import COLORS, check_seating, clean_name
from wahoo.engine.rules import HouseRules, option_values
from wahoo.formats.record import write_record
from wahoo.tables.play.commands import SeatPlan
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.table import Seat, Settings, Table, new_secret

MOST_STEPS = 50_000  # a game takes about 600, and opening a table replays them all


def held_seat(name: str, holder: str) -> Seat:
    return Seat(name, holder=holder, key=new_secret())


def planned_seat(arm: int, plan: SeatPlan, host: str) -> Seat | None:
    name = clean_name(plan.name.strip() or COLORS[arm])
    match plan.kind:
        case "person":
            return held_seat(name, host)
        case "computer":
            return Seat(name, seat_level_named(plan.level))
        case "open":
            return Seat(name)
        case "empty":
            return None


def from_plans(house: HouseRules, plans: Sequence[SeatPlan], settings: Settings, host: str) -> Fact:
    """A new table with one plan an arm. It waits in its lobby if a seat is open."""
    if len(plans) != house.rules.arms:
        raise PositionError(f"This board has {house.rules.arms} seats, not {len(plans)}.")
    seats = {arm: seat for arm, plan in enumerate(plans) if (seat := planned_seat(arm, plan, host))}
    check_seating(house.rules, seats)
    return _first_fact(house, seats, settings, host, started=not any(seat.is_open for seat in seats.values()))


def from_game(game: Game, host: str, practice: bool = False, waiting_with: Settings | None = None) -> Fact:
    """A table that plays on from a record, with every person's seat on the host's device.

    Given settings to be `waiting_with`, it is paused until its host has seen them.
    """
    if len(game.steps) >= MOST_STEPS:
        raise RecordError(f"A table holds fewer than {MOST_STEPS:,} steps, and this has {len(game.steps):,}.")
    seats = {
        # A record may name someone's own bot, which is never loaded for it.
        arm: Seat(player.name, player.level if player.level in bots.level_summaries() else STAND_IN_LEVEL)
        if player.level
        else held_seat(player.name, host)
        for arm, player in game.players.items()
    }
    house = HouseRules(game.title, game.rules)
    fact = _first_fact(house, seats, waiting_with or Settings(), host, started=True)
    return fact | {"record": write_record(game), "practice": practice, "waits": bool(waiting_with)}


def for_rematch(table: Table, present: Collection[str]) -> Fact:
    """Whoever is there plays for themselves again. Seats keep their keys, for their private links."""
    seats = {
        arm: seat._replace(stand_in=False) if seat.holder in present else seat
        for arm, seat in table.seats.items()
    }
    started = not any(seat.is_open and not seat.stand_in for seat in seats.values())
    return _first_fact(table.house, seats, table.settings, table.host, started)


def _first_fact(
    house: HouseRules, seats: Mapping[int, Seat], settings: Settings, host: str, started: bool
) -> Fact:
    return {
        "type": "open",
        "host": host,
        "title": house.title,
        "rules": option_values(house.rules),
        "seats": {str(arm): seat._asdict() for arm, seat in seats.items()},
        "settings": settings._asdict(),
        "started": started,
        "record": None,
        "practice": False,
    }
