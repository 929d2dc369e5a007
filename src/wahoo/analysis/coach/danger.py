"""Which marbles the next roll could send back. The engine plays out every roll, so the answer is exact."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from wahoo.engine.board import CENTER
from wahoo.engine.dice import FACES
from wahoo.engine.position import Position, state_of
from wahoo.engine.routes import Route
from wahoo.engine.state import State, about_to_roll
from wahoo.engine.turn import after_move, after_roll

Marble = tuple[int, int]  # a color, and a hole as that color counts it


class Shot(NamedTuple):
    """Some roll lets the marble in `source` capture `victim`, perhaps only by going `backward`."""

    victim: Marble
    source: int
    backward: bool


def attackers(state: State, color: int, hole: int) -> list[int]:
    """The opponents who could capture a marble with their next roll, if nothing else moved first."""
    rivals = (arm for arm in _racing(state) if arm not in state.side(color))
    return [arm for arm in rivals if (color, hole) in targets(state, arm)]


def in_danger(state: State) -> dict[Marble, list[int]]:
    """Every marble that has `attackers`."""
    found: dict[Marble, list[int]] = {}
    for arm in _racing(state):
        for marble in targets(state, arm):
            found.setdefault(marble, []).append(arm)
    return dict(sorted(found.items()))


def at_stake(state: State) -> Marble | None:
    """The marble that goes back to base if the roll now due makes three in a row."""
    if state.stage != "roll" or not state.streak:
        return None
    for dice in _rolls(state):
        for event in after_roll(state, dice).events:
            if event.kind == "penalty" and event.hole is not None:
                return event.arm, event.hole
    return None


def targets(state: State, arm: int) -> set[Marble]:
    return {shot.victim for shot in shots(state, arm)}


def shots(state: State, arm: int) -> frozenset[Shot]:
    """All the ways in which the next roll of `arm` could capture an opponent."""
    is_due = state.turn == arm and state.stage == "roll" and (state.waiting or state.streak)
    return _shots(Position(state if is_due else about_to_roll(state.route_map, state.marbles, arm)))


def _racing(state: State) -> list[int]:
    return sorted(arm for side in state.racing() for arm in side)


def _rolls(state: State) -> Iterator[tuple[int, ...]]:
    return combinations_with_replacement(FACES, state.rules.dice)


@lru_cache(maxsize=512)
def _shots(position: Position) -> frozenset[Shot]:
    state = state_of(position)
    found = (shot for dice in _rolls(state) for shot in _captures(after_roll(state, dice), ()))
    return frozenset(shot for shot in found if shot.victim[0] not in state.side(state.turn))


def _captures(state: State, earlier: tuple[Route, ...]) -> Iterator[Shot]:
    """What any way of playing the rest of a roll captures, the choice of the center after it included."""
    color = state.color_moved_by(state.turn)
    goes_on = len(state.dice) > 1 or (state.dice and state.occupant(color, CENTER))
    for route in state.routes:
        if route.holes and (victim := state.occupant(color, route.target)):
            source, backward = route.source, route.kind == "backward"
            for before in reversed(earlier):
                if before.target == source:
                    source, backward = before.source, backward or before.kind == "backward"
            yield Shot(victim, source, backward)
        if goes_on:
            yield from _captures(after_move(state, route), (*earlier, route))
