"""What is stored for each step, and what it does to a table.

A fact is a command's outcome, with the dice already rolled and permission already checked. Facts are JSON in
the database, so a kind of fact, once released, keeps its meaning.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from wahoo.engine.errors import WahooError, quoted
from wahoo.engine.game import Step
from wahoo.engine.move import Move
from wahoo.engine.players import check_seating
from wahoo.engine.position import Position, opening, route_of
from wahoo.engine.roll_off import contenders
from wahoo.engine.rules import HouseRules, Rules
from wahoo.formats.record import read_record
from wahoo.tables.play.table import Result, Seat, Settings, Table

Fact = dict[str, Any]

# The engine checks rolls and moves. These check the rest, so that damage shows when a game is opened.
_seat = TypeAdapter(Seat).validate_python
_settings = TypeAdapter(Settings).validate_python
_holder = TypeAdapter(str).validate_python


def opened(table_id: str, fact: Fact, note: Callable[[Table, Step, Table], object] | None = None) -> Table:
    """The table that its first fact describes. `note` sees each step of its record, if it has one."""
    table = Table(
        id=table_id,
        step=1,
        host=fact["host"],
        house=HouseRules(fact["title"], Rules(**fact["rules"])),
        seats={int(arm): _seat(seat) for arm, seat in sorted(fact["seats"].items())},
        settings=_settings(fact["settings"]),
        practice=fact["practice"],
        started=fact["started"],
    )
    check_seating(table.house.rules, table.seats)
    if not fact["record"]:
        return table
    game = read_record(fact["record"])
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
        case "roll-off":
            return _rolled_off(table, fact["die"])
        case "seat":
            return _reseated(table, {fact["arm"]: fact["seat"] and _seat(fact["seat"])})
        case "let-in":
            seats: dict[int, Seat | None] = {int(arm): _seat(seat) for arm, seat in fact["seats"].items()}
            return _reseated(table, seats) | {"host": _holder(fact["host"])}
        case "host":
            return {"host": _holder(fact["host"])}
        case "start":
            return {
                "started": True,
                "seats": {a: seat for a, seat in table.seats.items() if not seat.is_open},
            }
        case "settings":
            return {"settings": _settings(fact["settings"])}
        case "pause":
            return {"paused_by": fact["by"], "just_opened": False}
        case "play-on":
            return {"places_passed": len(_position(table).places), "since_roll": ()}
        case "rematch":
            return {"rematch": fact["table"], "since_roll": ()}
        case unknown:
            raise WahooError(f"There is no kind of step {quoted(unknown)}.")


def _reseated(table: Table, changed: dict[int, Seat | None]) -> dict[str, Any]:
    def sitter(seat: Seat | None) -> Seat | None:
        return seat and seat._replace(stand_in=False)

    newcomers = (arm for arm, seat in changed.items() if sitter(seat) != sitter(table.seats.get(arm)))
    return {
        "seats": {arm: seat for arm, seat in sorted({**table.seats, **changed}.items()) if seat},
        "seated_at": {**table.seated_at, **dict.fromkeys(newcomers, table.step)},
    }


def _position(table: Table) -> Position:
    if not table.position:
        raise WahooError("The roll-off is not finished.")
    return table.position


def _rolled(table: Table, dice: tuple[int, ...]) -> dict[str, Any]:
    before = _position(table)
    return {
        "position": before.roll(*dice),
        "history": (dice, table.history),
        "rolled": dice,
        "roller": before.turn,
        "since_roll": (),
        "places_passed": len(before.places),
    }


def _moved(table: Table, move: Move | str) -> dict[str, Any]:
    before = _position(table)
    move = route_of(before, move).move
    after = before.play(move)
    return {
        "position": after,
        "result": table.result or (_result(table, after) if after.places else None),
        "history": (move, table.history),
        "since_roll": (*table.since_roll, before),
    }


def _result(table: Table, won: Position) -> Result:
    holders = {arm: seat.holder for arm, seat in table.seats.items() if seat.holder}
    return Result(won.places[0], table.players, holders)


def _taken_back(table: Table, moves: int) -> dict[str, Any]:
    position, history = table.since_roll[-moves], table.history
    for _ in range(moves):
        history = history[1] if history else None
    return {
        "position": position,
        "history": history,
        "since_roll": table.since_roll[:-moves],
        "result": table.result if position.places else None,  # older games may have taken back their win
    }


def _rolled_off(table: Table, die: int) -> dict[str, Any]:
    if table.status != "roll-off" or table.turn is None:
        raise WahooError("This is no time for the roll-off.")
    so_far = (*table.round_so_far, (table.turn, die))
    if len(so_far) < len(contenders(table.seats, table.rounds)):
        return {"round_so_far": so_far}
    rounds = (*table.rounds, dict(so_far))
    first, *tied = contenders(table.seats, rounds)
    position = None if tied else opening(table.house.rules, list(table.seats), first)
    return {"round_so_far": (), "rounds": rounds, "position": position}
