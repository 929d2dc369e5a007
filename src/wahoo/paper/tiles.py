"""How a full-size drawing is shared out among sheets of paper. All lengths are in mm."""

import math
from typing import NamedTuple

from wahoo.engine.layout import Point
from wahoo.engine.phrases import listed
from wahoo.paper.paper_sizes import PAPERS, Paper
from wahoo.paper.shapes import Box, Line, Paint

OVERLAP = 15.0
# What is left around the drawing, for the heading and the scale bars.
_LEFT, _TOP, _RIGHT, _BOTTOM = 23.0, 18.0, 9.0, 23.4


class Tile(NamedTuple):
    """`A1` is at the top left: letters count rows, and numbers count columns."""

    row: int
    column: int

    @property
    def name(self) -> str:
        return f"{chr(ord('A') + self.row)}{self.column + 1}"


class Tiling:
    """A grid centered on a square drawing. Neighbors meet at a seam, and each prints a little past it."""

    def __init__(self, width: float, paper: Paper) -> None:
        across, down = paper.width - _LEFT - _RIGHT, paper.height - _TOP - _BOTTOM
        self.window = Box(Point(_LEFT + across / 2, _TOP + down / 2), across, down, Paint())
        self.column_edges = _edges(width, across - OVERLAP)
        self.row_edges = _edges(width, down - OVERLAP)
        self.rows, self.columns = len(self.row_edges) - 1, len(self.column_edges) - 1
        self.tiles = [Tile(row, column) for row in range(self.rows) for column in range(self.columns)]

    def middle(self, tile: Tile) -> Point:
        """The point of the drawing that lies in the middle of a tile's window."""
        return Point(
            sum(self.column_edges[tile.column : tile.column + 2]) / 2,
            sum(self.row_edges[tile.row : tile.row + 2]) / 2,
        )

    def origin(self, tile: Tile) -> Point:
        """Where the drawing's top left falls on a tile's page."""
        middle = self.middle(tile)
        return Point(self.window.center.x - middle.x, self.window.center.y - middle.y)

    def whole(self, paint: Paint) -> Box:
        """All that the tiles cover."""
        (left, *_, right), (top, *_, bottom) = self.column_edges, self.row_edges
        middle = Point((left + right) / 2, (top + bottom) / 2)
        return Box(middle, right - left + OVERLAP, bottom - top + OVERLAP, paint)

    def seams(self, paint: Paint) -> list[Line]:
        (x, y), width, height, *_ = self.whole(paint)
        down = [[Point(at, y - height / 2), Point(at, y + height / 2)] for at in self.column_edges[1:-1]]
        across = [[Point(x - width / 2, at), Point(x + width / 2, at)] for at in self.row_edges[1:-1]]
        return [Line(ends, paint) for ends in down + across]


def _edges(width: float, stride: float) -> list[float]:
    # The outer tiles have no neighbor to overlap, and 1 mm keeps the outline clear of their edge.
    count = math.ceil((width + 2 - OVERLAP) / stride)
    return [width / 2 + (index - count / 2) * stride for index in range(count + 1)]


def sheets_needed(width: float) -> str:
    """`7 sheets of Letter or A4`, with the page of directions."""
    papers: dict[int, list[str]] = {}
    for size in PAPERS.values():
        papers.setdefault(1 + len(Tiling(width, size).tiles), []).append(size.name)
    return ", or ".join(f"{count} sheets of {listed(names, 'or')}" for count, names in papers.items())
