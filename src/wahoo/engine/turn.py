"""The course of a turn. `after_roll` and `after_move` go on to the next thing that someone must do."""

from collections.abc import Iterator
from functools import cache, lru_cache

from wahoo.engine.board import BASE, CENTER, HOME
from wahoo.engine.legality import open_routes
from wahoo.engine.routes import NO_DIE, STAY, Route
from wahoo.engine.rules import Rules
from wahoo.engine.state import Draft, Event, State, draft_after

_event = cache(Event)  # there are few, and to find one is quicker than to make it


def after_roll(before: State, dice: tuple[int, ...]) -> State:
    state = draft_after(before)
    earned = earned_by(before.route_map.rules, dice)
    if before.route_map.three_in_a_row != "none":
        state.streak = before.streak + 1 if earned else 0
        if state.streak == 3:
            _lose_turn(state, dice)
            return state
    state.dice, state.earned = dice, earned
    _spend_dice(state)
    return state


def after_move(before: State, route: Route) -> State:
    state, dice = draft_after(before), before.dice
    if route is not STAY:
        _move_marble(state, route)
    if route.target > CENTER and state.all_home(state.turn):
        if state.side_is_home(state.turn):
            _finish_side(state)
            return state
        if before.color_moved_by(state.turn) != state.color_moved_by(state.turn):
            state.events += (_event("helping", state.turn),)

    if not dice:  # the center was on offer
        _pass_turn(state)
    elif route is STAY:
        _end_roll(state, declined=True)
    elif len(dice) == 1 or route.total:
        state.dice = ()
        _end_roll(state)
    else:
        state.dice = (dice[1] if dice[0] == route.die else dice[0],)
        _spend_dice(state)
    return state


def choices(state: State) -> tuple[Route, ...]:
    """The legal moves with the unspent dice or, if there are none, into the center."""
    color = state.color_moved_by(state.turn) if state.route_map.rules.partners else state.turn
    dice = state.dice
    routes = open_routes(state, color, dice[0] if dice else NO_DIE)
    if len(dice) == 2:
        if dice[0] != dice[1]:
            routes += open_routes(state, color, dice[1])
        if state.route_map.totals:
            routes = _with_totals(state, color, routes)
    for route in routes:
        if route.kind not in ("backward", "place"):
            return tuple(routes)
    return (*routes, STAY) if routes else ()


def earned_by(rules: Rules, dice: tuple[int, ...]) -> str:
    """Why these dice earn another roll, or nothing if they do not."""
    if rules.again_on_doubles and len(dice) == 2 and dice[0] == dice[1]:
        return "doubles"
    for die in dice:
        if die in rules.again_on:
            return str(die)
    return ""


@lru_cache(maxsize=1024)  # a table asks again and again about the same step
def is_forced(state: State) -> bool:
    """Whether there is a move to make but no real choice: it is the only one, or all ways end alike."""
    if len(state.routes) < 2:
        return bool(state.routes)
    ends = _ends(state)
    first = next(ends)
    return all(end == first for end in ends)


def _ends(state: State) -> Iterator[object]:
    for route in state.routes:
        after = after_move(state, route)
        yield from _ends(after) if after.stage == "move" else [after.identity()]


def _with_totals(state: State, color: int, singles: list[Route]) -> list[Route]:
    totals = open_routes(state, color, sum(state.dice), total=True)
    if state.route_map.total_on_one:
        have_totals = {route.source for route in totals}
        singles = [
            route
            for route in singles
            if route.kind != "forward" or route.source not in have_totals or not _wastes_a_die(state, route)
        ]
    return singles + totals


def _wastes_a_die(before: State, route: Route) -> bool:
    """Whether a move with one die would leave the game going, and the other die no move but backward."""
    state = draft_after(before)
    _move_marble(state, route)
    if state.side_is_home(state.turn):
        return False
    others = open_routes(state, state.color_moved_by(state.turn), sum(state.dice) - route.die)
    return all(other.kind == "backward" for other in others)


