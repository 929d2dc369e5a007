"""The labelled picture of a board, as Red sees it. Its shortcuts are read from the route map."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wahoo.engine.board import CENTER, START
from wahoo.engine.idle_options import uses_center
from wahoo.engine.layout import Layout, Point, layout_of
from wahoo.engine.phrases import listed
from wahoo.engine.routes import route_map_of
from wahoo.engine.rules import Rules
from wahoo.engine.state import opening_holes
from wahoo.engine.words.rulebook import Place, named_corners, terms
from wahoo.paper.painted_board import (
    BORE,
    HOLE,
    MARBLE,
    TRACK,
    chevron,
    painted_board,
    reach_of,
)
from wahoo.paper.shapes import (
    INK,
    PAPER,
    Box,
    Circle,
    Line,
    Paint,
    Picture,
    Shape,
    Text,
    arrow,
    bearing,
    step,
    toward,
)

Hop = tuple[int, int]

_HEAD = 0.58
_LABEL = 0.62
_BESIDE_TRACK = 1.06  # halfway to a house
_RIDE = Paint(stroke=INK, width=0.19)
_WAY_IN = Paint(stroke="#0b6b68", width=0.12, dash=0.16)
_WAY_OUT = Paint(stroke="#0b6b68", width=0.12)
_POINTER = Paint(stroke=INK, width=0.06)


class Shortcuts(NamedTuple):
    """Single steps that leave the track, from hole to hole in a player's own count."""

    rides: list[Hop]
    ways_in: list[Hop]
    ways_out: list[Hop]


class Key(NamedTuple):
    """One line of the diagram's legend."""

    sample: Picture
    meaning: str


def shortcuts(rules: Rules) -> Shortcuts:
    route_map = route_map_of(rules)
    by_hole = (*route_map.routes.values(), *route_map.totals.values())
    routes = [route for by_die in by_hole for routes in by_die for route in routes]
    steps = {(route.kind, hop) for route in routes for hop in pairwise((route.source, *route.holes))}
    ways_in = sorted({hop for _, hop in steps if hop[1] == CENTER})
    return Shortcuts(
        rides=sorted(
            hop for kind, hop in steps if kind == "ride" and hop[1] != route_map.board.ahead(hop[0])
        ),
        ways_in=ways_in,
        ways_out=sorted({hop for _, hop in steps if hop[0] == CENTER}) if ways_in else [],
    )


def diagram(rules: Rules) -> Picture:
    layout = layout_of(rules)
    shapes = painted_board(rules, [opening_holes(rules)] * rules.arms)
    if not uses_center(rules):  # the template drills it all the same
        shapes.append(Circle(layout.center, HOLE, BORE))
    shapes += [*_shortcut_arrows(layout, rules), *_labels(layout, rules)]
    edge = reach_of(layout) + 0.1
    return Picture(shapes, -edge, -edge, 2 * edge, 2 * edge + 0.3)


def legend(rules: Rules) -> list[Key]:
    left, right = Point(0.3, 0), Point(2.4, 0)
    found = shortcuts(rules)
    keys: dict[str, list[Shape]] = {
        "Direction of play": [
            *(Circle(Point(x, 0), HOLE, BORE) for x in (0.6, 1.8)),
            chevron(Point(1.2, 0), 0),
        ]
    }
    if found.rides:
        keys["Riding the arrows"] = arrow([left, right], _RIDE, _HEAD)
    if found.ways_in:
        meaning = "Into the center" + (", from any dot" if len(found.ways_in) > 1 else "")
        keys[meaning] = [*arrow([left, right], _WAY_IN, _HEAD), Circle(left, HOLE, BORE), _dot(left)]
        keys["Out of the center"] = arrow([left, right], _WAY_OUT, _HEAD)
    return [Key(Picture(sample, 0, -0.4, 2.4, 0.8), meaning) for meaning, sample in keys.items()]


def description(rules: Rules) -> str:
    """The diagram in words, for those who cannot see it."""
    names = listed(shape.text.lower() for shape in diagram(rules).shapes if isinstance(shape, Text))
    return (
        f"The board from Red's seat: a cross of {rules.arms} arms, with a track that runs clockwise "
        f"around its edge. Labels mark Red's {names}."
    )


def _dot(hole: Point) -> Shape:
    return Circle(hole, 0.12, Paint(PAPER))


