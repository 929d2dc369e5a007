"""The drilling template for a home printer: a page of directions, then the board in tiles at true size."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise

from wahoo.engine.board import START
from wahoo.engine.layout import Point
from wahoo.engine.phrases import counted, listed
from wahoo.engine.players import COLORS
from wahoo.paper.drilling_plan import DrillingPlan
from wahoo.paper.lengths import INCH
from wahoo.paper.paper_sizes import Paper
from wahoo.paper.pdf import Document, Type
from wahoo.paper.shapes import PAPER, Anchor, Box, Circle, Line, Paint, Picture, Shape, Text, step
from wahoo.paper.tiles import OVERLAP, Tile, Tiling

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
_TITLE = "Wahoo drilling template"

_DIRECTIONS = (
    "Print every page at 100% or Actual size, on one side of the paper. On each, measure both scale bars: "
    "a printer can shrink one way more than the other.",
    "Cut each tile along any dashed blue line at its top and left. Lay it over its neighbors so that "
    "the halves of the blue diamonds meet, and tape it down.",
    "Draw both center lines on the blank, and lay the template\u2019s center lines on them.",
    "Punch each cross with an awl. Try the bit and a marble on a scrap, set a depth stop, and drill.",
)


def template_pdf(plan: DrillingPlan, paper: Paper) -> bytes:
    document, tiling = Document(paper, _TITLE), Tiling(plan.width, paper)
    _directions(document, plan, tiling)
    guides = [*_guides(plan), *tiling.seams(_SEAM)]
    details = [*_alignment_marks(plan, tiling), *_holes(plan).items()]
    for tile in tiling.tiles:
        document.new_page()
        _tile_heading(document, plan, tiling, tile)
        _scale_bars(document, tiling)
        near = [shape for at, shapes in details if _shows(plan, tiling, tile, at) for shape in shapes]
        document.draw_through(tiling.window, guides + near, tiling.origin(tile))
    return document.finish()


def _shows(plan: DrillingPlan, tiling: Tiling, tile: Tile, at: Point) -> bool:
    middle, reach = tiling.middle(tile), float(plan.pitch.mm)
    return (
        abs(at.x - middle.x) < tiling.window.width / 2 + reach
        and abs(at.y - middle.y) < tiling.window.height / 2 + reach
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


def _holes(plan: DrillingPlan) -> dict[Point, list[Shape]]:
    """Each hole's circle and cross, and the name of any that is to be painted."""
    layout, radius = plan.layout, float(plan.bit.mm) / 2
    holes: dict[Point, list[Shape]] = {
        Point(x, y): [
            Circle(Point(x, y), radius, _HOLE),
            Line([Point(x - radius, y), Point(x + radius, y)], _FINE),
            Line([Point(x, y - radius), Point(x, y + radius)], _FINE),
        ]
        for x, y in plan.holes
    }
    size = min(2.6, (float(plan.pitch.mm) - 2 * radius) / 2, float(plan.pitch.mm) / 8)
    for arm, color in enumerate(COLORS[: layout.board.arms]):
        places = {"start": [layout.point(arm, START)], "home": layout.homes[arm], "base": layout.bases[arm]}
        for name, points in places.items():
            for hole in map(plan.place, points):
                holes[hole].append(
                    Text(Point(hole.x, hole.y + radius + size), f"{color} {name}", size, _GRAY)
                )
    return holes


def _alignment_marks(plan: DrillingPlan, tiling: Tiling) -> Iterator[tuple[Point, list[Shape]]]:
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
        yield spot, _diamond(spot)


def _diamond(center: Point) -> list[Shape]:
    right, bottom, left, top = (step(center, quarter * math.pi / 2, _MARK) for quarter in range(4))
    return [
        Line([top, right, bottom, left], Paint(stroke=_BLUE, width=0.2), closed=True),
        Line([top, right, center], Paint(_BLUE), closed=True),
        Line([bottom, left, center], Paint(_BLUE), closed=True),
    ]


def _tile_heading(document: Document, plan: DrillingPlan, tiling: Tiling, tile: Tile) -> None:
    window = tiling.window
    left, right = window.center.x - window.width / 2, window.center.x + window.width / 2
    sides = {"above": (-1, 0), "left": (0, -1), "right": (0, 1), "below": (1, 0)}
    beside = {side: Tile(tile.row + down, tile.column + across) for side, (down, across) in sides.items()}
    joins = [f"{other.name} {side}" for side, other in beside.items() if other in tiling.tiles]
    document.write([f"Tile {tile.name}"], left, 8.5, Type(20, "B", _BLACK))
    sizes = f"{_TITLE}: pitch {plan.pitch}, bit {plan.bit}, depth {plan.depth}"
    place = f"Joins {listed(joins)}" if joins else "The whole board"
    document.write([sizes, place], right, 8.5, Type(9, "", _BLACK), "end")
    document.draw([window._replace(paint=Paint(stroke="#cccccc", width=0.1))])


def _scale_bars(document: Document, tiling: Tiling) -> None:
    window = tiling.window
    left, bottom = window.center.x - window.width / 2, window.center.y + window.height / 2
    document.draw(_scale_bar(lambda along, off: Point(left + along, bottom + 7.5 + off), 0))
    document.draw(_scale_bar(lambda along, off: Point(left - 8.5 + off, bottom - along), -90))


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


def _directions(document: Document, plan: DrillingPlan, tiling: Tiling) -> None:
    document.new_page()
    _scale_bars(document, tiling)
    window, body, bold = tiling.window, Type(11, "", _BLACK), Type(11, "B", _BLACK)
    left, width = window.center.x - window.width / 2 + 4, window.width - 12
    y = document.write([_TITLE], left, 13, Type(26, "B", _BLACK)) + 2
    tiles = f"{counted(len(tiling.tiles), 'sheet')} of {document.paper.name}, with a {OVERLAP:g} mm overlap"
    for heading, fact in (plan.facts() | {"Tiles": tiles}).items():
        document.write([heading], left, y, bold)
        y = document.write([fact], left + 22, y, body) + 0.4
    y += 3
    for number, direction in enumerate(_DIRECTIONS, 1):
        document.write([f"{number}."], left, y, bold)
        y = document.write(document.wrap(direction, body, width - 6), left + 6, y, body) + 1.2
    y = document.write(["Map of the tiles"], left, y + 2, Type(14, "B", _BLACK)) + 2
    picture = _map(plan, tiling)
    room = window.center.y + window.height / 2 - 3 - y
    map_width = min(width, room * picture.width / picture.height)
    document.draw_picture(picture, left + (width - map_width) / 2, y, map_width)


def _map(plan: DrillingPlan, tiling: Tiling) -> Picture:
    blue = Paint(stroke=_BLUE, width=tiling.rows * 0.6)
    whole, size = tiling.whole(blue), min(14 * tiling.rows, 50)
    shapes: list[Shape] = [_outline(plan, Paint("#f2f2f2", _BLACK, blue.width))]
    shapes += [Circle(hole, float(plan.bit.mm) / 2, Paint("#999999")) for hole in plan.holes]
    shapes += [whole, *tiling.seams(blue)]
    for tile in tiling.tiles:
        middle = tiling.middle(tile)
        shapes.append(Box(middle, 2.1 * size, 1.3 * size, Paint(PAPER, _BLUE, blue.width / 2), size / 4))
        shapes.append(Text(middle, tile.name, size, _BLUE))
    (x, y), width, height, *_ = whole
    return Picture(shapes, x - width / 2, y - height / 2, width, height)