def _move_marble(state: Draft, route: Route) -> None:
    route_map = state.route_map
    color = state.color_moved_by(state.turn) if route_map.rules.partners else state.turn
    marbles = list(state.marbles)
    marbles[color] = _moved(marbles[color], route.source, route.target)
    if occupant := state.occupant(color, route.target):
        victim, there = occupant
        marbles[victim] = _moved(marbles[victim], there, BASE)
        state.events += (_event("capture", victim),)
        if route.kind != "place" and victim not in state.side(color):
            _reward_capture(state, victim)
    state.marbles = tuple(marbles)

    if route_map.rules.arrows == "next-turn" and (state.waiting or route.target in route_map.ride_corners):
        waiting = [corner for corner in state.waiting if corner != route.source]
        if route.kind != "ride" and route.target in route_map.ride_corners:
            waiting.append(route.target)
        state.waiting = tuple(sorted(waiting))
    if route_map.three_in_a_row == "last-moved" and route.kind != "place":
        state.last_moved = None if route.target in HOME else route.target
    # Once a color is all home, the other die goes to a partner's marbles, and none of them is spent.
    if route_map.total_on_one and len(state.dice) == 2 and not state.all_home(color):
        state.spent = None if route.kind in ("start", "leave-center") else route.target


def _moved(holes: tuple[int, ...], source: int, target: int) -> tuple[int, ...]:
    changed = list(holes)
    changed[changed.index(source)] = target
    changed.sort()
    return tuple(changed)


def _reward_capture(state: Draft, victim: int) -> None:
    bonus = state.route_map.rules.capture_bonus
    if bonus == "capturer":
        state.earned = state.earned or "capture"
    elif bonus == "victim" and victim not in state.queue:
        state.queue += (victim,)


def _lose_turn(state: Draft, dice: tuple[int, ...]) -> None:
    state.events += (_event("third-roll", state.turn, dice),)
    color, hole = state.color_moved_by(state.turn), state.last_moved
    if state.route_map.three_in_a_row == "lead-marble":
        hole = next(iter(state.board.lead_first(state.marbles[color])), None)
    if hole is not None:
        marbles = list(state.marbles)
        marbles[color] = _moved(marbles[color], hole, BASE)
        state.marbles = tuple(marbles)
        state.events += (_event("penalty", color, hole=hole),)
    state.streak, state.last_moved = 0, None
    _pass_turn(state)


def _spend_dice(state: Draft) -> None:
    state.stage = "move"
    state.routes = choices(state)
    if not state.routes:
        _end_roll(state)


def _end_roll(state: Draft, declined: bool = False) -> None:
    rules, earned = state.route_map.rules, state.earned
    if state.dice:
        forfeit = "" if rules.again_when_stuck else earned
        state.events += (
            _event("declined" if declined else "stuck", state.turn, state.dice, forfeit, state.spent),
        )
        if forfeit:
            earned = ""
    state.dice, state.earned, state.spent = (), "", None

    if earned:
        state.stage = "roll"
        state.events += (_event("again", state.turn, reason=earned),)
        return
    state.streak, state.last_moved = 0, None
    if rules.center_entry == "end-of-turn":
        state.stage = "offer"
        state.routes = choices(state)
    if not state.routes:
        _pass_turn(state)


def _finish_side(state: Draft) -> None:
    side = state.side(state.turn)
    state.places += (side,)
    state.events += (_event("finished", state.turn),)
    state.queue = tuple(arm for arm in state.queue if arm not in side)
    state.dice, state.earned, state.spent = (), "", None
    state.streak, state.last_moved = 0, None
    racing = state.racing()
    if len(racing) > 1:
        _pass_turn(state)
    else:
        state.places += (racing[0],)
        state.stage, state.waiting, state.queue, state.ordinary_turn = "over", (), (), state.turn


def _pass_turn(state: Draft) -> None:
    state.stage, state.waiting = "roll", ()
    if state.queue:
        state.turn, state.queue = state.queue[0], state.queue[1:]
        state.events += (_event("extra-turn", state.turn),)
        return
    arms = len(state.marbles)
    arm = (state.ordinary_turn + 1) % arms
    while not state.marbles[arm] or (state.places and state.side(arm) in state.places):
        arm = (arm + 1) % arms
    state.turn = state.ordinary_turn = arm
