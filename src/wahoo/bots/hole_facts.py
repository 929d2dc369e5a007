"""What the route map says about each hole, before any marble is on the board."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wahoo.engine.board import BASE, CENTER, HOME, on_track
from wahoo.engine.dice import FACES
from wahoo.engine.options import MOST_ARMS, MOST_MARBLES
from wahoo.engine.routes import NO_DIE, RouteMap, route_map_of
from wahoo.engine.rules import Rules

ARMS, MARBLES = MOST_ARMS, MOST_MARBLES

# Stands for a hole that another color cannot reach, or a marble that is not in the game.
NOWHERE = HOME[-1] + 1
# Lists by hole are indexed by the engine's own numbers, so BASE (-1) is their last entry.
HOLES = NOWHERE + 2

_IDLE_DIE = 0.45  # the cost of a die that a marble cannot use: another marble can, about half of the time
_STEP_IN_HOME = 0.4


class HoleFacts(NamedTuple):
    to_go: list[float]  # [hole] dice that a marble needs to get home
    reach: list[list[float]]  # [source][hole] the chance that one roll offers a landing there
    recount: list[list[list[int]]]  # [arm][other][hole] a hole of `arm`, as `other` counts it
    safe: list[bool]  # [hole]
    side: list[int]  # [arm] the lowest arm of its side
    capture_bonus: float  # in dice, for the capturer


@lru_cache(maxsize=128)
def hole_facts(rules: Rules) -> HoleFacts:
    route_map = route_map_of(rules)
    board, arms = route_map.board, range(rules.arms)
    reach = [[0.0] * HOLES for _ in range(HOLES)]
    rolls = list(product(FACES, repeat=rules.dice))
    for source, by_die in route_map.routes.items():
        landings = Counter[int]()
        for dice in rolls:
            totals = route_map.totals[source][sum(dice)] if route_map.totals else ()
            landings.update(
                {route.target for routes in (totals, *map(by_die.__getitem__, dice)) for route in routes}
            )
        for target, count in landings.items():
            reach[source][target] = count / len(rolls)
    shared = [hole < board.track or hole == CENTER for hole in range(HOLES)]
    return HoleFacts(
        to_go=dice_to_home(route_map, _IDLE_DIE),
        reach=reach,
        recount=[
            [[board.recount(h, arm, other) if shared[h] else NOWHERE for h in range(HOLES)] for other in arms]
            for arm in arms
        ],
        safe=[hole in route_map.safe for hole in range(HOLES)],
        side=[side[0] for side in route_map.sides],
        capture_bonus={"none": 0.0, "capturer": 1.0, "victim": -0.5}[rules.capture_bonus] * rules.dice,
    )


def dice_to_home(route_map: RouteMap, idle_die: float) -> list[float]:
    """For each hole, the mean cost of bringing a lone marble home: 1 a die played, `idle_die` a die not."""
    cost = [0.0] * HOLES
    for hole in route_map.board.home:
        cost[hole] = _STEP_IN_HOME * (route_map.board.home[-1] - hole)
    nearest_first = [*filter(on_track, reversed(route_map.board.holes)), CENTER, BASE]
    shortcuts = {hole: shortcuts_by_total(route_map, hole) for hole in nearest_first}
    change = 1.0
    while change > 1e-4:
        change = 0.0
        for hole in nearest_first:
            by_die = route_map.routes[hole]
            played = {
                die: 1 + min(cost[route.target] for route in by_die[die]) for die in FACES if by_die[die]
            }
            mean = (sum(played.values()) + idle_die * (len(FACES) - len(played))) / len(played)
            for die, targets in shortcuts[hole]:
                saved = played.get(die, idle_die + mean) - 2 - min(cost[target] for target in targets)
                mean -= max(saved, 0) / len(FACES) ** 2
            best = min([mean, *(cost[route.target] for route in by_die[NO_DIE])])
            change, cost[hole] = max(change, abs(best - cost[hole])), best
    return cost


def shortcuts_by_total(route_map: RouteMap, hole: int) -> list[tuple[int, set[int]]]:
    """For each roll whose total rides or enters the center: its first die, and where the total can land."""
    by_roll = (
        (first, {route.target for route in route_map.totals[hole][first + second] if route.kind != "forward"})
        for first, second in product(FACES, repeat=2)
    )
    return [(die, targets) for die, targets in by_roll if targets] if route_map.totals else []
