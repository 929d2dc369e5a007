"""What just happened, in words and in holes, with the time that a screen takes to show it."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from wahoo.engine.board import BASE
from wahoo.engine.game import Step
from wahoo.engine.move import Move
from wahoo.engine.position import Position, route_of, state_of
from wahoo.engine.roll_off import contenders
from wahoo.engine.words import narration
from wahoo.engine.words.phrases import listed
from wahoo.tables.facts import Fact
from wahoo.tables.table import Pace, Table
from wahoo.tables.views.holes import holes_of
from wahoo.tables.views.news import news_of

# Milliseconds at the normal pace. Computer players wait these out, so every screen keeps up.
_ROLL, _HOP, _LEAP, _SETTLE, _MOMENT = 750, 170, 420, 200, 2200
_AFTERMATH = {
    "capture": 700,
    "stuck": 550,
    "again": 250,
    "helping": 1200,
    "extra-turn": 900,
    "finished": 900,
    "third-roll": 900,
    "penalty": 700,
}
_ROLL_OFF_RESULT = 1500
_PACES: dict[Pace, float] = {"slow": 1.7, "normal": 1, "fast": 0.5, "instant": 0}
_SHORTEST_MOMENT = 0.4


class Event(TypedDict):
    """`arm` is whom it concerns. A `move`, `capture` or `penalty` takes a marble from `source` by `route`."""

    type: str
    arm: int | None
    text: str
    ms: int
    dice: NotRequired[Sequence[int]]
    source: NotRequired[int]
    route: NotRequired[list[int]]


def events_of(before: Table, fact: Fact, after: Table) -> list[Event]:
    if fact["type"] in ("roll", "move") and before.position and after.position and after.history:
        events = step_events(before.position, after.history[0], after.position, after.names)
    elif fact["type"] == "roll-off":
        events = _roll_off_events(before, fact["die"], after)
    elif fact["type"] == "take-back" and after.position:
        arm = after.position.turn
        events = [Event(type="take-back", arm=arm, text=f"{after.names[arm]} takes back the move.", ms=0)]
    else:
        events = [
            Event(type="news", arm=fact.get("arm"), text=text, ms=0) for text in news_of(before, fact, after)
        ]
    for event in events:
        event["ms"] = round(event["ms"] * _PACES[after.settings.pace])
    return events


def moment_ms(table: Table) -> int:
    """How long the next roll should wait, so that a person can take back the move that they chose."""
    if not table.must_roll or not table.since_roll or table.seats[table.since_roll[-1].turn].plays_itself:
        return 0
    return (
        round(_MOMENT * max(_PACES[table.settings.pace], _SHORTEST_MOMENT))
        if table.moves_since_choice()
        else 0
    )


def step_events(before: Position, step: Step, after: Position, names: Sequence[str]) -> list[Event]:
    """One roll or move and what came of it, at the normal pace."""
    state, then, holes = state_of(before), state_of(after), holes_of(before.rules)
    if isinstance(step, Move):
        route, color = route_of(before, step), state.color_moved_by(state.turn)
        first = Event(type="stay", arm=state.turn, text=narration.tell_move(state, route, names), ms=_SETTLE)
        if route.holes:
            first["type"] = "move"
            first["source"] = holes.marbles_in(state, color, route.source)[-1]
            first["route"] = [holes.by_arm[color][hole] for hole in route.holes]
            first["ms"] += len(route.holes) * (_HOP if route.kind in ("forward", "backward") else _LEAP)
    else:
        text = narration.tell_roll(state.turn, step, names)
        first = Event(type="roll", arm=state.turn, text=text, ms=_ROLL, dice=step)
    events = [first]
    for result in then.events:
        text = narration.tell_event(then, result, names)
        event = Event(type=result.kind, arm=result.arm, text=text, ms=_AFTERMATH.get(result.kind, 0))
        if result.kind == "capture":
            event["source"] = first["route"][-1]
            event["route"] = holes.marbles_in(then, result.arm, BASE)[-1:]
        elif result.kind == "penalty" and result.hole is not None:
            event["source"] = holes.by_arm[result.arm][result.hole]
            event["route"] = holes.marbles_in(then, result.arm, BASE)[-1:]
        events.append(event)
    return events


def _roll_off_events(before: Table, die: int, after: Table) -> list[Event]:
    arm, names = before.turn or 0, after.names
    events = [
        Event(type="roll-off", arm=arm, text=narration.tell_roll(arm, [die], names), ms=_ROLL, dice=[die])
    ]
    if after.position:
        first = after.position.turn
        events.append(Event(type="first", arm=first, text=f"{names[first]} goes first.", ms=_ROLL_OFF_RESULT))
    elif not after.round_so_far:
        tied = listed(names[arm] for arm in contenders(after.seats, after.rounds))
        events.append(Event(type="tie", arm=None, text=f"{tied} tie, and roll again.", ms=_ROLL_OFF_RESULT))
    return events
