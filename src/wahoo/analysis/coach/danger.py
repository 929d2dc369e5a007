"""Which marbles can be captured on the next roll. The engine plays out every roll, so the answer is exact."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from wahoo.engine.board import CENTER
from wahoo.engine.options import FACES
from wahoo.engine.routes import RouteMap
from wahoo.engine.state import State, about_to_roll
from wahoo.engine.turn import after_move, after_roll

Marble = tuple[int, int]  # a color, and a hole as that color counts it


def attackers(state: State, color: int, hole: int) -> list[int]:
    """The opponents who could capture a marble with their next roll, if nothing else moved first."""
    return [arm for arm in _racing(state) if (color, hole) in targets(state, arm)]


def in_danger(state: State) -> dict[Marble, list[int]]:
    """Every marble that has `attackers`."""
    found: dict[Marble, list[int]] = {}
    for arm in _racing(state):
        for marble in targets(state, arm):
            found.setdefault(marble, []).append(arm)
    return dict(sorted(found.items()))


def targets(state: State, arm: int) -> frozenset[Marble]:
    """The opponents' marbles that some next roll would let `arm` capture."""
    waiting = state.waiting if state.turn == arm and state.stage == "roll" else ()
    return _targets(state.route_map, state.marbles, arm, waiting)


def _racing(state: State) -> list[int]:
    return sorted(arm for side in state.sides() if side not in state.places for arm in side)


@lru_cache(maxsize=512)
def _targets(
    route_map: RouteMap, marbles: tuple[tuple[int, ...], ...], arm: int, waiting: tuple[int, ...]
) -> frozenset[Marble]:
    state = about_to_roll(route_map, marbles, arm, waiting)
    rolls = combinations_with_replacement(FACES, route_map.rules.dice)
    captured = {marble for dice in rolls for marble in _captures(after_roll(state, dice))}
    return frozenset(marble for marble in captured if marble[0] not in state.side(arm))


def _captures(state: State) -> Iterator[Marble]:
    """What any way of playing the rest of a roll captures, the choice of the center after it included."""
    color = state.color_moved_by(state.turn)
    goes_on = len(state.dice) > 1 or (state.dice and state.occupant(color, CENTER))
    for route in state.routes:
        if victim := state.occupant(color, route.target):
            yield victim
        if goes_on:
            yield from _captures(after_move(state, route))
