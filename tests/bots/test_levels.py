from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from tests.bots.games import starts, steps_from
from wahoo import IllegalMoveError, Position, Rules, WahooError, bot
from wahoo.analysis.simulation.jobs import simulate
from wahoo.analysis.simulation.plan import Plan
from wahoo.bots import LEVELS
from wahoo.bots.mixes import held_out_mixes
from wahoo.engine.players import default_arms
from wahoo.engine.rules import side_of

SIMPLE, PAIRS = Rules.preset("simple"), Rules.preset("simple", partners=True, partner_landing="capture")
THINKERS = ("medium", "hard", "expert")


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_brings_its_marbles_home_under_any_rules(level):
    for seed, start in enumerate(starts(level, mixes=4)):
        steps = steps_from(start, bot(level, seed), seed, most=20_000)
        assert any(after.places for _, _, after in steps), start


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_a_levels_moves_even_beside_other_threads(level):
    def game(_):
        return [step for _, step, _ in steps_from(Position.start(SIMPLE), bot(level, seed=3), 1, most=150)]

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(game, range(3))) == [game(0)] * 3


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(
    ("rules", "marbles", "die", "best"),
    [
        # Yellow's last marble, one roll from winning, is on Red's 26.
        (SIMPLE, ["B 8 23 H4", "-", "54 H2 H3 H4", "-"], 3, "3:23-26"),
        # Red's 52 is three ahead of Yellow's 21, and can get home.
        (SIMPLE, ["B 10 52 H4", "-", "B B 21 H4", "-"], 5, "5:52-H3"),
        # The same 26 now holds Red's partner.
        (PAIRS, ["B 8 23 H4", "B B B B", "54 H2 H3 H4", "B B B B"], 3, "3:8-11"),
        # Red is home, and moves Yellow's marbles: one of them can capture Blue's last, on Yellow's 40.
        (PAIRS, ["H1 H2 H3 H4", "54 H2 H3 H4", "B 8 37 H4", "B 20 H3 H4"], 3, "3:37-40"),
    ],
)
def test_a_plain_best_move_is_found(level, rules, marbles, die, best):
    assert str(bot(level)(Position.setup(rules, marbles).roll(die))) == best


@pytest.mark.parametrize("level", THINKERS)
def test_after_the_win_it_plays_for_second_place(level):
    position = Position.setup(SIMPLE, ["B 8 23 H4", "-", "54 H2 H3 H4", "54 H2 H3 H4"], turn=3)
    position = position.roll(1).play("1:54-H1").roll(3)
    assert position.places == ((3,),)
    assert str(bot(level)(position)) == "3:23-26"


@pytest.mark.parametrize("level", THINKERS)
def test_a_total_is_played_when_only_it_captures_and_not_when_a_die_could_bring_a_marble_out(level):
    rules = Rules.preset("simple", dice=2, dice_use="total-on-one")
    capture = Position.setup(rules, ["B 17 H3 H4", "-", "54 H2 H3 H4", "-"]).roll(4, 5)
    assert str(bot(level)(capture)) == "9:17-26"
    two_to_start = Position.setup(rules, ["B B B 10", "-", "B B B B", "-"]).roll(6, 2)
    assert "8:10-18" in map(str, two_to_start.legal_moves())
    assert bot(level)(two_to_start).die != 8


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_two_dice_are_played_in_the_order_that_wins(level):
    position = Position.setup(Rules.preset("fire-station"), ["53 H1 H3 H4", "-", "54 H2 H3 H4", "-"]).roll(
        2, 1
    )
    choose = bot(level)
    while position.phase == "move":
        position = position.play(choose(position))
    assert position.places[0] == (0,)


@pytest.mark.parametrize(("rules", "players"), [(SIMPLE, 4), (PAIRS, 4), *held_out_mixes()[::4]])
def test_each_level_beats_the_one_below(rules, players):
    sides = players // len(side_of(rules, 0))
    for weaker, stronger in pairwise(LEVELS[:4]):
        seats = tuple(weaker if seat % sides else stronger for seat in range(players))
        tally = simulate(Plan(rules, tuple(default_arms(rules, players)), seats, seed=1), 1500)
        assert tally.win_rate(0).low > 1 / sides, stronger


def test_medium_wins_most_games_against_three_random_players():
    tally = simulate(Plan(SIMPLE, (0, 1, 2, 3), ("medium", "random", "random", "random"), seed=1), 2000)
    assert tally.win_rate(0).low > 0.6


def test_a_level_is_named_in_any_case_and_a_slip_gets_a_suggestion():
    assert str(bot(" Medium ")(Position.start(SIMPLE).roll(6))) == "6:B-0"
    with pytest.raises(WahooError, match="Did you mean 'expert'"):
        bot("exprt")


def test_a_bot_says_so_when_there_is_nothing_to_choose():
    with pytest.raises(IllegalMoveError, match="dice must be rolled first"):
        bot("easy")(Position.start(SIMPLE))
