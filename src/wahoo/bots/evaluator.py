"""Each side's chances in any position, as the value network sees them.

Chances are by arm. Partners show the same chance, and an empty arm shows 0. A position in the middle of
a roll is worth what its best ending is, so its chances are those after the move that `hard` picks.
The positions of one call share one rule set. No call waits for the kernel, and either back end may answer:
the two agree to about four decimal places.
"""

from collections.abc import Sequence
from operator import mul

from wahoo.bots import back_ends
from wahoo.bots.network.race import possible_rolls
from wahoo.bots.network.weights import network_id
from wahoo.engine.position import Position
from wahoo.engine.rules import Rules

Chances = list[float]  # [arm]

__all__ = [
    "Chances",
    "can_be_compiled",
    "chances",
    "is_compiled",
    "luck_of",
    "mean_over_rolls",
    "move_chances",
    "network_id",
    "possible_rolls",
    "roll_chances",
]


def chances(positions: Sequence[Position], place: int = 0) -> list[Chances]:
    """By position: the chance of winning or, once the places before it are taken, of a later `place`."""
    if any(len(position.places) < place for position in positions):
        raise ValueError(f"Place {place} is not yet being played for.")
    _expect_same_rules(positions)
    racing = [position for position in positions if len(position.places) == place]
    evaluated = iter(back_ends.ready().chances(racing) if racing else ())
    return [
        next(evaluated)
        if len(position.places) == place
        else [float(arm in position.places[place]) for arm in range(position.rules.arms)]
        for position in positions
    ]


def move_chances(position: Position) -> list[Chances]:
    """After each of `legal_moves()`, the chance of the best place that is still open."""
    return chances([position.play(move) for move in position.legal_moves()], len(position.places))


def roll_chances(positions: Sequence[Position]) -> list[list[Chances]]:
    """For each position, and after each of `possible_rolls`, the chance of the best place still open."""
    if not positions or any(position.phase != "roll" for position in positions):
        raise ValueError("Only positions in phase 'roll' have a next roll.")
    _expect_same_rules(positions)
    return back_ends.ready().roll_chances(positions)


def mean_over_rolls(positions: Sequence[Position]) -> list[Chances]:
    """`roll_chances`, averaged. It differs from `chances` by the network's drift."""
    return [_mean(by_roll, positions[0].rules) for by_roll in roll_chances(positions)]


def luck_of(rolls: Sequence[tuple[Position, tuple[int, ...]]]) -> list[Chances]:
    """How far the dice rolled in each position moved the chances from their mean over all rolls."""
    by_position, rules = roll_chances([position for position, _ in rolls]), rolls[0][0].rules
    numbers = {dice: number for number, dice in enumerate(possible_rolls(rules))}
    lucks = []
    for by_roll, (_, dice) in zip(by_position, rolls, strict=True):
        rolled = by_roll[numbers[tuple(sorted(dice))]]
        lucks.append([chance - mean for chance, mean in zip(rolled, _mean(by_roll, rules), strict=True)])
    return lucks


def is_compiled() -> bool:
    """Whether the kernel answers now. Plain Python is far slower, so ask it for little at a time."""
    return back_ends.is_loaded()


def can_be_compiled() -> bool:
    return not back_ends.why_no_kernel()


def _mean(by_roll: list[Chances], rules: Rules) -> Chances:
    shares = possible_rolls(rules).values()
    return [sum(map(mul, shares, by_arm)) for by_arm in zip(*by_roll, strict=True)]


def _expect_same_rules(positions: Sequence[Position]) -> None:
    if any(position.rules != positions[0].rules for position in positions):
        raise ValueError("The positions are under different rules.")
