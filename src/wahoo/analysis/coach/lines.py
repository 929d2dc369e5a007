"""Ways to play the rest of a roll, and distances on the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from wahoo.analysis.coach.danger import Marble, attackers
from wahoo.engine.board import BASE, CENTER, HOME
from wahoo.engine.dice import FACES
from wahoo.engine.routes import STAY, Route, RouteMap
from wahoo.engine.state import State
from wahoo.engine.turn import after_move


@dataclass(frozen=True)
class Line:
    """A move, and those that follow it before anyone rolls again."""

    start: State
    routes: tuple[Route, ...]

    @cached_property
    def states(self) -> list[State]:
        """Before each move, and after the last."""
        states = [self.start]
        for route in self.routes:
            states.append(after_move(states[-1], route))
        return states

    @property
    def end(self) -> State:
        return self.states[-1]

    @property
    def moves(self) -> list[tuple[State, Route]]:
        return list(zip(self.states, self.routes, strict=False))

    @cached_property
    def moved(self) -> list[Marble]:
        """Where the marbles that it moves end up, in the order in which they first move."""
        marbles: list[Marble] = []
        for state, route in self.moves:
            color = state.color_moved_by(state.turn)
            if (color, route.source) in marbles:
                marbles[marbles.index((color, route.source))] = color, route.target
            elif route is not STAY:
                marbles.append((color, route.target))
        return marbles

    @cached_property
    def threats(self) -> set[int]:
        """Who could then capture a marble that it has moved."""
        return {arm for marble in self.moved if marble[1] not in HOME for arm in attackers(self.end, *marble)}


def lines_from(state: State, route: Route) -> Iterator[Line]:
    """Every way to play the roll that begins with this move."""
    after = after_move(state, route)
    if not after.routes:
        yield Line(state, (route,))
    for sequel in after.routes:
        for rest in lines_from(after, sequel):
            yield Line(state, (route, *rest.routes))


def opponent_at(state: State, route: Route) -> int | None:
    """The opponent whom a move captures."""
    occupant = state.occupant(state.color_moved_by(state.turn), route.target)
    return occupant[0] if occupant and occupant[0] not in state.side(state.turn) else None


def holes_to_home(route_map: RouteMap, hole: int) -> int:
    """From outside base. The center counts as one step short of its best exit."""
    if hole == CENTER:
        exits = (route.target for routes in route_map.routes[CENTER] for route in routes)
        return 1 + min(holes_to_home(route_map, corner) for corner in exits)
    return HOME[0] - hole if hole in HOME else route_map.board.steps_to_home(hole)


def holes_gained(route_map: RouteMap, route: Route) -> int:
    if route.source == BASE:
        return 0
    return holes_to_home(route_map, route.source) - holes_to_home(route_map, route.target)


def is_shortcut(route_map: RouteMap, route: Route) -> bool:
    return holes_gained(route_map, route) > max(route.die, 1)


def is_arrow(route_map: RouteMap, hole: int) -> bool:
    """Whether some die rides from here to nearer home than it would walk."""
    routes = (route for die in FACES for route in route_map.routes[hole][die])
    return any(route.kind == "ride" and is_shortcut(route_map, route) for route in routes)
