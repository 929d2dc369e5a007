import itertools
import random
from collections import Counter

import pytest

import wahoo
from wahoo.engine.roll_off import contenders, roll_off


def test_only_those_tied_for_highest_roll_again():
    dice = iter([5, 2, 5, 5, 3, 6, 6, 1, 4])
    rounds = roll_off(range(4), lambda: next(dice))
    assert rounds == [{0: 5, 1: 2, 2: 5, 3: 5}, {0: 3, 2: 6, 3: 6}, {2: 1, 3: 4}]
    players = {arm: wahoo.Player("Jo") for arm in range(4)}
    assert wahoo.Game(wahoo.Rules(), players, rounds).position.turn == 3


@pytest.mark.parametrize("arms", [(0, 2), (1, 2, 5), (0, 1, 2, 3)])
def test_over_every_possible_round_all_seats_fare_alike(arms):
    rounds = (dict(zip(arms, dice, strict=True)) for dice in itertools.product(range(1, 7), repeat=len(arms)))
    outcomes = Counter(tuple(contenders(arms, [dice])) for dice in rounds)
    for size in range(1, len(arms) + 1):
        (count,) = {outcomes[left] for left in itertools.combinations(arms, size)}
        assert count > 0


def test_tied_roll_offs_favor_no_seat():
    luck = random.Random(1)
    roll_offs = (roll_off(range(4), lambda: luck.randint(1, 6)) for _ in range(8000))
    firsts = Counter(contenders(range(4), rounds)[0] for rounds in roll_offs if len(rounds) > 1)
    assert [firsts[arm] / firsts.total() for arm in range(4)] == pytest.approx([0.25] * 4, abs=0.03)
