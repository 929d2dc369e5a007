"""How long a game will be, for the set-up page."""

import random
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from wahoo.analysis.simulation.in_engine import play_out
from wahoo.bots.levels import bot
from wahoo.engine.players import check_seating
from wahoo.engine.position import opening, state_of
from wahoo.engine.rules import Rules
from wahoo.engine.turn import is_forced

_ENOUGH_ROLLS = 3000  # after which no game begins
_MOST_ROLLS = 5000  # in one game


class Length(NamedTuple):
    """Means up to the win. If the game is `endless`, most games were given up at about that."""

    rolls: float
    passes: float
    endless: bool


class _Game(NamedTuple):
    rolls: int
    choosers: bytes  # the arm that had each real choice
    won: bool


def length_of(rules: Rules, arms: Iterable[int], phones: Sequence[Collection[int]] = ()) -> Length:
    """From a few games with `medium` on each of `arms`.

    Each of `phones` has some of the arms. A game passes to one when it has a real choice to make.
    """
    seats = tuple(sorted(set(arms)))
    check_seating(rules, seats)
    games = _games(rules, seats)
    phone_of = {arm: phone for phone, held in enumerate(phones) for arm in held}
    waits = ([phone_of[arm] for arm in game.choosers if arm in phone_of] for game in games)
    return Length(
        rolls=sum(game.rolls for game in games) / len(games),
        passes=sum(one != other for each in waits for one, other in pairwise(each)) / len(games),
        endless=2 * sum(game.won for game in games) < len(games),
    )


@lru_cache(maxsize=256)
def _games(rules: Rules, arms: tuple[int, ...]) -> list[_Game]:
    dice, bots, games = random.Random(0), {arm: bot("medium", arm) for arm in arms}, list[_Game]()
    while sum(game.rolls for game in games) < _ENOUGH_ROLLS:
        history = play_out(opening(rules, arms, arms[0]), bots, dice, _MOST_ROLLS)
        rolls = sum(isinstance(step, tuple) for step, _ in history)
        choosers = bytes(at.turn for _, at in history if at.phase == "move" and not is_forced(state_of(at)))
        games.append(_Game(rolls, choosers, won=bool(history[-1][1].places)))
    return games
