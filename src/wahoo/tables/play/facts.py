"""What is stored for each step, and what it does to a table.

A fact is a command's outcome, with the dice already rolled and permission already checked. Facts are JSON in
the database, so a kind of fact, once released, keeps its meaning.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json
from typing_extensions import TypedDict

from wahoo.engine.errors import RulesError, WahooError
from wahoo.engine.game import Step
from wahoo.engine.move import Move
from wahoo.engine.players import Player, check_seating
from wahoo.engine.position import Position, opening, route_of, state_of
from wahoo.engine.roll_off import contenders
from wahoo.engine.rules import HouseRules, Rules
from wahoo.engine.turn import is_forced
from wahoo.formats.record import read_record
from wahoo.tables.errors import NewerError
from wahoo.tables.play.table import STAND_IN, Result, Seat, Settings, Table, Taken

Fact = dict[str, Any]

PLAY = ("roll-off", "roll", "move", "take-back", "take-back-roll")  # the rest leave the game as it is
_TableId = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,40}$")]
SHAPES: dict[str, dict[str, object]] = {
    "open": {
        **{
            "host": str,
            "title": str,
            "rules": dict[str, Any],
            "seats": dict[int, Seat],
            "settings": Settings,
        },
        **{"started": bool, "record": str | None, "practice": bool},
        **{"waits": NotRequired[bool], "follows": NotRequired[_TableId]},
    },
    "roll": {"dice": list[int]},
    "move": {"move": str},
    "take-back": {"moves": Annotated[int, Field(ge=1)]},
    "take-back-roll": {},
    "roll-off": {"die": Annotated[int, Field(ge=1, le=6)]},
    "seat": {"why": str, "arm": Annotated[int, Field(ge=0, le=5)], "seat": Seat | None},
    "let-in": {"seats": dict[int, Seat], "host": str},  # only in games from database 2
    "latecomers": {"seats": tuple[Seat, ...]},
    "host": {"host": str},
    "start": {},
    "settings": {"settings": Settings},
    "pause": {"by": str | None},
    "play-on": {},
    "rematch": {"table": _TableId},
}
_KINDS = [TypedDict(kind, {"type": Literal[kind], **shape}) for kind, shape in SHAPES.items()]  # type: ignore[operator]
_ANY_KIND: Any = Annotated[reduce(or_, _KINDS), Field(discriminator="type")]
_FACT = TypeAdapter[Fact](_ANY_KIND)


def write_fact(fact: Fact) -> str:
    return to_json(fact).decode()


def read_fact(text: str | bytes) -> Fact:
    """With its shape checked, so that whatever else goes wrong in a replay is a rule broken, or our fault."""
    try:
        return _FACT.validate_json(text)
    except ValidationError as problem:
        if problem.errors()[0]["type"] == "union_tag_invalid":
            raise NewerError("It has a kind of step that this one does not know.") from None
        raise WahooError("It cannot be read.") from None


def opened(table_id: str, fact: Fact, note: Callable[[Table, Step, Table], object] | None = None) -> Table:
    """The table that its first fact describes. `note` sees each step of its record, if it has one."""
    if fact["type"] != "open":
        raise WahooError("Its beginning is missing.")
    try:
        house = HouseRules(fact["title"], Rules.preset("classic", **fact["rules"]))
    except RulesError as problem:
        raise NewerError(str(problem)) from None
    seats = _checked(dict(sorted(fact["seats"].items())), house.rules)
    table = Table(
        table_id, 1, fact["host"], house, seats, fact["settings"], fact["practice"], fact["started"]
    )
    check_seating(house.rules, seats)
    if not fact["record"]:
        return table
    game = read_record(fact["record"])
    if game.players.keys() != seats.keys():
        raise WahooError("Its record is of other players.")
    table = replace(table, rounds=game.roll_off, position=game.start, imported=len(game.steps))
    for step in game.steps:
        before = table
        table = replace(table, **(_moved(table, step) if isinstance(step, Move) else _rolled(table, step)))
        if note:
            note(before, step, table)
    if fact.get("waits") and table.turn is not None:
        return replace(table, paused_by="The host", just_opened=True)
    return table


def apply(table: Table, fact: Fact) -> Table:
    return replace(table, step=table.step + 1, **_changes(table, fact))


def _changes(table: Table, fact: Fact) -> dict[str, Any]:
    match fact["type"]:
        case "roll":
            return _rolled(table, tuple(fact["dice"]))
        case "move":
            return _moved(table, fact["move"])
        case "take-back":
            return _taken_back(table, fact["moves"])
        case "take-back-roll" if table.before_typed_roll:
            return {**table.before_typed_roll, "before_typed_roll": None}
        case "roll-off":
            return _rolled_off(table, fact["die"])
        case "seat":
            return _reseated(table, {fact["arm"]: fact["seat"]})
        case "let-in":
            return _reseated(table, fact["seats"]) | {"host": fact["host"]}
        case "latecomers":
            return {"latecomers": fact["seats"]}
        case "host":
            return {"host": fact["host"]}
        case "start" if not table.started:
            seats = {arm: seat for arm, seat in table.seats.items() if not seat.is_open}
            check_seating(table.house.rules, seats)
            return {"started": True, "seats": seats}
        case "settings":
            return {"settings": fact["settings"]}
        case "pause":
            return {"paused_by": fact["by"], "just_opened": False}
        case "play-on":
            return {
                "places_passed": len(_position(table).places),
                "since_roll": (),
                "before_typed_roll": None,
            }
        case "rematch" if table.result:
            return {"rematch": fact["table"], "since_roll": (), "before_typed_roll": None}
        case _:
            raise WahooError("This is no time for that step.")


def _checked(seats: dict[int, Seat], rules: Rules) -> dict[int, Seat]:
    for arm, seat in seats.items():
        Player(seat.name, seat.level)  # which checks both
        if arm not in range(rules.arms):
            raise WahooError("This board has no such seat.")
    return seats


def _reseated(table: Table, changed: dict[int, Seat | None]) -> dict[str, Any]:
    def sitter(seat: Seat | None) -> Seat | None:
        return seat and replace(seat, stand_in=False)

    seats = {arm: seat for arm, seat in sorted({**table.seats, **changed}.items()) if seat}
    if table.started and seats.keys() != table.seats.keys():
        raise WahooError("A game that has started keeps its seats.")
    newcomers = (arm for arm, seat in changed.items() if sitter(seat) != sitter(table.seats.get(arm)))
    return {
        "seats": _checked(seats, table.house.rules),
        "seated_at": {**table.seated_at, **dict.fromkeys(newcomers, table.step)},
    }


def _position(table: Table) -> Position:
    if not table.position:
        raise WahooError("The roll-off is not finished.")
    return table.position


def _rolled(table: Table, dice: tuple[int, ...]) -> dict[str, Any]:
    before = _position(table)
    changes = {
        "position": before.roll(*dice),
        "history": Taken(dice, before.turn, table.seats[before.turn], table.history),
        "rolled": dice,
        "roller": before.turn,
        "since_roll": (),
        "places_passed": len(before.places),
    }
    return _typed(table, changes)


def _typed(table: Table, changes: dict[str, Any]) -> dict[str, Any]:
    """A roll of real dice may be a slip, so what it changes is kept."""
    undone = {name: getattr(table, name) for name in changes} if table.settings.real_dice else None
    return changes | {"before_typed_roll": undone}


def _moved(table: Table, move: Move | str) -> dict[str, Any]:
    before = _position(table)
    move, seat = route_of(before, move).move, table.seats[before.turn]
    after = before.play(move)
    helped = (
        table.helped | {before.turn} if seat.stand_in and not is_forced(state_of(before)) else table.helped
    )
    changes = {
        "position": after,
        "history": Taken(move, before.turn, seat, table.history),
        "since_roll": (*table.since_roll, before),
        "helped": helped,
    }
    if after.places and not table.result:
        holders = {arm: seat.holder for arm, seat in table.seats.items() if seat.holder}
        result = Result(after.places[0], table.players, holders, _earned(table), tuple(sorted(helped)))
        changes |= {"result": result, "before_typed_roll": None}
    return changes


def _earned(table: Table) -> tuple[tuple[int, Seat], ...]:
    """Sitting down for the last roll earns nothing, and nor does leaving the game to a stand-in."""
    rolls = {arm: Counter[object]() for arm in table.seats}
    sitters = dict[tuple[int, object], Seat]()
    rolled = [(arm, seat) for step, arm, seat, _ in table.taken() if not isinstance(step, Move)]
    for arm, seat in (*rolled, *table.seats.items()):
        seat = STAND_IN if seat.stand_in else seat
        rolls[arm][seat.sitter] += 1
        sitters[arm, seat.sitter] = seat
    return tuple((arm, sitters[arm, counts.most_common(1)[0][0]]) for arm, counts in rolls.items())


def _taken_back(table: Table, moves: int) -> dict[str, Any]:
    if moves > len(table.since_roll):
        raise WahooError("There is no such move to take back.")
    position = table.since_roll[-moves]
    return {
        "position": position,
        "history": table.taken()[-moves].earlier,
        "since_roll": table.since_roll[:-moves],
        "result": table.result if position.places else None,  # older games may have taken back their win
    }


def _rolled_off(table: Table, die: int) -> dict[str, Any]:
    if table.status != "roll-off" or table.turn is None:
        raise WahooError("This is no time for the roll-off.")
    so_far = (*table.round_so_far, (table.turn, die))
    roll = {"rolled": (die,), "roller": table.turn}
    if len(so_far) < len(contenders(table.seats, table.rounds)):
        return _typed(table, roll | {"round_so_far": so_far})
    rounds = (*table.rounds, dict(so_far))
    first, *tied = contenders(table.seats, rounds)
    position = None if tied else opening(table.house.rules, list(table.seats), first)
    return _typed(table, roll | {"round_so_far": (), "rounds": rounds, "position": position})
