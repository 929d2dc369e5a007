"""Where each player's chance of winning came from. This needs Numba."""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np

from wahoo.bots import evaluator
from wahoo.engine.game import Game, Step
from wahoo.engine.move import Move
from wahoo.engine.position import Position

_SLICE = 32  # steps between reports of progress: a millisecond or two


class Played(NamedTuple):
    before: Position
    step: Step
    after: Position


class Account(NamedTuple):
    """One player's totals. The first five add up to `result`."""

    start: float
    luck: float
    own_moves: float
    other_moves: float
    drift: float
    result: float


@dataclass(frozen=True)
class Ledger:
    """A game up to its win."""

    played: list[Played]
    chances: evaluator.Chances  # [steps taken, arm]
    drift: evaluator.Chances  # [step, arm], and 0 for a move

    def account(self, arm: int) -> Account:
        change = np.diff(self.chances[:, arm]) - self.drift[:, arm]
        is_move = np.array([isinstance(each.step, Move) for each in self.played], bool)
        is_own = np.array([each.before.turn == arm for each in self.played], bool)
        return Account(
            start=float(self.chances[0, arm]),
            luck=float(change[~is_move].sum()),
            own_moves=float(change[is_move & is_own].sum()),
            other_moves=float(change[is_move & ~is_own].sum()),
            drift=float(self.drift[:, arm].sum()),
            result=float(self.chances[-1, arm]),
        )


def ledger_of(game: Game) -> Generator[float, None, Ledger]:
    """Yields the share of the work that is done, and returns the ledger."""
    to_the_win = takewhile(lambda each: not each.before.places, map(Played._make, game.replay()))
    played: list[Played] = []
    chances, drift = [evaluator.chances([game.start])], [np.zeros((0, game.rules.arms))]
    while some := list(islice(to_the_win, _SLICE)):
        after = evaluator.chances([each.after for each in some])
        before = np.concatenate([chances[-1][-1:], after[:-1]])
        drift.append(np.zeros_like(after))
        if rolls := [index for index, each in enumerate(some) if not isinstance(each.step, Move)]:
            drift[-1][rolls] = (
                evaluator.mean_over_rolls([some[index].before for index in rolls]) - before[rolls]
            )
        played += some
        chances.append(after)
        yield len(played) / len(game.steps)
    return Ledger(played, np.concatenate(chances), np.concatenate(drift))
