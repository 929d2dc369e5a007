import pytest

from tests.analysis.test_simulation import ENDLESS
from wahoo import PositionError, Rules
from wahoo.analysis.length import length_of


def test_the_estimate_follows_rules_and_seats():
    four, two = (length_of(Rules(), arms) for arms in ([3, 2, 1, 0], [0, 2]))
    assert four == (pytest.approx(204, rel=0.25), 0, False)
    assert two.rolls < four.rolls / 1.5
    assert length_of(Rules(marbles=2), range(4)).rolls < four.rolls / 1.5
    with pytest.raises(PositionError, match="two players"):
        length_of(Rules(), [1])


def test_a_game_passes_only_between_phones_and_only_for_real_choices():
    def passes(*phones):
        return length_of(Rules(), range(4), phones).passes

    assert passes([0], [1], [2], [3]) == pytest.approx(48, rel=0.25)
    assert 0 < passes([0, 1, 2], [3]) < passes([0], [1], [2], [3]) / 1.5
    assert passes([0, 1]) == 0


def test_the_estimate_says_when_a_mix_all_but_never_ends():
    rolls, _, endless = length_of(ENDLESS, range(6))
    assert endless
    assert rolls >= 5000
