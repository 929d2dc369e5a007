"""The value network, as `Weights` describes it: each side's chance of finishing next."""

import numpy as np

from wahoo.bots.hole_facts import ARMS, MARBLES
from wahoo.bots.kernel.jit import compiled, inlined, shared_inlined
from wahoo.bots.kernel.marbles import in_play
from wahoo.bots.kernel.multiply import add_rows, multiply
from wahoo.bots.kernel.records import (
    MEMO_SIZE,
    OVER,
    PLAYER_UNITS,
    SIDE_UNITS,
    Array,
    Network,
    RuleSet,
    State,
    Work,
)
from wahoo.bots.network import features
from wahoo.bots.network.inputs import MEASURES

f32, u64 = np.float32, np.uint64

shared_inlined(
    features.describe,
    features.describe_order,
    features.describe_own_marbles,
    features.describe_next_die,
    features.describe_streak,
    features.favor_of,
    features.describe_leads,
    features.describe_contact,
    features.in_play,
    features.add_three,
    features.chance_of,
)


@compiled
def describe(rules: RuleSet, work: Work, state: State) -> None:
    """Fills `work.described`, for a state at stage ROLL."""
    for arm in range(rules.arms):
        for measure in range(MEASURES):
            work.described.measures[arm, measure] = 0
    features.describe(rules.holes, rules.survey, state, work.described)


@compiled
def evaluate(rules: RuleSet, network: Network, work: Work, state: State, chances: Array) -> None:
    """Fills `chances` for a state at stage ROLL or OVER."""
    if state.stage == OVER:
        for side in range(ARMS):
            chances[side] = side == rules.holes.side[state.turn]
        return
    key = key_of(rules, state)
    slot = key % u64(MEMO_SIZE)
    if work.memo_keys[slot] != key:  # many rolls and orders of moves end alike
        work.memo_keys[slot] = key
        describe(rules, work, state)
        _run_network(rules, network, work, state, work.memo_chances[slot])
    copy_chances(work.memo_chances[slot], chances)


@inlined
def key_of(rules: RuleSet, state: State) -> np.uint64:
    """A hash of a state at stage ROLL."""
    turn = state.turn + 8 * state.ordinary_turn + 64 * state.waiting
    key = u64(state.streak + 4 * state.last_moved) * rules.keys[ARMS, 1]
    for place in range(state.queued):
        turn = 8 * turn + state.queue[place] + 1 + (1 << 32)
    key += u64(turn) * (rules.keys[ARMS, 0] | u64(1))
    for arm in range(rules.arms):
        for slot in range(MARBLES):
            key += rules.keys[arm, state.marbles[arm, slot]]
    return key


@inlined
def copy_chances(source: Array, target: Array) -> None:
    for side in range(ARMS):
        target[side] = source[side]


@inlined
def _run_network(rules: RuleSet, network: Network, work: Work, state: State, chances: Array) -> None:
    players = 0
    for unit in range(PLAYER_UNITS):
        work.field_units[unit] = 0
    for arm in range(rules.arms):
        if in_play(state, arm):
            _player_layer(network, work, arm)
            players += 1
    multiply(work.field_units, network.field, work.field_sums)

    highest, total = f32(-np.inf), f32(0)
    for side in range(ARMS):
        chances[side] = -np.inf
        if in_play(state, side) and rules.holes.side[side] == side:
            chances[side] = _side_score(rules, network, work, side, f32(1 / players))
            highest = max(highest, chances[side])
    for side in range(ARMS):
        chances[side] = np.exp(chances[side] - highest) if chances[side] > -np.inf else f32(0)
        total += chances[side]
    for side in range(ARMS):
        chances[side] /= total


@inlined
def _player_layer(network: Network, work: Work, arm: int) -> None:
    units = work.units[arm]
    for measure in range(MEASURES):
        work.measures[measure] = work.described.measures[arm, measure]
    multiply(work.measures, network.measures, units)
    add_rows(work.described.facts[arm], network.facts, units)
    for unit in range(PLAYER_UNITS):
        units[unit] = max(units[unit], f32(0))
    for unit in range(PLAYER_UNITS):
        work.field_units[unit] += units[unit]


@inlined
def _side_score(rules: RuleSet, network: Network, work: Work, arm: int, share: np.float32) -> np.float32:
    if rules.survey.side_size > 1:
        partner = rules.survey.partner[arm]
        while partner != arm:
            for unit in range(PLAYER_UNITS):
                work.units[arm, unit] += work.units[partner, unit]
            partner = rules.survey.partner[partner]
        for unit in range(PLAYER_UNITS):
            work.units[arm, unit] *= f32(1 / rules.survey.side_size)
    multiply(work.units[arm], network.side, work.side_sums)
    score = f32(0)
    for unit in range(SIDE_UNITS):
        total = work.side_sums[unit] + share * work.field_sums[unit] + network.bias[unit]
        score += max(total, f32(0)) * network.score[unit]
    return score
