"""Which routes the marbles on the board leave open."""

from typing import Literal

from wahoo.engine.routes import Route
from wahoo.engine.state import State

Obstacle = Literal["own", "waiting", "safe", "partner"]


def obstacle(state: State, color: int, route: Route) -> Obstacle | None:
    """What bars `color` from a route, the front-marble rule aside."""
    if not route.blockers.isdisjoint(state.marbles[color]):
        return "own"
    if route.kind == "ride" and route.source in state.waiting:
        return "waiting"
    table = state.table
    partner_blocks = table.rules.partners and table.rules.partner_landing == "blocked"
    if (table.safe or partner_blocks) and (occupant := state.occupant(color, route.target)):
        other, there = occupant
        if there in table.safe:
            return "safe"
        if partner_blocks and other == table.board.opposite(color):
            return "partner"
    return None


def open_routes(state: State, color: int, die: int) -> list[Route]:
    """The legal moves of `color` with one die."""
    own, table = state.marbles[color], state.table
    routes = [
        route
        for hole in dict.fromkeys(own)
        for route in table.routes[hole][die]
        if not obstacle(state, color, route)
    ]
    if table.rules.move_front_marble and len(routes) > 1:
        fronts = {next((hole for hole in table.ahead[behind][die] if hole in own), None) for behind in own}
        return [route for route in routes if route.source in fronts] or routes
    return routes
