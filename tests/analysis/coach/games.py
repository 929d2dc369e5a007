"""Seeded games for the coach to look at."""

import random

import wahoo
from wahoo.engine.game import take_steps

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
QUICK = wahoo.Rules.preset("fire-station", marbles=2, arm_holes=12)
WITHOUT_NUMBA = "import sys; sys.modules['numba'] = sys.modules['numpy'] = None\n"


def played(rules=QUICK, levels=("random", "medium"), seed=1, steps=10**6, names=NAMES, arms=None):
    """Up to its win. Each player moves as a level would, but is recorded as a person."""
    luck = random.Random(seed)
    arms = arms or [index * rules.arms // len(levels) for index in range(len(levels))]
    bots = {arm: wahoo.bot(level, seed) for arm, level in zip(arms, levels, strict=True)}
    players = {arm: wahoo.Player(name) for arm, name in zip(arms, names, strict=False)}
    game = wahoo.Game(rules, players, [{arm: 6 if arm == arms[0] else 1 for arm in arms}])
    while not game.position.places and len(game.steps) < steps:
        if game.position.phase == "roll":
            game.roll(*(1 + int(6 * luck.random()) for _ in range(rules.dice)))
        else:
            game.play(bots[game.position.turn](game.position))
    return game


def first_steps(game, count):
    return take_steps(wahoo.Game(game.rules, game.players, game.roll_off), game.steps[:count])


def position_after(game, count):
    return first_steps(game, count).position
