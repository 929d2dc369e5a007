"""Rolls a second in random four-player games: the kernel, beside OpenSpiel's `maedn` played wholly in C++.

Run with `python bench/kernel.py`, with the `bench` extra installed. It fails if the kernel is under 10 times
as fast under Simple. With `--cores`, on an idle machine, it also fails if two cores give under 1.8 times one.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable

import pyspiel

from wahoo.analysis.simulation.jobs import simulate
from wahoo.analysis.simulation.plan import Plan
from wahoo.engine.rules import PRESETS

KERNEL_GAMES, MAEDN_GAMES = 10_000, 400


def kernel_speed(
    preset: str, seed: int, jobs: int = 1, clock: Callable[[], float] = time.process_time
) -> float:
    """Through the simulator, so that making the batches and adding them up is timed too."""
    plan, games = Plan(PRESETS[preset].rules, (0, 1, 2, 3), ("random",) * 4, seed), KERNEL_GAMES * jobs
    began = clock()
    tally = simulate(plan, games, jobs)
    return tally.mean_rolls().value * games / (clock() - began)


def maedn_speed(seed: int) -> float:
    """Only the calls that play are timed, and not making the states or counting their rolls."""
    game = pyspiel.load_game("maedn", {"players": 4})
    bots = [pyspiel.make_uniform_random_bot(player, 4 * seed + player) for player in range(4)]
    states = [game.new_initial_state() for _ in range(MAEDN_GAMES)]
    began = time.process_time()
    for number, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed * MAEDN_GAMES + number)
    seconds = time.process_time() - began
    chance = pyspiel.PlayerId.CHANCE
    return sum(step.player == chance for state in states for step in state.full_history()) / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--cores", action="store_true", help="also compare two cores with one")
    flags = parser.parse_args()
    kernel_speed("simple", 0)  # loads the kernel
    # Taking turns, so that a busy moment on the machine does not fall on one of them alone.
    rounds = [
        (maedn_speed(seed), *(kernel_speed(preset, seed) for preset in PRESETS))
        for seed in range(flags.rounds)
    ]
    maedn, *speeds = map(statistics.median, zip(*rounds, strict=True))
    print(f"Millions of rolls a second of CPU time, the median of {flags.rounds} rounds")
    print(f"{'maedn':14}{maedn / 1e6:6.2f}")
    for preset, speed in zip(PRESETS, speeds, strict=True):
        print(f"{preset:14}{speed / 1e6:6.2f}  {speed / maedn:4.1f} times maedn")
    holds = speeds[list(PRESETS).index("simple")] >= 10 * maedn
    if flags.cores:
        gain = statistics.median(
            kernel_speed("simple", seed, 2, time.perf_counter)
            / kernel_speed("simple", seed, 1, time.perf_counter)
            for seed in range(flags.rounds)
        )
        print(f"Two cores give {gain:.2f} times one, by the clock")
        holds &= gain >= 1.8
    sys.exit(not holds)


if __name__ == "__main__":
    main()
