"""The engine's positions and rolls, as both back ends take them."""

from itertools import combinations_with_replacement

from wahoo.bots.hole_facts import MARBLES, NOWHERE
from wahoo.bots.network.features import Race
from wahoo.engine.dice import FACES
from wahoo.engine.rules import Rules
from wahoo.engine.state import State

_NO_MARBLES = (NOWHERE,) * MARBLES


def race_of(state: State) -> Race:
    corners, finished = state.board.corners, [arm for side in state.places for arm in side]
    return Race(
        tuple(
            _NO_MARBLES if arm in finished else holes + _NO_MARBLES[len(holes) :]
            for arm, holes in enumerate(state.marbles)
        ),
        state.turn,
        state.ordinary_turn,
        sum(1 << corners.index(corner) for corner in state.waiting),
        len(state.queue),
        state.queue,
        state.streak,
        hole_or_nowhere(state.last_moved),
    )


def hole_or_nowhere(hole: int | None) -> int:
    return NOWHERE if hole is None else hole


def possible_rolls(rules: Rules) -> dict[tuple[int, ...], float]:
    """Each roll, the lower die first, with its chance."""
    rolls = combinations_with_replacement(FACES, rules.dice)
    return {roll: len(set(roll)) / len(FACES) ** rules.dice for roll in rolls}
