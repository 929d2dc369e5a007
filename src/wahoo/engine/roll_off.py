"""Who goes first: each rolls one die, and those tied for highest roll again."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from wahoo.engine.errors import IllegalMoveError, quoted
from wahoo.engine.options import FACES
from wahoo.engine.players import COLORS
from wahoo.engine.words import listed

Round = Mapping[int, int]  # the die of each arm that rolled


def contenders(arms: Iterable[int], rounds: Sequence[Round]) -> list[int]:
    """The arms still in the roll-off after these rounds, which are checked. The last one left goes first."""
    left = sorted(arms)
    for dice in rounds:
        if len(left) == 1:
            raise IllegalMoveError(f"The roll-off is already won, by {COLORS[left[0]]}.")
        if set(dice) != set(left):
            raise IllegalMoveError(
                f"This round of the roll-off is between {listed(COLORS[arm] for arm in left)}."
            )
        for die in dice.values():
            if die not in FACES:
                raise IllegalMoveError(f"A die shows 1 to 6, not {quoted(die)}.")
        left = [arm for arm in left if dice[arm] == max(dice.values())]
    return left


def roll_off(arms: Iterable[int], die: Callable[[], int]) -> list[Round]:
    """A whole roll-off, with dice from the caller."""
    arms, rounds = list(arms), list[Round]()
    while len(left := contenders(arms, rounds)) > 1:
        rounds.append({arm: die() for arm in left})
    return rounds
