"""Chances in whole points. They are rounded here alone, so that all that is shown adds up."""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from wahoo.analysis.coach.report import Points
from wahoo.engine.state import Side

K = TypeVar("K")
ONE_POINT = 0.01


class Account(NamedTuple):
    """One player's totals, as chances. The first five add up to `result`."""

    start: float
    luck: float
    own_moves: float
    other_moves: float
    drift: float
    result: float


class Share(NamedTuple):
    """A side's chance, and its points."""

    chance: float
    points: int

    def __str__(self) -> str:
        """`41%`. Only what is certain is 0% or 100%."""
        if self.points in (0, 100) and 0 < self.chance < 1:
            return ">99%" if self.points else "<1%"
        return f"{self.points}%"


def shares(by_arm: Sequence[float], sides: Sequence[Side]) -> dict[Side, Share]:
    """The sides' chances in points that add up to 100."""
    chances = [by_arm[side[0]] for side in sides]
    return dict(zip(sides, map(Share, chances, _apportioned(chances, 100)), strict=True))


def in_order(choices: Mapping[K, Share]) -> dict[K, Share]:
    """One side's shares after different moves. No worse move shows more, and a point's loss always shows."""
    ranked = sorted(choices, key=lambda choice: choices[choice].chance, reverse=True)
    best, ordered = choices[ranked[0]], {}
    most = best.points
    for choice in ranked:
        chance = choices[choice].chance
        most = min(most, best.points - points_lost(best, choices[choice]))
        ordered[choice] = Share(chance, most)
    return {choice: ordered[choice] for choice in choices}


def points_lost(best: Share, other: Share) -> int:
    return max(best.points - other.points, int(best.chance - other.chance >= ONE_POINT))


def in_points(accounts: Mapping[int, Account], sides: Sequence[Side]) -> dict[int, Points]:
    """By arm. Each adds up, and what one side has from the dice the others lack, if rounding allows it."""
    starts = _apportioned([accounts[side[0]].start for side in sides], 100)
    results = _apportioned([accounts[side[0]].result for side in sides], 100)
    ways = (
        _roundings(accounts[side[0]], result - start)
        for side, start, result in zip(sides, starts, results, strict=True)
    )

    def flaws(way: Sequence[_Rounding]) -> tuple[int, float]:
        luck, moves, _, error = map(sum, zip(*way, strict=True))
        return abs(luck) + abs(moves), error

    points = {}
    for side, start, result, (luck, moves, drift, _) in zip(
        sides, starts, results, min(product(*ways), key=flaws), strict=True
    ):
        for arm in side:
            own, others = _apportioned([accounts[arm].own_moves, accounts[arm].other_moves], moves)
            points[arm] = Points(start, luck, own, others, drift, result)
    return points


def to_three_places(chance: float) -> float:
    """For JSON, and never to a certainty."""
    return chance if chance in (0, 1) else min(max(round(chance, 3), 0.001), 0.999)


class _Rounding(NamedTuple):
    luck: int
    moves: int
    drift: int
    error: float


def _roundings(account: Account, total: int) -> list[_Rounding]:
    """The ways to round a side's luck, moves and drift to a total."""
    luck, moves, drift = map(_exact, (account.luck, account.own_moves + account.other_moves, account.drift))
    ways = [
        _Rounding(a, b, total - a - b, (a - luck) ** 2 + (b - moves) ** 2 + (total - a - b - drift) ** 2)
        for a in sorted({math.floor(luck), math.ceil(luck)})
        for b in sorted({math.floor(moves), math.ceil(moves)})
    ]
    return [way for way in ways if abs(way.drift - drift) < 1] or [min(ways, key=lambda way: way.error)]


def _apportioned(chances: Sequence[float], total: int) -> list[int]:
    """Each is rounded down, and the largest remainders get the points that are left."""
    exact = list(map(_exact, chances))
    points = list(map(math.floor, exact))
    by_remainder = sorted(range(len(exact)), key=lambda index: points[index] - exact[index])
    for index in by_remainder[: max(total - sum(points), 0)]:
        points[index] += 1
    return points


def _exact(chance: float) -> float:
    """In points, less the noise of the network's arithmetic, so that nothing is never rounded up to 1."""
    return round(100 * chance, 3)