def _shortcut_arrows(layout: Layout, rules: Rules) -> Iterator[Shape]:
    found = shortcuts(rules)
    for corner in route_map_of(rules).ride_corners:
        yield Circle(layout.point(0, corner), TRACK - 0.05, Paint(stroke=INK, width=0.11))
    for hole, _ in found.ways_in:
        yield _dot(layout.point(0, hole))
    # One arrow stands for all the ways in, which would hide the rest. The second has no label in its path.
    drawn = found._replace(ways_in=found.ways_in[1:2] or found.ways_in)
    for hops, paint in zip(drawn, (_RIDE, _WAY_IN, _WAY_OUT), strict=True):
        for hop in hops:
            source, target = (layout.point(0, hole) for hole in hop)
            path = [source, *_bends(layout, hop), target]
            leaving, arriving = (0.45 if hole == CENTER else 0.5 for hole in hop)
            path = [toward(source, path[1], leaving), *path[1:-1], toward(target, path[-2], arriving)]
            if hop[::-1] in drawn.ways_in + drawn.ways_out:
                path = [step(point, bearing(source, target) + math.pi / 2, 0.17) for point in path]
            yield from arrow(path, paint, _HEAD)


def _bends(layout: Layout, hop: Hop) -> list[Point]:
    """The points that take an arrow around holes that it does not stop in."""
    source, target = (layout.point(0, hole) for hole in hop)
    if hop[1] == layout.board.door:
        return [Point(_BESIDE_TRACK, source.y + 1), Point(_BESIDE_TRACK, target.y - 1)]
    if hop[1] == CENTER and hop[0] not in layout.board.corners:
        return [step(source, bearing(source, target) - math.pi / 7, 1)]
    halfway = Point((source.x + target.x) / 2, (source.y + target.y) / 2)
    crossed = [point for home in layout.homes for point in home if math.dist(halfway, point) < MARBLE]
    if crossed:
        # Past the end of a home, or between two of its holes.
        inward = bearing(halfway, layout.center)
        bow = 2.6 if crossed[0] in (home[-1] for home in layout.homes) else 2
        return [
            step(toward(source, target, part * math.dist(source, target)), inward, bow * part * (1 - part))
            for part in (0.2, 0.3, 0.4, 0.5, 0.6, 0.7)
        ]
    return []


def _labels(layout: Layout, rules: Rules) -> Iterator[Shape]:
    board = layout.board
    start, door = layout.point(0, START), layout.point(0, board.door)
    # A start past the arm's tip is pointed at from the side, around the hole that lies below it.
    tag = Point(-2.15 if start.y == door.y else -3, door.y + 1.2)
    base = max(layout.bases[0], key=lambda hole: (round(hole.y, 3), -hole.x))
    aside = -0.9 if layout.round else 0.3
    yield from _tag("Base", base, Point(min(base.x + aside, tag.x - 2.4), base.y + 1.3))
    yield from _tag("Start", start, tag)
    yield from _tag("Door", door, Point(0.3, door.y + 1.2))
    first, last = layout.homes[0][0], layout.homes[0][-1]
    yield Text(Point(-_BESIDE_TRACK, (first.y + last.y) / 2 + 0.2), "Home", _LABEL, angle=-90)

    named, corners = {term.place for term in terms(rules)}, named_corners(rules)
    if "first" in corners:
        yield from _corner_label(layout, "First corner", board.corners[0], way=1)
    if "last" in corners:
        yield from _corner_label(layout, "Last corner", board.corners[-1], way=-1)
    elif Place.CORNER in named and not corners:
        yield from _corner_label(layout, "Corner", board.corners[-1], way=-1)
    if Place.DIAGONAL in named:
        yield from _corner_label(layout, "Diagonal", board.diagonal, way=1)
    below = 0.6 * layout.point(0, board.corners[0]).y
    # Five home holes can leave no room for this name, which the legend's arrows also give.
    if Place.CENTER in named and (len(board.home) == 4 or last.y > 3):
        yield Text(Point(0, below), "Center", 0.85 * _LABEL)


def _tag(name: str, hole: Point, middle: Point) -> Iterator[Shape]:
    """A name at the board's edge, which points at a hole."""
    yield Line([toward(hole, middle, 0.32), middle], _POINTER)
    yield Box(middle, 2.15, 0.9, Paint(PAPER, INK, 0.04), 0.25)
    yield Text(middle, name, _LABEL)


def _corner_label(layout: Layout, name: str, corner: int, way: int) -> Iterator[Shape]:
    """A name along the track that leaves a corner (`way` 1) or leads to it (-1), on the side of its arm."""
    hole = layout.point(0, corner)
    along = bearing(hole, layout.point(0, corner + way))
    across = along + way * math.pi / 2
    upright = math.cos(along) > 0
    size = min(_LABEL, 0.112 * layout.side)
    near = step(step(hole, across, 0.78), along, 0.66)
    yield Line([toward(hole, near, HOLE), near], _POINTER)
    yield Text(
        step(step(hole, across, 0.98), along, 0.75),
        name,
        size,
        angle=math.degrees(along) + (0 if upright else 180),
        anchor="start" if upright else "end",
    )
