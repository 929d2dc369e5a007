"""Why a move is not legal, and why a marble cannot move, in plain words."""

import re

from wahoo.engine.board import BASE, CENTER, HOME, hole_name
from wahoo.engine.dice import FACES
from wahoo.engine.errors import PositionError
from wahoo.engine.legality import obstacle, open_routes
from wahoo.engine.phrases import faces_in_words, listed, sentence
from wahoo.engine.routes import NO_DIE, Route
from wahoo.engine.state import Event, State

_MOVE = re.compile(r"(?:([1-9]|1[0-2]):)?(\w{1,3})-(\w{1,3})")
_OBSTACLES = {
    "spent": "a marble that took one die cannot take the other",
    "own": "a marble of the same color is in the way",
    "waiting": "a marble that has just reached a corner must wait for the next turn to ride",
    "safe": "the marble in the landing hole is safe there",
    "partner": "a partner's marble is in the landing hole",
}
_FRONT_MARBLE = "one marble blocks another, so the one in front must move"
_WASTES_A_DIE = "that would waste the other die, so this marble must take the total"
_CENTER_FROM = {
    "corner": "the center is entered only from the corner itself, with a 1",
    "start-or-corner": "the center is entered only from the corner itself or from the start",
    "total": "the center is entered only by the total of both dice",
}
_OFFER = "the dice are spent, and only a marble one hole past a corner may go to the center"


def why_illegal(state: State, text: str) -> str:
    """Why the move written as `text`, which is not among the legal ones, cannot be played."""
    if state.stage == "over":
        return "the game is over"
    if state.stage == "roll":
        return "the dice must be rolled first"
    if text == "stay":
        return "a move must be made when there is one, unless it would be backward"
    written = _MOVE.fullmatch(text)
    if not written:
        return "a move is written die:from-to, as in 6:B-0"
    try:
        source, target = map(state.board.hole_named, written.group(2, 3))
    except PositionError:
        return "this board has no such hole"

    die, color = int(written[1] or NO_DIE), state.color_moved_by(state.turn)
    if state.stage == "offer" and die:
        return _OFFER
    total = _total(state, state.dice)
    if state.stage == "move" and die not in (*state.dice, total):
        spends = faces_in_words(dict.fromkeys(state.dice))
        return f"the move must spend {spends}" + (f", or their total of {total}" if total else "")
    if source not in state.marbles[color]:
        return f"the color being moved has no marble on {hole_name(source)}"
    routes = _routes(state, source, die, total=die == total)
    for route in routes:
        if route.target == target:
            return _why_barred(state, color, route)
    if target == CENTER and _only_center_from_bars(state, source, die):
        return _CENTER_FROM[state.rules.center_from]
    if routes:
        targets = listed((hole_name(route.target) for route in routes), "or")
        return f"from {hole_name(source)} it leads to {targets}"
    return _why_no_route(state, source, die, total=die == total)


def why_marble_stays(state: State, hole: int) -> str | None:
    """Why the mover's marble in `hole` has no legal move just now, as a sentence, or None if it has one."""
    if any(route.source == hole and route.holes for route in state.routes):
        return None
    color = state.color_moved_by(state.turn)
    dice = (NO_DIE,) if state.stage == "offer" else state.dice
    reasons = _why_not(state, color, hole, dice)
    if len(distinct := set(reasons.values())) == 1:
        return sentence(distinct.pop())
    return " ".join(sentence(f"with the {pips}, {reason}") for pips, reason in reasons.items())


def why_stuck(state: State, stuck: Event) -> str:
    """Why a player had no move, as sentences. `state` is the one that followed."""
    color = state.color_moved_by(stuck.arm)
    own, last = state.marbles[color], state.board.home[-1]
    # Marbles that have come to rest deep in home are no news.
    movable = [hole for hole in own if hole not in HOME or not set(range(hole, last + 1)) <= set(own)]
    reasons: list[str] = []
    for hole in reversed(movable):
        spent = hole == stuck.hole
        reasons += [_OBSTACLES["spent"]] if spent else _why_not(state, color, hole, stuck.dice).values()
    return " ".join(map(sentence, dict.fromkeys(reasons)))


def _total(state: State, dice: tuple[int, ...]) -> int | None:
    return sum(dice) if state.route_map.totals and len(dice) == 2 else None


def _routes(state: State, hole: int, pips: int, total: bool) -> tuple[Route, ...]:
    return (state.route_map.totals if total else state.route_map.routes)[hole][pips]


def _why_not(state: State, color: int, hole: int, dice: tuple[int, ...]) -> dict[str, str]:
    """Why a marble cannot move with each die, and with the total where someone might think that it could."""
    tries = {str(die): (die, False) for die in dice}
    faces = {BASE: state.rules.start_on, CENTER: state.rules.center_exit_on}.get(hole)
    if (total := _total(state, dice)) and (faces is None or total in faces):
        tries["total"] = (total, True)
    return {
        name: _why_barred(state, color, routes[0])
        if (routes := _routes(state, hole, *attempt))
        else _why_no_route(state, hole, *attempt)
        for name, attempt in tries.items()
    }


def _why_barred(state: State, color: int, route: Route) -> str:
    if found := obstacle(state, color, route):
        return _OBSTACLES[found]
    return _WASTES_A_DIE if route in open_routes(state, color, route.die, route.total) else _FRONT_MARBLE


def _only_center_from_bars(state: State, source: int, pips: int) -> bool:
    """Whether the count into the center is right, for a move that has no route there."""
    route_map = state.route_map
    walks = (route for route in _routes(state, source, pips, pips > FACES[-1]) if route.kind == "forward")
    return any((source, *walk.holes)[-2] in route_map.ways_in for walk in walks)


def _why_no_route(state: State, hole: int, die: int, total: bool) -> str:
    rules = state.rules
    if die == NO_DIE:
        return _OFFER
    if hole in (BASE, CENTER):
        place, faces = ("base", rules.start_on) if hole == BASE else ("the center", rules.center_exit_on)
        if total:
            return f"the dice cannot be added to leave {place}"
        return f"it takes {faces_in_words(faces)} to leave {place}"
    if hole == state.board.home[-1]:
        return "it is as far into home as it can go"
    return "home takes an exact count, and that is too far"
