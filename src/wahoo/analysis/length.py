"""How long a game will be, for the set-up page."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wahoo.analysis.simulation import in_engine
from wahoo.analysis.simulation.plan import Plan
from wahoo.analysis.simulation.tally import Tally
from wahoo.bots import back_ends
from wahoo.engine.players import check_seating
from wahoo.engine.rules import Rules


class Length(NamedTuple):
    """`rolls` is the mean up to the win. If the game is `endless`, most games were given up at about that."""

    rolls: float
    endless: bool


class _Effort(NamedTuple):
    games_at_once: int
    enough_rolls: int  # after which no game begins
    most_rolls: int  # in one game


_IN_KERNEL, _IN_ENGINE = _Effort(16, 150_000, 30_000), _Effort(1, 3000, 5000)


def length_of(rules: Rules, arms: Iterable[int]) -> Length:
    """From games with `medium` on each of `arms`.

    It never waits for the kernel. Without it, it plays at most 8,000 rolls, and is about a tenth out.
    """
    seats = tuple(sorted(set(arms)))
    check_seating(rules, seats)
    return _length(rules, seats, back_ends.kernel_is_ready())


@lru_cache(maxsize=1024)
def _length(rules: Rules, arms: tuple[int, ...], compiled: bool) -> Length:
    play_games, effort = in_engine.play_games, _IN_ENGINE
    if compiled:
        from wahoo.analysis.simulation import in_kernel

        play_games, effort = in_kernel.play_games, _IN_KERNEL
    plan = Plan(rules, arms, ("medium",) * len(arms), seed=0, most_rolls=effort.most_rolls)
    tally, games, rolls = Tally(), 0, 0
    while rolls < effort.enough_rolls:
        tally += play_games(plan, range(games, games + effort.games_at_once))[0]
        games += effort.games_at_once
        rolls = sum(length * count for length, count in (tally.lengths + tally.given_up).items())
    return Length(rolls / games, endless=tally.given_up.total() > tally.games)
