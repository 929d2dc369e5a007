"""Rolls a second in random four-player games: the kernel, beside OpenSpiel's `maedn` played wholly in C++.

Run with `python bench/kernel.py`, with the `bench` extra installed. It fails if the kernel is under 5 times
as fast on one core, or if two cores give under 1.8 times one.
"""

import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import pyspiel

from wahoo import Rules
from wahoo.analysis.simulation.jobs import simulate
from wahoo.analysis.simulation.plan import Plan

ROUNDS = 15
KERNEL_GAMES, MAEDN_GAMES = 40_000, 1_000


def kernel_speed(seed: int, jobs: int) -> float:
    """Through the simulator, so that making the batches and adding them up is timed too."""
    plan, games = Plan(Rules.preset("simple"), (0, 1, 2, 3), ("random",) * 4, seed), KERNEL_GAMES * jobs
    began = time.perf_counter()
    tally = simulate(plan, games, jobs)
    return tally.mean_rolls().value * games / (time.perf_counter() - began)


def maedn_speed(seed: int) -> float:
    """Only the calls that play are timed, and not making the states or counting their rolls."""
    game = pyspiel.load_game("maedn", {"players": 4})
    bots = [pyspiel.make_uniform_random_bot(player, 4 * seed + player) for player in range(4)]
    rolls, seconds = 0, 0.0
    for number in range(MAEDN_GAMES):
        state = game.new_initial_state()
        began = time.perf_counter()
        pyspiel.evaluate_bots(state, bots, seed * MAEDN_GAMES + number)
        seconds += time.perf_counter() - began
        rolls += sum(step.player == pyspiel.PlayerId.CHANCE for step in state.full_history())
    return rolls / seconds


def ceiling(seed: int, pool: ProcessPoolExecutor) -> float:
    """Two processes that share nothing: all that this machine's two cores can give just now."""
    return sum(pool.map(kernel_speed, (seed, seed), (1, 1)))


def main() -> None:
    kernel_speed(0, 1)  # loads the kernel
    with ProcessPoolExecutor(2) as pool:
        # Taking turns, so that a busy moment on the machine does not fall on one of them alone.
        rounds = [
            (maedn_speed(seed), kernel_speed(seed, 1), kernel_speed(seed, 2), ceiling(seed, pool))
            for seed in range(ROUNDS)
        ]
    maedn, one, two, apart = map(statistics.median, zip(*rounds, strict=True))
    print(f"Millions of rolls a second, the median of {ROUNDS} rounds")
    print(f"OpenSpiel maedn, one core  {maedn / 1e6:6.2f}")
    print(f"Wahoo kernel, one core     {one / 1e6:6.2f}  {one / maedn:.1f} times maedn (at least 5)")
    print(f"Wahoo kernel, two cores    {two / 1e6:6.2f}  {two / one:.2f} times one core (at least 1.8)")
    print(f"Two separate processes     {apart / 1e6:6.2f}  {apart / one:.2f} times one core")
    sys.exit(one < 5 * maedn or two < 1.8 * one)


if __name__ == "__main__":
    main()
