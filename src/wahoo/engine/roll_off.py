"""Who goes first: each rolls one die, and those tied for highest roll again."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from wahoo.engine.dice import read_die
from wahoo.engine.errors import IllegalMoveError, expect
from wahoo.engine.phrases import listed
from wahoo.engine.players import COLORS

Round = Mapping[int, int]  # the die of each arm that rolled


def contenders(arms: Iterable[int], rounds: Sequence[Round]) -> list[int]:
    """The arms still in the roll-off after these rounds, which are checked. The last one left goes first."""
    left = sorted(arms)
    expect(rounds, Sequence, "the rounds of a roll-off, as in [{0: 6, 2: 3}]", IllegalMoveError)
    for dice in rounds:
        expect(dice, Mapping, "each player's die by arm, as in {0: 6, 2: 3}", IllegalMoveError)
        if len(left) == 1:
            raise IllegalMoveError(f"The roll-off is already won, by {COLORS[left[0]]}.")
        if set(dice) != set(left):
            raise IllegalMoveError(
                f"This round of the roll-off is between {listed(COLORS[arm] for arm in left)}."
            )
        highest = max(map(read_die, dice.values()))
        left = [arm for arm in left if dice[arm] == highest]
    return left


def roll_off(arms: Iterable[int], die: Callable[[], int]) -> list[Round]:
    """A whole roll-off, with dice from the caller."""
    arms, rounds = list(arms), list[Round]()
    while len(left := contenders(arms, rounds)) > 1:
        rounds.append({arm: die() for arm in left})
    return rounds
