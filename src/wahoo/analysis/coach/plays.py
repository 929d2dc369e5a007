"""A way to play the rest of a roll, and distances on the board."""

from dataclasses import dataclass
from functools import cached_property

from wahoo.analysis.coach.danger import Marble, attackers
from wahoo.engine.board import BASE, CENTER, HOME
from wahoo.engine.dice import FACES
from wahoo.engine.routes import STAY, Route, RouteMap
from wahoo.engine.state import State
from wahoo.engine.turn import after_move


@dataclass(frozen=True)
class Play:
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

    @property
    def taken(self) -> list[Marble]:
        """Where the marbles that it moves begin, in the order in which they first move."""
        return [first for first, _ in self._journeys]

    @property
    def moved(self) -> list[Marble]:
        """Where they end up."""
        return [last for _, last in self._journeys]

    @cached_property
    def _journeys(self) -> list[list[Marble]]:
        journeys: list[list[Marble]] = []
        for state, route in self.moves:
            color = state.color_moved_by(state.turn)
            if journey := next((each for each in journeys if each[1] == (color, route.source)), None):
                journey[1] = color, route.target
            elif route is not STAY:
                journeys.append([(color, route.source), (color, route.target)])
        return journeys

    def partner_sent_back(self, number: int) -> int | None:
        """By that one of its moves."""
        state, route = self.moves[number]
        occupant = route.holes and state.occupant(state.color_moved_by(state.turn), route.target)
        return occupant[0] if occupant and opponent_at(state, route) is None else None

    @cached_property
    def threats(self) -> set[int]:
        """Who could then capture a marble that it has moved."""
        return {arm for marble in self.moved if marble[1] not in HOME for arm in attackers(self.end, *marble)}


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
