"""The value network: each side's chance of finishing next.

One layer, the same for every player, reads that player's features. A second scores each side from its
players' units and the mean of everybody's. The chances are the softmax of the scores. So the same
weights serve two to six players, with or without partners.
"""

import numpy as np

from wahoo.bots.kernel.features import describe
from wahoo.bots.kernel.jit import compiled, inlined
from wahoo.bots.kernel.multiply import add_rows, multiply
from wahoo.bots.kernel.records import (
    ARMS,
    MARBLES,
    MEMO_SIZE,
    OVER,
    PLAYER_UNITS,
    SIDE_UNITS,
    Array,
    Network,
    State,
    Table,
    Work,
)
from wahoo.bots.kernel.turn import in_play

f32, u64 = np.float32, np.uint64


@compiled
def evaluate(table: Table, network: Network, work: Work, state: State, chances: Array) -> None:
    """Fills `chances` for a state at stage ROLL or OVER."""
    if state.stage == OVER:
        for side in range(ARMS):
            chances[side] = side == table.guide.side[state.turn]
        return
    key = key_of(table, state)
    slot = key % u64(MEMO_SIZE)
    if work.memo_keys[slot] != key:  # many rolls and orders of moves end alike
        work.memo_keys[slot] = key
        describe(table, work, state)
        _run_network(table, network, work, state, work.memo_chances[slot])
    copy_chances(work.memo_chances[slot], chances)


@inlined
def key_of(table: Table, state: State) -> np.uint64:
    """A hash of a state at stage ROLL."""
    turn = state.turn + 8 * state.ordinary_turn + 64 * state.waiting
    for place in range(state.queued):
        turn = 8 * turn + state.queue[place] + 1 + (1 << 32)
    key = u64(turn) * (table.survey.keys[ARMS, 0] | u64(1))
    for arm in range(table.arms):
        for slot in range(MARBLES):
            key += table.survey.keys[arm, state.marbles[arm, slot]]
    return key


@inlined
def copy_chances(source: Array, target: Array) -> None:
    for side in range(ARMS):
        target[side] = source[side]


@inlined
def _run_network(table: Table, network: Network, work: Work, state: State, chances: Array) -> None:
    players = 0
    for unit in range(PLAYER_UNITS):
        work.field_units[unit] = 0
    for arm in range(table.arms):
        if in_play(state, arm):
            _player_layer(network, work, arm)
            players += 1
    multiply(work.field_units, network.field, work.field_sums)

    highest, total = f32(-np.inf), f32(0)
    for side in range(ARMS):
        chances[side] = -np.inf
        if in_play(state, side) and table.guide.side[side] == side:
            chances[side] = _side_score(network, work, side, table.partner[side], f32(1 / players))
            highest = max(highest, chances[side])
    for side in range(ARMS):
        chances[side] = np.exp(chances[side] - highest) if chances[side] > -np.inf else f32(0)
        total += chances[side]
    for side in range(ARMS):
        chances[side] /= total


@inlined
def _player_layer(network: Network, work: Work, arm: int) -> None:
    units = work.units[arm]
    multiply(work.measures[arm], network.measures, units)
    add_rows(work.facts[arm], network.facts, units)
    for unit in range(PLAYER_UNITS):
        units[unit] = max(units[unit], f32(0))
    for unit in range(PLAYER_UNITS):
        work.field_units[unit] += units[unit]


@inlined
def _side_score(network: Network, work: Work, arm: int, partner: int, share: np.float32) -> np.float32:
    if partner != arm:
        for unit in range(PLAYER_UNITS):
            work.units[arm, unit] = (work.units[arm, unit] + work.units[partner, unit]) * f32(0.5)
    multiply(work.units[arm], network.side, work.side_sums)
    score = f32(0)
    for unit in range(SIDE_UNITS):
        total = work.side_sums[unit] + share * work.field_sums[unit] + network.bias[unit]
        score += max(total, f32(0)) * network.score[unit]
    return score
