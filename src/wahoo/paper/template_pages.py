"""The drilling template for a home printer: a page of directions, then the board in tiles at true size."""

import math
import textwrap
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from wahoo.engine.layout import Point
from wahoo.engine.phrases import counted, listed
from wahoo.paper.drilling_plan import DrillingPlan
from wahoo.paper.lengths import INCH
from wahoo.paper.paint_marks import paint_marks
from wahoo.paper.paper_sizes import Paper
from wahoo.paper.shapes import PAPER, Anchor, Box, Circle, Inset, Line, Paint, Picture, Shape, Text, step
from wahoo.paper.tiles import OVERLAP, Tile, Tiling

TITLE = "Wahoo drilling template"
MARGIN = 6.5  # of a page, where nothing is drawn

_BLACK = "#000000"
_BLUE = "#1f5fbf"
_GRAY = "#666666"
_HOLE = Paint(stroke=_BLACK, width=0.25)
_FINE = Paint(stroke=_BLACK, width=0.12)
_OUTLINE = Paint(stroke=_BLACK, width=0.5)
_CENTER_LINE = Paint(stroke=_GRAY, width=0.15, dash=5)
_SEAM = Paint(stroke=_BLUE, width=0.2, dash=1.5)
_MARK = 5.0
_BAR_MM, _BAR_INCHES = 150, 6
_BODY, _LEADING, _LINE_LENGTH = 3.8, 5.0, 96

_Detail = tuple[Sequence[Point], list[Shape]]  # where it is, and how it is drawn

_DIRECTIONS = (
    "Print every page at 100% or Actual size, on one side of the paper. On each, measure both scale bars: "
    "a printer can shrink one way more than the other.",
    "Cut each tile along any dashed blue line at its top and left. Lay it over its neighbors so that "
    "the halves of the blue diamonds meet, and tape it down.",
    "Draw both center lines on the blank, and lay the template\u2019s center lines on them.",
    "Punch each cross with an awl. Try the bit and a marble on a scrap, set a depth stop, and drill.",
    "Drill only where there is a cross. The colored outlines and the arrows are for paint: press along them "
    "with a ballpoint pen before you lift the template.",
)


def template_pages(plan: DrillingPlan, paper: Paper) -> list[list[Shape]]:
    """Each page's shapes, in mm from its top left. The PDF and the browser both print these."""
    tiling = Tiling(plan, paper)
    guides, scale_bars = [*_guides(plan), *tiling.seams(_SEAM)], [*_scale_bars(tiling)]
    details = [*_alignment_marks(plan, tiling), *_holes(plan)]
    for mark in paint_marks(plan):
        details.append((mark.points if isinstance(mark, Line) else [mark.center], [mark]))
    pages = [[*_directions(plan, tiling, paper), *scale_bars]]
    for tile in tiling.tiles:
        (x, y), width, height, *_ = part = tiling.part(tile)
        near = [shape for points, shapes in details if _is_near(plan, part, points) for shape in shapes]
        shown = Picture(guides + near, x - width / 2, y - height / 2, width, height)
        frame = part._replace(center=tiling.window.center, paint=Paint(stroke="#cccccc", width=0.1))
        corner = Point(frame.center.x - width / 2, frame.center.y - height / 2)
        pages.append([*_tile_heading(plan, tiling, tile), *scale_bars, frame, Inset(shown, corner)])
    return pages


def _is_near(plan: DrillingPlan, part: Box, points: Sequence[Point]) -> bool:
    reach, (xs, ys) = float(plan.pitch.mm), zip(*points, strict=True)
    return all(
        min(along) - reach < middle + size / 2 and middle - size / 2 < max(along) + reach
        for along, middle, size in ((xs, part.center.x, part.width), (ys, part.center.y, part.height))
    )


def _outline(plan: DrillingPlan, paint: Paint) -> Shape:
    middle = plan.place(plan.layout.center)
    if plan.layout.round:
        return Circle(middle, plan.width / 2, paint)
    return Box(middle, plan.width, plan.width, paint)


def _guides(plan: DrillingPlan) -> Iterator[Shape]:
    half = plan.width / 2
    yield _outline(plan, _OUTLINE)
    yield Line([Point(0, half), Point(plan.width, half)], _CENTER_LINE)
    yield Line([Point(half, 0), Point(half, plan.width)], _CENTER_LINE)
    size = min(2.6, float(plan.pitch.mm) / 10)
    ends: dict[Anchor, float] = {"start": 1, "end": plan.width - 1}
    for anchor, edge in ends.items():
        yield Text(Point(edge, half - size), "center line", size, _GRAY, 0, anchor)
        yield Text(Point(half + size, edge), "center line", size, _GRAY, 90, anchor)


def _holes(plan: DrillingPlan) -> Iterator[_Detail]:
    radius = float(plan.bit.mm) / 2
    for hole in plan.holes:
        cross = [Line([step(hole, way, -radius), step(hole, way, radius)], _FINE) for way in (0, math.pi / 2)]
        yield [hole], [Circle(hole, radius, _HOLE), *cross]


