"""How long a game will be, for the set-up page."""

from collections.abc import Iterable
from functools import lru_cache

from wahoo.analysis.simulation import in_engine
from wahoo.analysis.simulation.plan import Plan
from wahoo.bots.warmup import is_warm
from wahoo.engine.players import check_seating
from wahoo.engine.rules import Rules

_GAMES_IN_KERNEL = 400
_GAMES_IN_ENGINE = 12


def rolls_to_win(rules: Rules, arms: Iterable[int]) -> float:
    """The mean number of rolls up to the win, with `medium` on each of `arms`.

    It never waits for the kernel. Until that is warm, the sample is small and about a tenth out.
    """
    seats = tuple(sorted(set(arms)))
    check_seating(rules, seats)
    return _mean_rolls(Plan(rules, seats, ("medium",) * len(seats), seed=0), is_warm())


@lru_cache(maxsize=1024)
def _mean_rolls(plan: Plan, warm: bool) -> float:
    if warm:
        from wahoo.analysis.simulation import in_kernel

        tally, _ = in_kernel.play_games(plan, range(_GAMES_IN_KERNEL))
    else:
        tally, _ = in_engine.play_games(plan, range(_GAMES_IN_ENGINE))
    return tally.mean_rolls().value
