import random
from collections import Counter
from math import comb

import pytest

import wahoo
from tests.analysis.coach.games import NAMES, played
from wahoo.analysis.coach.fairness import dice_panel, panel_of

FAIR, LOADED = [1] * 6, [2, 2, 2, 2, 2, 5]


def panel(*faces):
    return panel_of({arm: wahoo.Player(NAMES[arm]) for arm in range(len(faces))}, dict(enumerate(faces)))


def share_called_unusual(dice, rolls, games):
    luck = random.Random(1)

    def faces(weights):
        counts = Counter(luck.choices(range(6), weights, k=rolls))
        return [counts[face] for face in range(6)]

    return sum(panel(*map(faces, dice)).unusual for _ in range(games)) / games


@pytest.mark.parametrize(("players", "rolls"), [(2, 15), (4, 90), (6, 250)])
def test_fair_dice_are_seldom_called_unusual_however_many_play(players, rolls):
    assert 0 < share_called_unusual([FAIR] * players, rolls, 500) <= 0.05


def test_a_die_that_shows_6_a_third_of_the_time_is_caught():
    assert share_called_unusual([LOADED] * 4, 90, 100) == 1
    assert share_called_unusual([LOADED, FAIR, FAIR, FAIR], 90, 200) > 0.8


def test_the_odds_in_the_sentence_are_the_exact_tail_times_the_counts_looked_at():
    tail = sum(comb(90, sixes) * 5 ** (90 - sixes) for sixes in range(35, 91)) / 6**90
    odds = 0.7 / (tail * 3)
    assert 500_000 < odds < 600_000
    assert panel([11] * 5 + [35], [15] * 6).sentence == (
        "This is unusual: Ann rolled 35 sixes, where about 15 would be usual. "
        "Even among 2 players, fair dice do something so odd in no more than 1 game in 500,000."
    )


def test_the_same_count_is_less_surprising_among_more_players():
    assert panel([13, 13, 13, 13, 13, 25], [15] * 6).unusual
    assert not panel([13, 13, 13, 13, 13, 25], *[[15] * 6] * 5).unusual


def test_a_face_that_never_comes_is_unusual_too():
    assert "unusual: Bob rolled no ones," in panel([15] * 6, [0, 18, 18, 18, 18, 18]).sentence


def test_no_rolls_and_endless_rolls_both_get_a_sentence():
    assert panel([0] * 6, [0] * 6).sentence == "There have been too few rolls to tell."
    assert panel([0, 90_000, 0, 0, 0, 0], [9] * 6).sentence.endswith("1 game in 1,000,000.")


def test_every_die_of_a_game_is_counted_for_its_roller():
    game = played()
    record = wahoo.write_record(game).splitlines()
    for row, color in zip(dice_panel(game).players, ("Red", "Yellow"), strict=True):
        rolled = "".join(line for line in record if line.startswith(f"{color} rolls"))
        assert row.faces == [rolled.count(face) for face in "123456"]
        assert row.expected == pytest.approx(sum(row.faces) / 6)
