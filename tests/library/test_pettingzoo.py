import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import wahoo
from examples import train_a_player
from tests.engine.random_games import random_rules
from wahoo.engine.players import player_counts
from wahoo.pettingzoo import env

LUCK = random.Random(15)
MIXES = [random_rules(LUCK) for _ in range(8)]
GAMES = [
    *((name, 2) for name in ("classic", "fire-station", "simple", "children")),
    (wahoo.Rules(arms=6, partners=True, two_teams=True), None),
    *((rules, LUCK.choice(player_counts(rules))) for rules in MIXES),
]


def play_out(game, choose):
    """The last reward, termination and truncation of each agent."""
    ends = {}
    for agent in game.agent_iter():
        seen, reward, terminated, truncated, _ = game.last()
        ends[agent] = reward, terminated, truncated
        game.step(None if terminated or truncated else choose(seen))
    return ends


def first_legal(seen):
    return seen["action_mask"].argmax()


# PettingZoo advises against the dict of observation and mask that its own board games use.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably", "ignore:Observation is not")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # when the game is done
@pytest.mark.parametrize(("rules", "players"), GAMES, ids=range(len(GAMES)))
def test_pettingzoos_own_checks_pass(rules, players):
    api_test(env(rules, players), num_cycles=120)
    seed_test(lambda: env(rules, players), num_cycles=30)


def test_it_renders_as_text():
    render_test(env)
    game = env(players=2, render_mode="ansi")
    game.reset(seed=1)
    assert game.render().count("R") == game.render().count("Y") == 4


@pytest.mark.parametrize("rules", MIXES, ids=range(len(MIXES)))
def test_the_mask_is_the_legal_moves_and_an_observation_tells_positions_apart(rules):
    game, luck, seen_in = env(rules), random.Random(1), {}
    game.reset(seed=1)
    for agent in game.agent_iter(150):
        seen, _, terminated, _, _ = game.last()
        if terminated:
            break
        position, actions = game.unwrapped.position, np.flatnonzero(seen["action_mask"])
        moves = {game.unwrapped.moves[action] for action in actions}
        assert moves == set(position.legal_moves())
        assert seen_in.setdefault((agent, seen["observation"].tobytes()), moves) == moves
        assert not any(game.observe(other)["action_mask"].any() for other in game.agents if other != agent)
        game.step(luck.choice(actions))


def test_the_observation_is_as_documented():
    game = env("classic", 2)
    game.reset(seed=0)
    text = "B B 7 C / - / B 5 30 H4 / -; turn 2; dice 6; again 6; waiting 5"
    game.unwrapped.position = wahoo.Position.parse(wahoo.Rules(), text)
    observation = game.observe("player_2")["observation"]
    rows, turn = observation[: 7 * 62].reshape(7, 62), observation[7 * 62 :]
    filled = [{int(column): int(row[column]) for column in np.flatnonzero(row)} for row in rows]
    assert filled == [{0: 1, 6: 1, 31: 1, 61: 1}, {}, {0: 2, 36: 1, 57: 1}, {}, {6: 1}, {}, {}]
    assert list(turn) == [*(0, 0, 0, 0, 0, 1), 1, 0, *(1, 0, 0, 0), *(1, 0, 0, 0), *(0, 0, 0, 0)]
    assert [str(move) for move in game.unwrapped.moves[:4]] == ["1:B-0", "6:B-0", "1:0-1", "2:0-2"]


def test_partners_are_rewarded_together():
    game = env(wahoo.Rules.preset("simple", marbles=2, partners=True))
    game.reset(seed=3)
    ends, winners = play_out(game, first_legal), game.unwrapped.position.places[0]
    assert len(winners) == 2
    assert ends == {f"player_{arm}": (1 if arm in winners else -1, True, False) for arm in range(4)}


def test_a_game_that_goes_on_too_long_is_truncated(monkeypatch):
    monkeypatch.setattr("wahoo.pettingzoo._MOST_ROLLS", 30)
    game = env()
    game.reset(seed=0)
    assert list(play_out(game, first_legal).values()) == [(0, False, True)] * 4


@pytest.mark.parametrize("action", [-1, 10**6, 300, None, "6:B-0", 1.0])
def test_a_wrong_action_is_refused_and_changes_nothing(action):
    game = env()
    game.reset(seed=0)
    before = game.unwrapped.position
    with pytest.raises(wahoo.IllegalMoveError):
        game.step(action)
    assert game.unwrapped.position == before


def test_it_is_found_from_the_package_alone():
    subprocess.run([sys.executable, "-c", "import wahoo; wahoo.pettingzoo.env().reset()"], check=True)


def test_the_example_learns_to_beat_random_moves():
    assert train_a_player.share_won(train_a_player.train(150), 150) > 0.6
