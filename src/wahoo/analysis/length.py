"""How long a game will be, for the set-up page."""

from collections.abc import Iterable
from functools import lru_cache

from wahoo.analysis.simulation import in_engine
from wahoo.analysis.simulation.plan import Plan
from wahoo.engine.players import check_seating
from wahoo.engine.rules import Rules

_GAMES = 12


def rolls_to_win(rules: Rules, arms: Iterable[int]) -> float:
    """The mean number of rolls up to the win, with `medium` on each of `arms`."""
    seats = tuple(sorted(set(arms)))
    check_seating(rules, seats)
    return _mean_rolls(Plan(rules, seats, ("medium",) * len(seats), seed=0))


@lru_cache(maxsize=1024)
def _mean_rolls(plan: Plan) -> float:
    tally, _ = in_engine.play_games(plan, range(_GAMES))
    return tally.mean_rolls().value
