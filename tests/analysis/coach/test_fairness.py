import random
from math import comb

import pytest

import wahoo
from tests.analysis.coach.games import NAMES, played
from wahoo.analysis.coach.fairness import dice_panel, panel_of

FAIR, LOADED = [1] * 6, [2, 2, 2, 2, 2, 5]
CLASSIC = wahoo.Rules()


def panel_for(*dice, rules=CLASSIC):
    """Each player's dice, in order."""
    rolls = [list(zip(*[iter(each)] * rules.dice, strict=False)) for each in dice]
    return panel_of(
        rules, {arm: wahoo.Player(NAMES[arm]) for arm in range(len(dice))}, dict(enumerate(rolls))
    )


def panel(*faces):
    """Each player's counts, with every face spread evenly over the game."""
    spread = [
        sorted((n / count, face) for face, count in enumerate(row, 1) for n in range(count)) for row in faces
    ]
    return panel_for(*([face for _, face in row] for row in spread))


def share_called_unusual(dice, count, games, rules=CLASSIC):
    luck = random.Random(1)
    rolled = ([luck.choices(range(1, 7), weights, k=count) for weights in dice] for _ in range(games))
    return sum(panel_for(*each, rules=rules).unusual for each in rolled) / games


@pytest.mark.parametrize(
    ("players", "count", "rules"),
    [
        (2, 15, CLASSIC),
        (4, 90, wahoo.Rules(start_on=[6])),
        (6, 250, wahoo.Rules(dice=2, start_on=[1, 2, 6])),
        (4, 120, wahoo.Rules.preset("fire-station")),
    ],
)
def test_fair_dice_are_seldom_called_unusual_however_many_play(players, count, rules):
    assert 0 < share_called_unusual([FAIR] * players, count, 500, rules) <= 0.045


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


@pytest.mark.parametrize("others", [1, 5])
def test_thirty_rolls_without_a_starting_face_are_unusual(others):
    sentence = panel([0, 8, 7, 8, 7, 0], *[[5] * 6] * others).sentence
    assert sentence.startswith("This is unusual: Ann rolled ")
    assert (
        "no ones or sixes, where about 10" in sentence or "30 times in a row without a 1 or a 6" in sentence
    )


def test_the_starting_faces_are_counted_together_and_are_those_of_the_rules():
    dice = ([1, 6] + [2, 3, 4, 5] * 3) * 4, [1, 2, 3, 4, 5, 6] * 9
    assert "unusual: Ann rolled 8 ones and sixes, where about 19 would" in panel_for(*dice).sentence
    assert not panel_for(*dice, rules=wahoo.Rules(start_on=[1, 2])).unusual


def test_a_long_wait_is_unusual_even_in_a_game_whose_counts_are_even():
    waits = [2, 3, 4, 5] * 8 + [1, 6, 2, 1, 6, 3, 1, 6, 4, 1, 6, 5] * 4 + [1, 2, 3, 4, 5, 6] * 4
    assert panel_for(waits, [1, 2, 3, 4, 5, 6] * 16).sentence.startswith(
        "This is unusual: Ann rolled 32 times in a row without a 1 or a 6."
    )


@pytest.mark.parametrize(
    ("doubles", "told"), [(27, "27 doubles, where about 6"), (15, "15 doubles"), (7, "")]
)
def test_too_many_doubles_are_unusual_though_every_face_is_even(doubles, told):
    others = [die for face in range(36) for die in (face % 6 + 1, (face + 1) % 6 + 1)]
    own = [die for n in range(36) for die in (n % 6 + 1, (n + (n * doubles % 36 >= doubles)) % 6 + 1)]
    found = panel_for(own, others[:24], rules=wahoo.Rules.preset("fire-station"))
    assert found.unusual == bool(told)
    assert told in found.sentence


@pytest.mark.parametrize("option", ["again_on", "center_exit_on"])
def test_the_faces_that_the_rules_reward_are_counted_together(option):
    dice = [1, 2, 3, 4, 2, 3, 5, 2, 3, 6, 2, 3, 1, 4, 5, 6] * 7, [1, 2, 3, 4, 5, 6] * 9
    found = panel_for(*(each * 2 for each in dice), rules=wahoo.Rules(**{option: [2, 3]}))
    assert "unusual: Ann rolled 112 twos and threes" in found.sentence


def test_a_long_run_of_extra_rolls_is_unusual():
    dice = [1, 2, 3, 4, 5] * 5 + [6] * 9 + [1, 2, 3, 4, 5] * 5, [1, 2, 3, 4, 5, 6] * 9
    assert (
        "unusual: Ann rolled 9 times in a row" in panel_for(*dice, rules=wahoo.Rules(again_on=[6])).sentence
    )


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
