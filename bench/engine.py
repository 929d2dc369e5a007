"""Rolls a second in random four-player games through the public API, beside the ludopy package.

Run as `python bench/engine.py`, with the `bench` extra installed. It fails below 3 times ludopy's speed.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import ludopy

import wahoo

PRESETS = ("classic", "fire-station", "simple")
TARGET = 3
TURN_S = 0.15  # short, so that all meet the same load from other programs


def wahoo_game(rules: wahoo.Rules, luck: random.Random) -> int:
    """Play to the win, and count the rolls. A roll of two dice counts once."""
    position, rolls = wahoo.Position.start(rules, players=4), 0
    while not position.places:
        if position.phase == "roll":
            position = position.roll(*luck.choices((1, 2, 3, 4, 5, 6), k=rules.dice))
            rolls += 1
        else:
            position = position.play(luck.choice(position.legal_moves()))
    return rolls


def ludopy_game(luck: random.Random) -> int:
    game, rolls, won = ludopy.Game(), 0, False
    while not won:
        (_, movable, *_), _ = game.get_observation()
        *_, won = game.answer_observation(luck.choice(movable) if len(movable) else -1)
        rolls += 1
    return rolls


def rolls_a_second(play: Callable[[random.Random], int], luck: random.Random) -> float:
    """Measured in this process's CPU time, so that other programs disturb it little."""
    began, rolls = time.process_time(), 0
    while (spent := time.process_time() - began) < TURN_S:
        rolls += play(luck)
    return rolls / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50, help="how many short turns each engine takes")
    rounds = parser.parse_args().rounds

    games: dict[str, Callable[[random.Random], int]] = {"ludopy": ludopy_game}
    games |= {name: partial(wahoo_game, wahoo.Rules.preset(name)) for name in PRESETS}
    luck = random.Random(1)
    samples = [{name: rolls_a_second(play, luck) for name, play in games.items()} for _ in range(rounds)]
    speeds = {name: statistics.median(sample[name] for sample in samples) for name in games}
    for name, speed in speeds.items():
        print(f"{name:14}{speed:9,.0f} rolls a second {speed / speeds['ludopy']:6.1f} times ludopy")
    if min(speeds[name] for name in PRESETS) < TARGET * speeds["ludopy"]:
        sys.exit(f"A preset is below {TARGET} times ludopy.")


if __name__ == "__main__":
    main()