def _alignment_marks(plan: DrillingPlan, tiling: Tiling) -> Iterator[_Detail]:
    """Two diamonds on every edge that two tiles share, far apart and as clear of the holes as they can be."""
    holes, ample = plan.holes, float(plan.bit.mm) / 2 + 3 * _MARK

    def clearest(choice: list[Point]) -> Point:
        near = [
            hole for hole in holes if math.dist(hole, choice[0]) < ample + math.dist(choice[0], choice[-1])
        ]
        return max(choice, key=lambda point: min([ample, *(math.dist(point, hole) for hole in near)]))

    def spots(start: float, end: float) -> list[list[float]]:
        offsets = range(20, int((end - start) / 3), 3)
        return [[start + offset for offset in offsets], [end - offset for offset in offsets]]

    columns, rows = tiling.column_edges, tiling.row_edges
    choices = [
        [Point(x, y) for y in ys] for x in columns[1:-1] for edge in pairwise(rows) for ys in spots(*edge)
    ] + [[Point(x, y) for x in xs] for y in rows[1:-1] for edge in pairwise(columns) for xs in spots(*edge)]
    for spot in map(clearest, choices):
        yield [spot], _diamond(spot)


def _diamond(center: Point) -> list[Shape]:
    right, bottom, left, top = (step(center, quarter * math.pi / 2, _MARK) for quarter in range(4))
    return [
        Line([top, right, bottom, left], Paint(stroke=_BLUE, width=0.2), closed=True),
        Line([top, right, center], Paint(_BLUE), closed=True),
        Line([bottom, left, center], Paint(_BLUE), closed=True),
    ]


def _words(x: float, y: float, text: str, size: float = _BODY, bold: bool = False) -> Text:
    return Text(Point(x, y), text, size, _BLACK, anchor="start", bold=bold)


def _tile_heading(plan: DrillingPlan, tiling: Tiling, tile: Tile) -> Iterator[Shape]:
    window = tiling.window
    left, right = window.center.x - window.width / 2, window.center.x + window.width / 2
    sides = {"above": (-1, 0), "left": (0, -1), "right": (0, 1), "below": (1, 0)}
    beside = {side: Tile(tile.row + down, tile.column + across) for side, (down, across) in sides.items()}
    joins = [f"{other.name} {side}" for side, other in beside.items() if other in tiling.tiles]
    yield _words(left, 11.5, f"Tile {tile.name}", 7, bold=True)
    sizes = f"{TITLE}: pitch {plan.pitch}, bit {plan.bit}, depth {plan.depth}"
    for y, text in (9.2, sizes), (13, f"Joins {listed(joins)}" if joins else "The whole board"):
        yield _words(right, y, text, 3.1)._replace(anchor="end")


def _scale_bars(tiling: Tiling) -> Iterator[Shape]:
    window = tiling.window
    left, bottom = window.center.x - window.width / 2, window.center.y + window.height / 2
    yield from _scale_bar(lambda along, off: Point(left + along, bottom + 6.8 + off), 0)
    yield from _scale_bar(lambda along, off: Point(left - 8.5 + off, bottom - along), -90)


def _scale_bar(place: Callable[[float, float], Point], angle: float) -> Iterator[Shape]:
    """A ruler, with mm on one side and inches on the other."""
    inch = float(INCH)
    yield Line([place(0, 0), place(_BAR_INCHES * inch, 0)], _HOLE)
    for mm in range(0, _BAR_MM + 1, 10):
        yield Line([place(mm, 0), place(mm, -1.5 if mm % 50 else -2.8)], _HOLE)
        if mm and not mm % 50:
            yield Text(place(mm, -4.4), f"{mm} mm", 2.8, _BLACK, angle)
    for inches in range(_BAR_INCHES + 1):
        yield Line([place(inches * inch, 0), place(inches * inch, 2.8)], _HOLE)
        if inches:
            yield Text(place(inches * inch, 4.4), f"{inches} in", 2.8, _BLACK, angle)
    yield Text(place(_BAR_INCHES * inch + 5, 0), "Measure me", 2.8, _GRAY, angle, "start")


def _directions(plan: DrillingPlan, tiling: Tiling, paper: Paper) -> Iterator[Shape]:
    window = tiling.window
    left, width, y = window.center.x - window.width / 2 + 4, window.width - 12, 24.0
    yield _words(left, 18, TITLE, 9, bold=True)
    tiles = f"{counted(len(tiling.tiles), 'sheet')} of {paper.name}, with a {OVERLAP:g} mm overlap"
    for heading, fact in (plan.facts() | {"Tiles": tiles}).items():
        y += _LEADING
        yield from (_words(left, y, heading, bold=True), _words(left + 22, y, fact))
    y += 2
    for number, direction in enumerate(_DIRECTIONS, 1):
        y += 1.2
        yield _words(left, y + _LEADING, f"{number}.", bold=True)
        for line in textwrap.wrap(direction, _LINE_LENGTH):
            y += _LEADING
            yield _words(left + 6, y, line)
    yield _words(left, y + 9, "Map of the tiles", 5, bold=True)
    picture, top = _map(plan, tiling), y + 14
    size = min(width, window.center.y + window.height / 2 - 3 - top)
    yield Inset(picture, Point(left + (width - size) / 2, top), size / picture.width)


def _map(plan: DrillingPlan, tiling: Tiling) -> Picture:
    blue, size = Paint(stroke=_BLUE, width=plan.width / 400), min(plan.width / 18, 28)
    shapes: list[Shape] = [_outline(plan, Paint("#f2f2f2", _BLACK, blue.width))]
    shapes += [Circle(hole, float(plan.bit.mm) / 2, Paint("#999999")) for hole in plan.holes]
    shapes += tiling.seams(blue)
    for tile in tiling.tiles:
        middle = tiling.part(tile).center
        shapes.append(Box(middle, 2.1 * size, 1.3 * size, Paint(PAPER, _BLUE, blue.width / 2), size / 4))
        shapes.append(Text(middle, tile.name, size, _BLUE))
    return Picture(shapes, -blue.width, -blue.width, plan.width + 2 * blue.width, plan.width + 2 * blue.width)
