"""Rules, positions and weights, as the kernel's records."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from wahoo.bots.hole_facts import ARMS, MARBLES, NOWHERE, hole_facts
from wahoo.bots.kernel import records
from wahoo.bots.kernel.records import (
    KINDS,
    NETWORK,
    NOBODY,
    RULE_SET,
    STATE,
    TOTALS,
    WORK,
    Array,
    RuleSet,
    blank,
)
from wahoo.bots.network.inputs import MEASURE_NAMES, MEASURES, ROWS, inputs_by_fact
from wahoo.bots.network.race import hole_or_nowhere, possible_rolls, race_of
from wahoo.bots.network.survey import survey_of
from wahoo.bots.network.weights import Weights, weights_for
from wahoo.engine.position import Position, state_of
from wahoo.engine.routes import STAY, Route, route_map_of
from wahoo.engine.rules import Rules

_STAGES = {"roll": records.ROLL, "move": records.MOVE, "offer": records.OFFER, "over": records.OVER}


def context_for(rules: Rules) -> tuple[Array, Array, Array]:
    """The first three arguments of each of the kernel's entries."""
    return rule_set_of(rules), _network_for(rules), blank(WORK)


@lru_cache(maxsize=32)
def numbered_routes(rules: Rules) -> tuple[Route, ...]:
    """Every route, at the number by which the kernel knows it."""
    route_map = route_map_of(rules)
    by_hole = (*route_map.routes.values(), *route_map.totals.values())
    return (STAY, *(route for by_die in by_hole for routes in by_die for route in routes))


@lru_cache(maxsize=32)
def rule_set_of(rules: Rules) -> Array:
    """An array of one `RULE_SET`."""
    rule_sets = blank(RULE_SET)
    record = rule_sets[0]
    _fill_options(record, rules)
    _fill_routes(record, rules)
    record["keys"] = np.random.default_rng(0).integers(2**64, size=record["keys"].shape, dtype=np.uint64)
    record["holes"]["recount"], record["holes"]["side"] = NOWHERE, range(ARMS)
    _fill(record["holes"], hole_facts(rules)._asdict())
    _fill(record["survey"], survey_of(rules)._asdict())
    return rule_sets


def states_of(positions: Sequence[Position]) -> Array:
    """Positions under one rule set. The kernel's `complete` fills in the fields that follow from these."""
    rows = []
    for state in map(state_of, positions):
        race = race_of(state)
        rows.append(
            (
                list(_padded(race.marbles, ARMS, (NOWHERE,) * MARBLES)),
                race.turn,
                race.ordinary_turn,
                _STAGES[state.stage],
                bool(state.earned),
                _padded(state.dice, 2, 0),
                race.waiting,
                race.queued,
                _padded(race.queue, ARMS, 0),
                race.streak,
                race.last_moved,
                hole_or_nowhere(state.spent),
                *(0, NOBODY, 0, 0, 0),
            )
        )
    return np.array(rows, STATE)


def basis_of(rules: Rules, inputs: Sequence[str]) -> Array:
    """[fact, input]: the sum of these inputs that each fact stands for."""
    basis, columns = np.zeros((ROWS, len(inputs)), np.float32), {name: at for at, name in enumerate(inputs)}
    for row, values in enumerate(inputs_by_fact(rules)):
        for name in values.keys() & columns.keys():
            basis[row, columns[name]] = values[name]
    return basis


def matrices_of(weights: Weights, inputs: Sequence[str]) -> dict[str, Array]:
    """The layers, with a row of the first for each of `inputs`."""
    unknown = (0.0,) * len(weights.side)
    layers = weights._asdict() | {
        "player": [weights.player.get(name, unknown) for name in inputs],
        "bias": [weights.bias],
        "score": [[weight] for weight in weights.score],
    }
    return {layer: np.array(rows, np.float32) for layer, rows in layers.items()}


