"""Seeded rule mixes and games for the computer players' tests."""

import os
import random
import subprocess
import sys
import textwrap

from tests.engine.random_games import crowded_marbles, random_arms
from wahoo import Position
from wahoo.bots.mixes import random_rules
from wahoo.engine.position import opening
from wahoo.engine.rules import PRESETS


def output_of(script, **environment):
    """The lines that a fresh interpreter prints."""
    program = [sys.executable, "-c", textwrap.dedent(script)]
    done = subprocess.run(program, capture_output=True, text=True, env=os.environ | environment)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def starts(seed, mixes):
    """The presets' openings, then random rules from an opening or from a crowded board."""
    luck = random.Random(seed)
    yield from (Position.start(preset.rules) for preset in PRESETS.values())
    for number in range(mixes):
        rules = random_rules(luck)
        arms = random_arms(luck, rules)
        if number % 2:
            yield opening(rules, arms, luck.choice(arms))
        else:
            yield Position.setup(rules, crowded_marbles(luck, rules, arms), luck.choice(arms))


def steps_from(position, choose, seed, most=100_000):
    """(before, roll or move, after), to the end of the game."""
    dice = random.Random(seed)
    for _ in range(most):
        if position.phase == "over":
            return
        if position.phase == "roll":
            step = tuple(dice.choices(range(1, 7), k=position.rules.dice))
            after = position.roll(*step)
        else:
            step = choose(position)
            after = position.play(step)
        yield position, step, after
        position = after
