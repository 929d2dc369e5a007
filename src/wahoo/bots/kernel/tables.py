"""The engine's route table and positions, as the kernel's records."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from wahoo.bots.hole_facts import NOWHERE, hole_facts
from wahoo.bots.kernel import records
from wahoo.bots.kernel.records import ARMS, MARBLES, NO_ROUTE, NOBODY, STATE, TABLE, Array, Table, blank
from wahoo.bots.kernel.survey import fill_survey
from wahoo.engine.options import FACES
from wahoo.engine.position import Position, state_of
from wahoo.engine.routes import STAY, Route, route_map_of
from wahoo.engine.rules import Rules

_STAGES = {"roll": records.ROLL, "move": records.MOVE, "offer": records.OFFER, "over": records.OVER}


@lru_cache(maxsize=32)
def numbered_routes(rules: Rules) -> tuple[Route, ...]:
    """Every route, at the number by which the kernel knows it."""
    by_hole = route_map_of(rules).routes.values()
    return (STAY, STAY, *(route for by_die in by_hole for routes in by_die for route in routes))


@lru_cache(maxsize=32)
def table_of(rules: Rules) -> Array:
    """An array of one `TABLE`."""
    tables = blank(TABLE)
    table = tables[0]
    _fill_options(table, rules)
    _fill_routes(table, rules)
    _fill_guide(table["guide"], rules)
    fill_survey(table["survey"], rules)
    return tables


def possible_rolls(rules: Rules) -> dict[tuple[int, ...], float]:
    """Each roll, the lower die first, with its chance."""
    rolls = combinations_with_replacement(FACES, rules.dice)
    return {roll: len(set(roll)) / len(FACES) ** rules.dice for roll in rolls}


def states_of(positions: Sequence[Position]) -> Array:
    """Positions under one rule set. The kernel's `complete` fills in the fields that follow from these."""
    rows = []
    for position in positions:
        state = state_of(position)
        corners, finished = state.board.corners, [arm for side in state.places for arm in side]
        racing = [() if arm in finished else holes for arm, holes in enumerate(state.marbles)]
        rows.append(
            (
                [_padded(holes, MARBLES, NOWHERE) for holes in racing + [()] * (ARMS - len(racing))],
                state.turn,
                state.ordinary_turn,
                _STAGES[state.stage],
                bool(state.earned),
                _padded(state.dice, 2, 0),
                sum(1 << corners.index(corner) for corner in state.waiting),
                len(state.queue),
                _padded(state.queue, ARMS, 0),
                *(0, NOBODY, 0, 0),
            )
        )
    return np.array(rows, STATE)


def _padded(values: tuple[int, ...], length: int, filler: int) -> tuple[int, ...]:
    return values + (filler,) * (length - len(values))


def _fill_options(table: Table, rules: Rules) -> None:
    board, rolls = route_map_of(rules).board, possible_rolls(rules)
    table["arms"], table["dice"], table["roll_count"] = rules.arms, rules.dice, len(rolls)
    table["rolls"][: len(rolls), : rules.dice] = list(rolls)
    table["roll_chance"][: len(rolls)] = list(rolls.values())
    table["partner"][: rules.arms] = [board.opposite(a) if rules.partners else a for a in range(rules.arms)]
    table["again_on"][list(rules.again_on)] = True
    table["again_on_doubles"] = rules.again_on_doubles
    table["again_when_stuck"] = rules.again_when_stuck
    table["capturer_rolls"] = rules.capture_bonus == "capturer"
    table["victim_plays"] = rules.capture_bonus == "victim"
    table["offers_center"] = rules.center_entry == "end-of-turn"
    table["move_front_marble"] = rules.move_front_marble
    table["partner_blocks"] = rules.partners and rules.partner_landing == "blocked"
    table["has_obstacles"] = (
        table["partner_blocks"] or rules.safe_holes != "none" or rules.arrows == "next-turn"
    )
    if rules.arrows == "next-turn":
        table["waiting_bit"][list(board.corners)] = 1 << np.arange(rules.arms)


def _fill_routes(table: Table, rules: Rules) -> None:
    routes = numbered_routes(rules)
    table["source"][: len(routes)] = [route.source for route in routes]
    table["target"][: len(routes)] = [route.target for route in routes]
    table["die"][: len(routes)] = [route.die for route in routes]
    table["is_ride"][: len(routes)] = [route.kind == "ride" for route in routes]
    table["is_optional"][: len(routes)] = [route.kind in ("backward", "place") for route in routes]
    first, count, blockers, ahead = (
        table[name] for name in ("first_route", "route_count", "blockers", "ahead")
    )
    first[:], blockers[NO_ROUTE], ahead[:] = NO_ROUTE, True, NOWHERE
    for number in reversed(range(NO_ROUTE + 1, len(routes))):
        route = routes[number]
        first[route.source, route.die] = number
        count[route.source, route.die] += 1
        blockers[number, list(route.blockers)] = True
    for hole, by_die in route_map_of(rules).ahead.items():
        for die, holes in enumerate(by_die):
            ahead[hole, die, : len(holes)] = holes


def _fill_guide(record: Array, rules: Rules) -> None:
    guide, arms = hole_facts(rules), rules.arms
    for name in ("to_go", "reach", "safe", "capture_bonus"):
        record[name] = getattr(guide, name)
    record["recount"], record["side"] = NOWHERE, range(ARMS)
    record["recount"][:arms, :arms], record["side"][:arms] = guide.recount, guide.side
