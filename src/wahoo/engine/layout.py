"""Where the holes lie. The screen, the terminal, the rule sheet and the drilling template all draw from this.

The unit is the pitch between neighboring track holes, and no two holes are closer than that. The origin is
the center, x runs right and y runs down, and arm 0 is at the bottom.
"""

import math
from functools import cache
from typing import NamedTuple

from wahoo.engine.board import BASE, CENTER, HOME, Board, board_of
from wahoo.engine.rules import Rules

_HALF_ARM_WIDTH = 2
_MARGIN = 1


class Point(NamedTuple):
    x: float
    y: float


class Layout:
    """The coordinates of one board. Get one from `layout_of`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        arms = board.arms
        self.side = side = board.arm_holes // 2 - _HALF_ARM_WIDTH  # steps from an arm's tip to a corner
        hub = _HALF_ARM_WIDTH / math.tan(math.pi / arms)
        tip = hub + side

        inward = [Point(-_HALF_ARM_WIDTH, tip - step) for step in range(side)]
        outward = [self._turned(Point(_HALF_ARM_WIDTH, hub + step), 1) for step in range(side)]
        across = [self._turned(Point(_HALF_ARM_WIDTH - step, tip), 1) for step in range(2 * _HALF_ARM_WIDTH)]
        home = [Point(0, tip - depth) for depth, _ in enumerate(board.home, 1)]
        base = (
            _square_base(tip, len(home))
            if arms == 4
            else [self._turned(p, 0.5) for p in _wedge_base(side, len(home))]
        )

        self.center = Point(0, 0)
        ring = tuple(self._turned(p, arm) for arm in range(arms) for p in inward + outward + across)
        start = board.start_after_door - _HALF_ARM_WIDTH  # the ring begins where the tip meets the side
        self.track = ring[start:] + ring[:start]
        self.homes = tuple(tuple(self._turned(p, arm) for p in home) for arm in range(arms))
        self.bases = tuple(tuple(self._turned(p, arm) for p in base) for arm in range(arms))
        self.holes = (*self.track, *(p for row in self.homes + self.bases for p in row), self.center)
        # Four arms sit on a square and six on a disc. `reach` is half its width.
        self.round = arms == 6
        self.reach = _MARGIN + (max(math.hypot(*p) for p in self.holes) if self.round else tip)

    def point(self, arm: int, hole: int) -> Point:
        """Where a hole outside base lies, counted by `arm`."""
        if hole == CENTER:
            return self.center
        if hole in HOME:
            return self.homes[arm][HOME.index(hole)]
        return self.track[self.board.recount(hole, arm, 0)]

    def marble_points(self, arm: int, holes: tuple[int, ...]) -> list[Point]:
        """Where marbles in these sorted holes lie. Those in base fill it from its first hole."""
        return [
            self.bases[arm][rank] if hole == BASE else self.point(arm, hole)
            for rank, hole in enumerate(holes)
        ]

    def _turned(self, point: Point, arms: float) -> Point:
        angle = math.tau * arms / self.board.arms
        cos, sin = math.cos(angle), math.sin(angle)
        # Adding 0 turns -0.0 into 0.0.
        return Point(round(point.x * cos - point.y * sin, 9) + 0, round(point.x * sin + point.y * cos, 9) + 0)


def _square_base(tip: float, holes: int) -> list[Point]:
    """A row of four along the diagonal. A fifth would reach the track, so five lie as on a die."""
    if holes == 4:
        return [Point(step - tip, tip - step) for step in range(holes)]
    return [Point(x - 5, y + 5) for x, y in ((-1, 1), (-1, -1), (1, 1), (1, -1), (0, 0))]


def _wedge_base(side: int, holes: int) -> list[Point]:
    """Six arms leave too narrow a wedge for a row, so four make a diamond and five a ring."""
    if holes == 4:
        middle, spread = 5.5 + side / 2, 0.75
        return [
            Point(0, middle + spread),
            Point(-spread, middle),
            Point(spread, middle),
            Point(0, middle - spread),
        ]
    middle, radius = 5.9 + side / 2, 0.9
    angles = (math.tau * fifths / 5 for fifths in (-2, 2, -1, 1, 0))
    return [Point(radius * math.sin(angle), middle - radius * math.cos(angle)) for angle in angles]


_layout = cache(Layout)


def layout_of(rules: Rules) -> Layout:
    return _layout(board_of(rules))
