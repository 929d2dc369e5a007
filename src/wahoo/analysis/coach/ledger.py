"""Where each player's chance of winning came from."""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import NamedTuple

from wahoo.bots import evaluator
from wahoo.engine.game import Game, Step
from wahoo.engine.move import Move
from wahoo.engine.position import Position

_SLICE = 4  # steps between reports of progress, which in plain Python may take a tenth of a second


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
    chances: list[evaluator.Chances]  # by steps taken
    drift: list[evaluator.Chances]  # by step, and 0 for a move

    def account(self, arm: int) -> Account:
        luck = own_moves = other_moves = 0.0
        for step, (before, taken, _) in enumerate(self.played):
            change = self.chances[step + 1][arm] - self.chances[step][arm] - self.drift[step][arm]
            if not isinstance(taken, Move):
                luck += change
            elif before.turn == arm:
                own_moves += change
            else:
                other_moves += change
        drift = sum((by_arm[arm] for by_arm in self.drift), 0.0)
        return Account(self.chances[0][arm], luck, own_moves, other_moves, drift, self.chances[-1][arm])


def ledger_of(game: Game) -> Generator[float, None, Ledger]:
    """Yields the share of the work that is done, and returns the ledger."""
    to_the_win = takewhile(lambda each: not each.before.places, map(Played._make, game.replay()))
    played: list[Played] = []
    chances, drift = evaluator.chances([game.start]), list[evaluator.Chances]()
    while some := list(islice(to_the_win, _SLICE)):
        chances += evaluator.chances([each.after for each in some])
        rolls = [each.before for each in some if not isinstance(each.step, Move)]
        means = iter(evaluator.mean_over_rolls(rolls) if rolls else ())
        for step, each in enumerate(some, len(played)):
            expected = chances[step] if isinstance(each.step, Move) else next(means)
            drift.append([mean - chance for mean, chance in zip(expected, chances[step], strict=True)])
        played += some
        yield len(played) / len(game.steps)
    return Ledger(played, chances, drift)
