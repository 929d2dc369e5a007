"""Spreading a plan's games over the processor's cores."""

import multiprocessing
import signal
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace

from wahoo.analysis.simulation import in_engine
from wahoo.analysis.simulation.plan import Plan
from wahoo.analysis.simulation.tally import Tally
from wahoo.bots import back_ends
from wahoo.bots.levels import LEVELS, NETWORK_LEVELS
from wahoo.engine.errors import WahooError
from wahoo.engine.phrases import counted

Batch = tuple[Tally, list[str]]
PlayGames = Callable[[Plan, range], Batch]

_BATCH_SECONDS = 0.05  # long enough to hide the cost of a batch, and short enough to stop soon after Ctrl-C
_LARGEST_BATCH = 4096
_TRIES = 3  # if the first so many games are all given up, so is the rest


def simulate(plan: Plan, games: int, jobs: int = 1) -> Tally:
    with closing(batches(plan, games, jobs)) as played:
        return sum((tally for tally, _ in played), Tally())


def batches(plan: Plan, games: int, jobs: int) -> Generator[Batch, None, None]:
    """The games in order, some at a time, with their records if the plan keeps them. Close it to stop."""
    if not set(plan.players).isdisjoint(NETWORK_LEVELS):
        # These players would take minutes to find that the games do not end.
        quick = replace(plan, players=("medium",) * len(plan.players), keep_records=False, weigh_luck=False)
        simulate(quick, _TRIES)
    ended = given_up = 0
    with closing(_batches(plan, games, jobs)) as played:
        for tally, records in played:
            ended, given_up = ended + tally.games, given_up + tally.given_up.total()
            if not ended and given_up >= min(games, _TRIES):
                raise WahooError(
                    f"These games all but never end: nobody won in {plan.most_rolls:,} rolls, "
                    f"in {counted(given_up, 'game')} out of {given_up}."
                )
            yield tally, records


def _batches(plan: Plan, games: int, jobs: int) -> Generator[Batch, None, None]:
    play_games = _runner(plan)
    in_python = play_games is in_engine.play_games
    pool: Executor | None = None
    if in_python and min(jobs, games) > 1:
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    elif not in_python and jobs > 1:
        pool = ThreadPoolExecutor(jobs)  # the kernel runs without the interpreter's lock
    others = set(multiprocessing.active_children())
    under_way = deque[Future[tuple[Batch, float]]]()
    begun, size = 0, 1
    try:
        while begun < games or under_way:
            while begun < games and len(under_way) < (2 * jobs if pool else 1):
                numbers = range(begun, min(begun + (size if begun >= _TRIES else 1), games))
                under_way.append(_submit(pool, play_games, plan, numbers))
                begun = numbers.stop
            while not wait([under_way[0]], timeout=0.2).done:
                pass  # on Windows, a wait without end is deaf to Ctrl-C
            batch, seconds_a_game = under_way.popleft().result()
            size = max(1, min(2 * size, _LARGEST_BATCH, int(_BATCH_SECONDS / (seconds_a_game + 1e-9))))
            yield batch
    except BrokenExecutor:
        raise WahooError(
            "A process that was playing games stopped without a word. Did a bot end it?"
        ) from None
    finally:
        if under_way:  # a user's bot may never come back
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
        if pool:
            pool.shutdown(cancel_futures=True)


def _runner(plan: Plan) -> PlayGames:
    """The kernel, if it is here and knows every player."""
    if set(plan.players) <= set(LEVELS) and back_ends.kernel():
        from wahoo.analysis.simulation import in_kernel

        return in_kernel.play_games
    return in_engine.play_games


def _submit(
    pool: Executor | None, play_games: PlayGames, plan: Plan, games: range
) -> Future[tuple[Batch, float]]:
    if pool:
        return pool.submit(_timed, play_games, plan, games)
    done = Future[tuple[Batch, float]]()
    done.set_result(_timed(play_games, plan, games))
    return done


def _timed(play_games: PlayGames, plan: Plan, games: range) -> tuple[Batch, float]:
    began = time.perf_counter()
    return play_games(plan, games), (time.perf_counter() - began) / len(games)
