"""What just happened, in words and in holes, with the time that a screen takes to show it."""

from collections.abc import Container, Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from wahoo.engine.board import BASE, HOME
from wahoo.engine.game import Step
from wahoo.engine.move import Move
from wahoo.engine.phrases import listed
from wahoo.engine.position import Position, route_of, state_of
from wahoo.engine.roll_off import contenders
from wahoo.engine.state import State
from wahoo.engine.words import narration
from wahoo.engine.words.reasons import why_stuck
from wahoo.tables.play.facts import Fact
from wahoo.tables.play.table import Table
from wahoo.tables.views import timing, voice
from wahoo.tables.views.holes import holes_of
from wahoo.tables.views.news import news_of


class Happening(TypedDict):
    """`arm` is whom it concerns. A `move`, `capture` or `penalty` takes a marble from `source` by `route`.

    `text` is exact, for the log. `say` is short, and `to` has it as it is said to those whom it touches.
    A move says what `kind` it is, and a capture `by` which color. A big moment has a `shout` and a short
    `line` to put over the board. The last `cheer_ms` of a move's time are for that. It is `brisk` if it
    touches no person.
    """

    type: str
    arm: int | None
    text: str
    ms: int
    say: NotRequired[str]
    to: NotRequired[dict[int, str]]
    why: NotRequired[str]
    dice: NotRequired[Sequence[int]]
    source: NotRequired[int]
    route: NotRequired[list[int]]
    kind: NotRequired[str]
    by: NotRequired[int]
    shout: NotRequired[str]
    line: NotRequired[str]
    cheer_ms: NotRequired[int]
    brisk: NotRequired[bool]


def happenings_of(before: Table, fact: Fact, after: Table) -> list[Happening]:
    if fact["type"] in ("roll", "move") and before.position and after.position and after.history:
        computers = [arm for arm, seat in after.seats.items() if seat.plays_itself]
        events = step_happenings(before.position, after.history.step, after.position, after.names, computers)
    elif fact["type"] == "roll-off":
        events = _roll_off_events(before, fact["die"], after)
    elif fact["type"] in ("take-back", "take-back-roll") and after.turn is not None:
        arm, what = after.turn, "move" if fact["type"] == "take-back" else "roll"
        text, to = f"{after.names[arm]} takes back the {what}.", {arm: f"You took back the {what}."}
        events = [Happening(type="take-back", arm=arm, text=text, ms=0, to=to)]
    else:
        to = voice.of_seat(fact["why"], fact["arm"]) if fact["type"] == "seat" else {}
        events = [
            Happening(type="news", arm=fact.get("arm"), text=text, ms=0, to=to)
            for text in news_of(before, fact, after)
        ]
    pace = timing.PACES[after.settings.pace]
    for event in events:
        event["ms"] = round(event["ms"] * pace)
        if "cheer_ms" in event:
            event["cheer_ms"] = round(event["cheer_ms"] * pace)
    return events


def moment_ms(table: Table) -> int:
    """How long the next roll should wait, so that a person can take back the move that they chose."""
    if not table.must_roll or not table.since_roll or table.seats[table.since_roll[-1].turn].plays_itself:
        return 0
    moment = round(timing.TAKE_BACK_MOMENT * timing.PACES[table.settings.pace])
    return max(moment, timing.SHORTEST_TAKE_BACK_MOMENT) if table.moves_since_choice() else 0


def step_happenings(
    before: Position, step: Step, after: Position, names: Sequence[str], computers: Container[int] = ()
) -> list[Happening]:
    """One roll or move and what came of it, at the normal pace: brisk if it touches only `computers`."""
    state, then, holes = state_of(before), state_of(after), holes_of(before.rules)
    touched = {state.turn, *(result.arm for result in then.events)}
    times = timing.BRISK if all(arm in computers for arm in touched) else timing.UNHURRIED
    if isinstance(step, Move):
        first = _move_event(before, step, then, names, times)
    else:
        dead = any(result.kind == "stuck" for result in then.events)
        text, ms = narration.tell_roll(state.turn, step, names), times.dead_roll if dead else times.roll
        first = Happening(type="roll", arm=state.turn, text=text, ms=ms, dice=step)
        first["to"] = {state.turn: f"You rolled {narration.roll_in_words(step)}."}
    events = [first]
    for result in then.events:
        text = narration.tell_event(then, result, names)
        event = Happening(type=result.kind, arm=result.arm, text=text, ms=times.aftermath.get(result.kind, 0))
        event["say"], event["to"] = voice.of_event(
            then, result, state.turn, names, whole_roll=not isinstance(step, Move)
        )
        if result.kind == "stuck":
            event["why"] = why_stuck(then, result)
        elif result.kind == "capture":
            event["source"], event["by"] = first["route"][-1], state.color_moved_by(state.turn)
            event["shout"], event["line"] = "Knock-out!", f"{names[state.turn]} got {names[result.arm]}"
        elif result.kind == "penalty" and result.hole is not None:
            event["source"] = holes.by_arm[result.arm][result.hole]
            event["shout"], event["line"] = "Three in a row!", f"{names[result.arm]} loses a marble"
        if "source" in event:
            event["route"] = holes.marbles_in(then, result.arm, BASE)[-1:]
        events.append(event)
    for event in events:
        if "shout" in event:
            event["brisk"] = times is timing.BRISK
    return events


def _move_event(
    before: Position, move: Move, then: State, names: Sequence[str], times: timing.Timing
) -> Happening:
    state, holes, route = state_of(before), holes_of(before.rules), route_of(before, move)
    color = state.color_moved_by(state.turn)
    event = Happening(
        type="stay", arm=state.turn, text=narration.tell_move(state, route, names), ms=times.settle
    )
    event["say"], event["to"] = voice.of_move(state, route, names)
    if not route.holes:
        return event
    event["type"], event["kind"] = "move", route.kind
    event["source"] = holes.marbles_in(state, color, route.source)[-1]
    event["route"] = [holes.by_arm[color][hole] for hole in route.holes]
    event["ms"] += len(route.holes) * (times.hop if route.kind in ("forward", "backward") else times.leap)
    if route.target in HOME and route.source not in HOME:
        home = sum(hole in HOME for hole in then.marbles[color])
        event["shout"], event["line"] = "Wahoo!", f"{names[color]} has {home} of {before.rules.marbles} home"
        event["cheer_ms"] = times.cheer
        event["ms"] += times.cheer
    return event


def _roll_off_events(before: Table, die: int, after: Table) -> list[Happening]:
    arm, names = before.turn or 0, after.names
    text, verdict_ms = narration.tell_roll(arm, [die], names), timing.ROLL_OFF_RESULT
    events = [Happening(type="roll-off", arm=arm, text=text, ms=timing.UNHURRIED.dead_roll, dice=[die])]
    events[0]["to"] = {arm: f"You rolled a {die}."}
    if after.position:
        first = after.position.turn
        events.append(Happening(type="first", arm=first, text=f"{names[first]} goes first.", ms=verdict_ms))
        events[-1]["to"] = {first: "You go first."}
    elif not after.round_so_far:
        tied = contenders(after.seats, after.rounds)
        text = f"{listed(names[arm] for arm in tied)} tie, and roll again."
        to = dict.fromkeys(tied, "A tie! You roll again.")
        events.append(Happening(type="tie", arm=None, text=text, ms=verdict_ms, to=to))
    return events
