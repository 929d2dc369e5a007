"""Each side's chances in any position, as the value network sees them.

Chances are by arm. Partners show the same chance, and an empty arm shows 0. A position in the middle of
a roll is worth what its best ending is, so its chances are those after the move that `hard` picks.
The positions of one call share one rule set. Every call waits for `warm_up` if it must.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wahoo.bots.hole_facts import hole_facts
from wahoo.bots.kernel.records import ARMS, WORK, Array, blank
from wahoo.bots.kernel.tables import possible_rolls, states_of, table_of
from wahoo.bots.levels import LEVELS
from wahoo.bots.warmup import load_kernel
from wahoo.bots.weights import network_for
from wahoo.engine.position import Position
from wahoo.engine.rules import Rules

Chances = NDArray[np.float64]

__all__ = [
    "Chances",
    "chances",
    "luck_of",
    "mean_over_rolls",
    "move_chances",
    "pick_move",
    "possible_rolls",
    "roll_chances",
]


def chances(positions: Sequence[Position], place: int = 0) -> Chances:
    """[position, arm]: the chance of winning or, once the places before it are taken, of a later `place`."""
    if any(len(position.places) < place for position in positions):
        raise ValueError(f"Place {place} is not yet being played for.")
    result = np.zeros((len(positions), positions[0].rules.arms if positions else 0))
    racing = [index for index, position in enumerate(positions) if len(position.places) == place]
    if racing:
        result[racing] = _judge([positions[index] for index in racing], each_roll=False)[:, 0]
    for index, position in enumerate(positions):
        if len(position.places) > place:
            result[index, list(position.places[place])] = 1
    return result


def move_chances(position: Position) -> Chances:
    """[move, arm]: after each of `legal_moves()`, the chance of the best place that is still open."""
    return chances([position.play(move) for move in position.legal_moves()], len(position.places))


def roll_chances(positions: Sequence[Position]) -> Chances:
    """[position, roll, arm]: after each of `possible_rolls`, the chance of the best place still open."""
    if not positions or any(position.phase != "roll" for position in positions):
        raise ValueError("Only positions in phase 'roll' have a next roll.")
    return _judge(positions, each_roll=True)


def mean_over_rolls(positions: Sequence[Position]) -> Chances:
    """[position, arm]: `roll_chances`, averaged. It differs from `chances` by the network's drift."""
    by_roll = roll_chances(positions)
    return _mean(by_roll, positions[0].rules)


def luck_of(rolls: Sequence[tuple[Position, tuple[int, ...]]]) -> Chances:
    """[roll, arm]: how far the dice rolled in each position moved the chance from the mean over all rolls."""
    by_roll, rules = roll_chances([position for position, _ in rolls]), rolls[0][0].rules
    numbers = {dice: number for number, dice in enumerate(possible_rolls(rules))}
    rolled = by_roll[np.arange(len(rolls)), [numbers[tuple(sorted(dice))] for _, dice in rolls]]
    return np.subtract(rolled, _mean(by_roll, rules), dtype=np.float64)


def pick_move(position: Position, level: str, seed: int) -> int:
    """The kernel's move for any level but `random`, as an index into `legal_moves()`."""
    load_kernel()
    from wahoo.bots.kernel.entries import pick

    return pick(*context_for(position.rules), states_of([position]), LEVELS.index(level), seed)


def context_for(rules: Rules) -> tuple[Array, Array, Array]:
    """The first three arguments of each of the kernel's entries."""
    return table_of(rules), network_for(rules), blank(WORK)


def _mean(by_roll: Chances, rules: Rules) -> Chances:
    return np.asarray(np.array(list(possible_rolls(rules).values())) @ by_roll)


def _judge(positions: Sequence[Position], each_roll: bool) -> Chances:
    load_kernel()
    from wahoo.bots.kernel.entries import judge

    rules = positions[0].rules
    if any(position.rules != rules for position in positions):
        raise ValueError("The positions are under different rules.")
    by_side = np.zeros((len(positions), len(possible_rolls(rules)) if each_roll else 1, ARMS), np.float32)
    judge(*context_for(rules), states_of(positions), each_roll, by_side)
    return by_side[:, :, hole_facts(rules).side].astype(np.float64)
