"""How a full-size drawing is shared out among sheets of paper. All lengths are in mm."""

import math
from bisect import bisect
from typing import NamedTuple

from wahoo.engine.layout import Point
from wahoo.engine.phrases import listed
from wahoo.paper.drilling_plan import DrillingPlan
from wahoo.paper.paper_sizes import PAPERS, Paper
from wahoo.paper.shapes import Box, Line, Paint

OVERLAP = 12.0
# What is left around the drawing, for the heading and the scale bars.
_LEFT, _TOP, _RIGHT, _BOTTOM = 23.0, 15.5, 9.0, 20.0
_STEP = 0.5  # between the places where a seam is tried
_NARROWEST_TILE = 66  # for two marks to align it by
_WORTH_A_SEAM = 3  # one more row of sheets is better than cutting through more holes than this


class Tile(NamedTuple):
    """`A1` is at the top left: letters count rows, and numbers count columns."""

    row: int
    column: int

    @property
    def name(self) -> str:
        return f"{chr(ord('A') + self.row)}{self.column + 1}"


class Tiling:
    """A grid over a plan. Neighbors meet at a seam, and each prints a little past it."""

    def __init__(self, plan: DrillingPlan, paper: Paper) -> None:
        across, down = paper.width - _LEFT - _RIGHT, paper.height - _TOP - _BOTTOM
        self.window = Box(Point(_LEFT + across / 2, _TOP + down / 2), across, down, Paint())
        xs, ys = map(sorted, zip(*plan.holes, strict=True))
        self.column_edges = _edges(plan, xs, across - OVERLAP)
        self.row_edges = _edges(plan, ys, down - OVERLAP)
        self.rows, self.columns = len(self.row_edges) - 1, len(self.column_edges) - 1
        self.tiles = [Tile(row, column) for row in range(self.rows) for column in range(self.columns)]

    def part(self, tile: Tile) -> Box:
        """As much of the drawing as a tile prints."""
        left, right = self.column_edges[tile.column : tile.column + 2]
        top, bottom = self.row_edges[tile.row : tile.row + 2]
        middle = Point((left + right) / 2, (top + bottom) / 2)
        return Box(middle, right - left + OVERLAP, bottom - top + OVERLAP, Paint())

    def seams(self, paint: Paint) -> list[Line]:
        start, end = self.row_edges[0] - OVERLAP / 2, self.row_edges[-1] + OVERLAP / 2
        down = [[Point(at, start), Point(at, end)] for at in self.column_edges[1:-1]]
        across = [[Point(start, at), Point(end, at)] for at in self.row_edges[1:-1]]
        return [Line(ends, paint) for ends in down + across]


def _edges(plan: DrillingPlan, holes: list[float], stride: float) -> list[float]:
    """Along one axis, the fewest seams that keep off the holes, and as far from them as they can be."""
    # The outer tiles have no neighbor to overlap, and need only keep the outline clear of their edge.
    first, radius = OVERLAP / 2 - 0.5, float(plan.bit.mm) / 2
    last = -int((2 * first - plan.width) // _STEP)
    longest, shortest = int(stride / _STEP), min(last, int(_NARROWEST_TILE / _STEP))

    def cost(at: float) -> float:
        near = holes[bisect(holes, at - radius - 1) : bisect(holes, at + radius + 1)]
        index = bisect(holes, at)
        nearest = min(abs(at - hole) for hole in holes[max(0, index - 1) : index + 1])
        return _WORTH_A_SEAM + sum(min(1, radius + 1 - abs(at - hole)) for hole in near) + 0.1 / (1 + nearest)

    # For each place, the cheapest way to tile as far as a seam there: its cost, and that place.
    cheapest, before = [(0.0, 0)], [0]
    for place in range(1, last + 1):
        choice = cheapest[max(0, place - longest) : max(0, place - shortest + 1)]
        so_far, previous = min(choice, default=(math.inf, 0))
        cheapest.append((so_far + cost(first + place * _STEP), place))
        before.append(previous)
    places = [last]
    while places[-1]:
        places.append(before[places[-1]])
    return [first + place * _STEP for place in reversed(places)]


def sheets_needed(plan: DrillingPlan) -> str:
    """`7 sheets of Letter or A4`, with the page of directions."""
    papers: dict[int, list[str]] = {}
    for size in PAPERS.values():
        papers.setdefault(1 + len(Tiling(plan, size).tiles), []).append(size.name)
    return ", or ".join(f"{count} sheets of {listed(names, 'or')}" for count, names in papers.items())
