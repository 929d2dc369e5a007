"""Chances as they are shown. A point is 1 chance in 100, and each figure is rounded by itself."""

from collections.abc import Sequence
from typing import NamedTuple

from wahoo.analysis.coach.report import Points
from wahoo.engine.state import Side

ONE_POINT = 0.01


class Account(NamedTuple):
    """One player's totals, as chances. The first five add up to `result`."""

    start: float
    luck: float
    own_moves: float
    other_moves: float
    drift: float
    result: float

    def in_points(self) -> Points:
        return Points(*(round(100 * part) for part in self))


class Share(NamedTuple):
    """A side's chance."""

    chance: float

    @property
    def points(self) -> int:
        return round(100 * self.chance)

    def __str__(self) -> str:
        """`41%`. Only what is certain is 0% or 100%."""
        if self.points in (0, 100) and 0 < self.chance < 1:
            return ">99%" if self.points else "<1%"
        return f"{self.points}%"


def shares(by_arm: Sequence[float], sides: Sequence[Side]) -> dict[Side, Share]:
    return {side: Share(by_arm[side[0]]) for side in sides}


def points_lost(cost: float) -> int:
    """Rounded down, so that no list of moves comes to more than their total."""
    return int(100 * cost)


def to_three_places(chance: float) -> float:
    """For JSON, and never to a certainty."""
    return chance if chance in (0, 1) else min(max(round(chance, 3), 0.001), 0.999)
