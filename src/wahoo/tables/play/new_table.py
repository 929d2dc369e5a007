"""The first fact of a table: from a set-up, from a record, or from the table before it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from wahoo import bots
from wahoo.bots.levels import STAND_IN_LEVEL, seat_level_named
from wahoo.engine.errors import PositionError, RecordError, WahooError
from wahoo.engine.game import Game
from wahoo.engine.players import COLORS, check_seating, clean_name, name_key
from wahoo.engine.rules import HouseRules, Rules, default_title, option_values, side_of
from wahoo.formats.record import write_record
from wahoo.tables.play.characters import CAST
from wahoo.tables.play.commands import SeatPlan, Sitter
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.table import Seat, Settings, Table

MOST_STEPS = 50_000  # a game takes about 600, and opening a table replays them all


def held_seat(sitter: Sitter, holder: str, arm: int) -> Seat:
    name = clean_name(sitter.name.strip() or COLORS[arm])
    return Seat(name, holder=holder, person=sitter.person, face=sitter.face)


def planned_seat(arm: int, plan: SeatPlan, host: str) -> Seat | None:
    name = clean_name(plan.name.strip() or COLORS[arm])
    match plan.kind:
        case "person":
            return held_seat(plan, host, arm)
        case "relative":
            if not plan.person:
                raise WahooError(f"{name} is not one of your family.")
            return held_seat(plan, plan.person, arm)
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


def for_people(house: HouseRules, people: Sequence[SeatPlan], settings: Settings, host: str) -> Fact:
    """A new table with these people spread around it, and only such computers as its rules need."""
    house = _with_room_for(house, len(people))
    arms = [index * house.rules.arms // len(people) for index in range(len(people))]
    seats = {a: seat for a, plan in zip(arms, people, strict=True) if (seat := planned_seat(a, plan, host))}
    started = not any(seat.is_open for seat in seats.values())
    return _first_fact(house, _completed(house.rules, seats), settings, host, started)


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
        else Seat(player.name, holder=host)
        for arm, player in game.players.items()
    }
    house = HouseRules(game.title, game.rules)
    fact = _first_fact(house, seats, waiting_with or Settings(), host, started=True)
    return fact | {"record": write_record(game), "practice": practice, "waits": bool(waiting_with)}


def for_rematch(table: Table, present: Collection[str]) -> Fact:
    """Whoever is there plays for themselves again. Latecomers get the free arms, and then the computers'."""
    seats = {
        arm: replace(seat, stand_in=False) if not seat.keepers.isdisjoint(present) else seat
        for arm, seat in table.seats.items()
    }
    seated = [seat.sitter for seat in seats.values() if seat.holder]
    latecomers = [seat for seat in table.latecomers if seat.sitter not in seated]
    house = _with_room_for(table.house, len(seated) + len(latecomers))
    arms = [arm for arm in range(house.rules.arms) if arm not in seats or not seats[arm].holder]
    arms.sort(key=lambda arm: bool(seats[arm].level) * 2 if arm in seats else 1)
    seats = _completed(house.rules, seats | dict(zip(arms, latecomers, strict=False)))
    started = not any(seat.is_open and not seat.stand_in for seat in seats.values())
    return _first_fact(house, seats, table.settings, table.host, started) | {"follows": table.id}


def _with_room_for(house: HouseRules, people: int) -> HouseRules:
    if people <= house.rules.arms:
        return house
    rules = replace(house.rules, arms=len(COLORS))
    return HouseRules(house.title if house.is_named else default_title(rules), rules)


def _completed(rules: Rules, seats: Mapping[int, Seat]) -> dict[int, Seat]:
    """With a computer for each missing partner, and for an opponent if there is none."""
    sides = {side_of(rules, arm) for arm in seats}
    if len(sides) == 1:
        sides.add(side_of(rules, 1 if rules.partners else rules.arms // 2))
    taken = {name_key(seat.name) for seat in seats.values()}
    cast = (Seat(each.name, each.level) for each in CAST[STAND_IN_LEVEL] if name_key(each.name) not in taken)
    return {arm: seats.get(arm) or next(cast) for arm in sorted(set[int]().union(*sides))}


def _first_fact(
    house: HouseRules, seats: Mapping[int, Seat], settings: Settings, host: str, started: bool
) -> Fact:
    return {
        "type": "open",
        "host": host,
        "title": house.title,
        "rules": option_values(house.rules),
        "seats": dict(seats),
        "settings": settings,
        "started": started,
        "record": None,
        "practice": False,
    }
