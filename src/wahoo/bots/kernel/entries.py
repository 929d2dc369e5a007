"""The compiled functions that Python calls. Importing this compiles them, or loads them from the cache.

They keep nothing between calls, so threads may share rule sets and networks. Each needs its own `work`.
"""

import numba

from wahoo.bots.kernel.jit import entry
from wahoo.bots.kernel.layers import copy_chances
from wahoo.bots.kernel.match import choose, play_match
from wahoo.bots.kernel.records import MATCH, NETWORK, RULE_SET, STATE, WORK, Array
from wahoo.bots.kernel.search import average_roll, settle
from wahoo.bots.kernel.turn import complete

# Records are passed in arrays of one: Numba works out the type of a lone record anew at every call.
_CONTEXT = tuple(numba.from_dtype(record)[::1] for record in (RULE_SET, NETWORK, WORK))
_STATES, _MATCHES = numba.from_dtype(STATE)[::1], numba.from_dtype(MATCH)[::1]


@entry(*_CONTEXT, _STATES, numba.boolean, numba.float32[:, :, ::1])
def fill_chances(
    rule_sets: Array, networks: Array, works: Array, states: Array, each_roll: bool, chances: Array
) -> None:
    """Fills `chances[state, 0]` for the best play of what is left of the roll.

    With `each_roll`, and states at stage ROLL, it fills `chances[state, roll]` instead.
    """
    rules, network, work = rule_sets[0], networks[0], works[0]
    for index in range(len(states)):
        complete(rules, states[index])
        if each_roll:
            average_roll(rules, network, work, states[index])
            for number in range(rules.roll_count):
                copy_chances(work.outcome_chances[number], chances[index, number])
        else:
            settle(rules, network, work, states[index])
            copy_chances(work.settled_chances, chances[index, 0])


@entry(*_CONTEXT, _STATES, numba.int64, numba.uint64)
def pick(rule_sets: Array, networks: Array, works: Array, states: Array, level: int, seed: int) -> int:
    """A level's move in `states[0]`, as an index into the legal moves."""
    works[0].whims[0] = seed
    complete(rule_sets[0], states[0])
    return choose(rule_sets[0], networks[0], works[0], states[0], level)


@entry(*_CONTEXT, _STATES, _MATCHES, numba.boolean, numba.int16[:, ::1])
def play_matches(
    rule_sets: Array,
    networks: Array,
    works: Array,
    start: Array,
    matches: Array,
    weigh_luck: bool,
    logs: Array,
) -> None:
    """Plays each match from `start[0]`, beginning with its own first player."""
    rules, network, work = rule_sets[0], networks[0], works[0]
    complete(rules, start[0])
    for index in range(len(matches)):
        work.game[0] = start[0]
        state = work.game[0]
        state.turn = state.ordinary_turn = matches[index].first
        play_match(rules, network, work, state, matches[index], weigh_luck, logs[index])
