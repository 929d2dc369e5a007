"""Which routes the marbles on the board leave open."""

from typing import Literal

from wahoo.engine.routes import Route, RouteMap
from wahoo.engine.state import State

Obstacle = Literal["spent", "own", "waiting", "safe", "partner"]


def obstacle(state: State, color: int, route: Route) -> Obstacle | None:
    """What bars `color` from a route, the front-marble rule aside."""
    if route.source == state.spent:
        return "spent"
    if not route.blockers.isdisjoint(state.marbles[color]):
        return "own"
    if route.kind == "ride" and route.source in state.waiting:
        return "waiting"
    route_map = state.route_map
    if (route_map.safe or route_map.partner_blocks) and (occupant := state.occupant(color, route.target)):
        other, there = occupant
        if there in route_map.safe:
            return "safe"
        if route_map.partner_blocks and other in route_map.sides[color]:
            return "partner"
    return None


def open_routes(state: State, color: int, die: int, total: bool = False) -> list[Route]:
    """The moves of `color` with one die, or with a total, before `total-on-one` has its last word."""
    route_map = state.route_map
    own, routes_from = state.marbles[color], route_map.totals if total else route_map.routes
    only_own_can_bar = route_map.only_own_can_bar and not state.waiting
    routes, blocked, previous = [], False, None
    for hole in own:
        if hole != previous:  # the marbles in base count once
            for route in routes_from[hole][die]:
                if not route.blockers.isdisjoint(own):
                    blocked = True
                elif only_own_can_bar or not obstacle(state, color, route):
                    routes.append(route)
        previous = hole
    # A marble that overshoots home has no route to block, but then neither has the one in front of it.
    if blocked and len(routes) > 1 and route_map.rules.move_front_marble:
        return _front_routes(routes, own, route_map, die) or routes
    return routes


def _front_routes(routes: list[Route], own: tuple[int, ...], route_map: RouteMap, die: int) -> list[Route]:
    """The routes of the marbles that stand in another's way."""
    fronts = []
    for behind in own:
        for hole in route_map.ahead[behind][die]:
            if hole in own:
                fronts.append(hole)
                break
    return [route for route in routes if route.source in fronts]
