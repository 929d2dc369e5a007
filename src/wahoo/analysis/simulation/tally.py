"""The totals of some games, and the figures that follow from them. Its size does not grow with the games."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, fields
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

Z_95 = 1.96


class Figure(NamedTuple):
    """An estimate with its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


@dataclass
class Tally:
    """Players are known by their place in the plan, and turn order counts from 0. Partners win together."""

    lengths: Counter[int] = field(default_factory=Counter)  # games, by their number of rolls
    given_up: Counter[int] = field(default_factory=Counter)  # likewise. These count nowhere else.
    wins: Counter[int] = field(default_factory=Counter)  # by player
    wins_by_order: Counter[int] = field(default_factory=Counter)
    captures: Counter[int] = field(default_factory=Counter)  # by player
    # By player, in millionths so that the order of adding does not matter: each result less its luck.
    merit: Counter[int] = field(default_factory=Counter)
    merit_squares: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: Tally) -> Tally:
        total = Tally()
        for part in (self, other):
            for counts in fields(self):
                getattr(total, counts.name).update(getattr(part, counts.name))
        return total

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def begun(self) -> int:
        return self.games + self.given_up.total()

    def win_rate(self, player: int) -> Figure:
        return share(self.wins[player], self.games)

    def win_rate_by_order(self, order: int) -> Figure:
        return share(self.wins_by_order[order], self.games)

    def win_rate_without_luck(self, player: int) -> Figure:
        """The same rate with a narrower interval. Luck averages exactly 0, however wrong the network is."""
        return mean(self.merit[player] / 1e6, self.merit_squares[player] / 1e12, self.games)

    def mean_rolls(self) -> Figure:
        total, squares = (
            sum(rolls**power * games for rolls, games in self.lengths.items()) for power in (1, 2)
        )
        return mean(total, squares, self.games)

    def rolls_at(self, percent: int) -> int:
        """The fewest rolls within which so many percent of the games ended."""
        lengths, wanted = sorted(self.lengths), percent * self.games
        ended = accumulate(self.lengths[rolls] for rolls in lengths)
        return next(rolls for rolls, games in zip(lengths, ended, strict=True) if 100 * games >= wanted)

    def histogram(self, width: int) -> Counter[int]:
        """Games by length, in bins that are known by their lowest number of rolls."""
        bins = Counter[int]()
        for rolls, games in self.lengths.items():
            bins[rolls - rolls % width] += games
        return bins


def share(hits: int, tries: int) -> Figure:
    """With Wilson's interval, which also holds near 0 and 1."""
    middle = (hits + Z_95**2 / 2) / (tries + Z_95**2)
    margin = Z_95 * sqrt(hits * (tries - hits) / tries + Z_95**2 / 4) / (tries + Z_95**2)
    return Figure(hits / tries, max(0.0, middle - margin), min(1.0, middle + margin))


def mean(total: float, squares: float, count: int) -> Figure:
    """From a sum and a sum of squares. A lone value shows no spread, and gets 0 to twice itself."""
    value = total / count
    if count == 1:
        return Figure(value, 0.0, 2 * value)
    margin = Z_95 * sqrt(max(0.0, squares - total * value) / (count - 1) / count)
    return Figure(value, value - margin, value + margin)
