"""Why a move is not legal, and why a marble cannot move, in plain words."""

import re

from wahoo.engine.board import BASE, CENTER, HOME, hole_name
from wahoo.engine.errors import PositionError
from wahoo.engine.legality import obstacle
from wahoo.engine.phrases import faces_in_words, listed, sentence
from wahoo.engine.routes import NO_DIE, Route
from wahoo.engine.state import State

_MOVE = re.compile(r"(?:([1-6]):)?(\w{1,2})-(\w{1,2})")
_OBSTACLES = {
    "own": "a marble of the same color is in the way",
    "waiting": "a marble that has just reached a corner must wait for the next turn to ride",
    "safe": "the marble in the landing hole is safe there",
    "partner": "a partner's marble is in the landing hole",
}
_FRONT_MARBLE = "one marble blocks another, so the one in front must move"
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
    if state.stage == "move" and die not in state.dice:
        return f"the move must spend {faces_in_words(dict.fromkeys(state.dice))}"
    if source not in state.marbles[color]:
        return f"the color being moved has no marble on {hole_name(source)}"
    routes = state.route_map.routes[source][die]
    for route in routes:
        if route.target == target:
            return _why_barred(state, color, route)
    if routes:
        targets = listed((hole_name(route.target) for route in routes), "or")
        return f"from {hole_name(source)} it leads to {targets}"
    return _why_no_route(state, source, die)


def why_marble_stays(state: State, hole: int) -> str | None:
    """Why the mover's marble in `hole` has no legal move just now, as a sentence, or None if it has one."""
    if any(route.source == hole and route.holes for route in state.routes):
        return None
    color = state.color_moved_by(state.turn)
    dice = (NO_DIE,) if state.stage == "offer" else state.dice
    reasons = {die: _why_not_with(state, color, hole, die) for die in dice}
    if len(distinct := set(reasons.values())) == 1:
        return sentence(distinct.pop())
    return " ".join(sentence(f"with the {die}, {reason}") for die, reason in reasons.items())


def why_stuck(state: State, arm: int, dice: tuple[int, ...]) -> str:
    """Why `arm` had no move with `dice`, as sentences. `state` is the one that followed."""
    color = state.color_moved_by(arm)
    own = state.marbles[color]
    # Marbles that have come to rest deep in home are no news.
    movable = [
        hole for hole in own if hole not in HOME or not set(range(hole, state.board.home[-1] + 1)) <= set(own)
    ]
    reasons = (_why_not_with(state, color, hole, die) for hole in reversed(movable) for die in dice)
    return " ".join(map(sentence, dict.fromkeys(reasons)))


def _why_not_with(state: State, color: int, hole: int, die: int) -> str:
    routes = state.route_map.routes[hole][die]
    return _why_barred(state, color, routes[0]) if routes else _why_no_route(state, hole, die)


def _why_barred(state: State, color: int, route: Route) -> str:
    found = obstacle(state, color, route)
    return _OBSTACLES[found] if found else _FRONT_MARBLE


def _why_no_route(state: State, hole: int, die: int) -> str:
    rules = state.rules
    if die == NO_DIE:
        return _OFFER
    if hole == BASE:
        return f"it takes {faces_in_words(rules.start_on)} to leave base"
    if hole == CENTER:
        return f"it takes {faces_in_words(rules.center_exit_on)} to leave the center"
    if hole == state.board.home[-1]:
        return "it is as far into home as it can go"
    return "home takes an exact count, and that is too far"
