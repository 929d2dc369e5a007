"""The evaluator's compiled back end."""

from collections.abc import Sequence

import numpy as np

from wahoo.bots.hole_facts import ARMS, hole_facts
from wahoo.bots.kernel import entries
from wahoo.bots.kernel.encoding import context_for, states_of
from wahoo.bots.kernel.records import EXPERT, HARD, Array
from wahoo.bots.network.race import possible_rolls
from wahoo.engine.position import Position


def chances(positions: Sequence[Position]) -> list[list[float]]:
    return _by_arm(positions, each_roll=False)[:, 0].tolist()


def roll_chances(positions: Sequence[Position]) -> list[list[list[float]]]:
    return _by_arm(positions, each_roll=True).tolist()


def best_move(position: Position) -> int:
    return pick(position, HARD, 0)


def searched_move(position: Position, seed: int) -> int:
    return pick(position, EXPERT, seed)


def pick(position: Position, level: int, seed: int) -> int:
    return entries.pick(*context_for(position.rules), states_of([position]), level, seed)


def _by_arm(positions: Sequence[Position], each_roll: bool) -> Array:
    rules = positions[0].rules
    by_side = np.zeros((len(positions), len(possible_rolls(rules)) if each_roll else 1, ARMS), np.float32)
    entries.fill_chances(*context_for(rules), states_of(positions), each_roll, by_side)
    return by_side[:, :, hole_facts(rules).side]