def fitted(layers: Mapping[str, Array], basis: Array) -> Array:
    """An array of one `NETWORK`. The first layer has rows for the measures, then for those of `basis`."""
    networks, first = blank(NETWORK), layers["player"]
    _fill(networks[0], {"measures": first[:MEASURES], "facts": basis @ first[MEASURES:]})
    _fill(networks[0], {"side": layers["side"], "field": layers["field"]})
    _fill(networks[0], {"bias": layers["bias"].ravel(), "score": layers["score"].ravel()})
    return networks


@lru_cache(maxsize=32)
def _network_for(rules: Rules) -> Array:
    weights = weights_for(rules)
    general = [name for name in weights.player if name not in MEASURE_NAMES]
    return fitted(matrices_of(weights, [*MEASURE_NAMES, *general]), basis_of(rules, general))


def _padded(values: Sequence[object], length: int, filler: object) -> tuple[object, ...]:
    return (*values, *(filler,) * (length - len(values)))


def _fill(record: Array, fields: Mapping[str, Any]) -> None:
    """A value that is smaller than its field fills the beginning."""
    for name, value in fields.items():
        array = np.asarray(value)
        if array.ndim:
            record[name][tuple(map(slice, array.shape))] = array
        else:
            record[name] = value


def _fill_options(record: RuleSet, rules: Rules) -> None:
    rolls, route_map = possible_rolls(rules), route_map_of(rules)
    record["again_on"][list(rules.again_on)] = True
    remembers_moves = (
        rules.arrows == "next-turn" or route_map.total_on_one or route_map.three_in_a_row == "last-moved"
    )
    options = {
        "arms": rules.arms,
        "dice": rules.dice,
        "roll_count": len(rolls),
        "rolls": list(rolls),
        "roll_chance": list(rolls.values()),
        "again_on_doubles": rules.again_on_doubles,
        "again_when_stuck": rules.again_when_stuck,
        "capturer_rolls": rules.capture_bonus == "capturer",
        "victim_plays": rules.capture_bonus == "victim",
        "offers_center": rules.center_entry == "end-of-turn",
        "move_front_marble": rules.move_front_marble,
        "partner_blocks": route_map.partner_blocks,
        "has_obstacles": route_map.partner_blocks or bool(route_map.safe) or remembers_moves,
        "has_optional_moves": rules.backward_four or rules.center_entry == "end-of-turn",
        "plays_totals": bool(route_map.totals),
        "total_on_one": route_map.total_on_one,
        "counts_streak": route_map.three_in_a_row != "none",
        "loses_last_moved": route_map.three_in_a_row == "last-moved",
        "remembers_moves": remembers_moves,
    }
    _fill(record, options)


def _fill_routes(record: RuleSet, rules: Rules) -> None:
    routes, route_map = numbered_routes(rules), route_map_of(rules)
    by_route = {
        "source": [route.source for route in routes],
        "target": [route.target for route in routes],
        "die": [route.die for route in routes],
        "kind": [KINDS.index(route.kind) for route in routes],
        "is_total": [route.total for route in routes],
    }
    _fill(record, by_route)
    record["blockers"][: len(routes)] = [_bits(route.blockers) for route in routes]
    record["hole_bits"][:NOWHERE] = [_bits([hole]) for hole in range(NOWHERE)]
    first, count, ahead = record["first_route"], record["route_count"], record["ahead"]
    for number, route in reversed(list(enumerate(routes))[1:]):
        first[route.source, route.die + TOTALS * route.total] = number
        count[route.source, route.die + TOTALS * route.total] += 1
    ahead[:] = NOWHERE
    for hole, by_pips in route_map.ahead.items():
        for pips, holes in enumerate(by_pips):
            ahead[hole, pips, : len(holes)] = holes
    track = route_map.board.lead_first(route_map.board.holes)
    record["lead"][track] = range(len(track), 0, -1)


def _bits(holes: Iterable[int]) -> Array:
    return np.array(divmod(sum(1 << hole for hole in holes), 2**64), np.uint64)
