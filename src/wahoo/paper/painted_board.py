"""The board that the template drills, painted in flat colors that print: a pale track, houses and bases."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wahoo.engine.board import START
from wahoo.engine.idle_options import uses_center
from wahoo.engine.layout import Layout, Point, layout_of
from wahoo.engine.players import MARKS, SHADES
from wahoo.engine.rules import Rules
from wahoo.paper.shapes import (
    INK,
    PAPER,
    WOOD,
    WOOD_EDGE,
    Box,
    Circle,
    Line,
    Paint,
    Shape,
    around,
    bearing,
    step,
    toward,
)

HOLE = 0.25
MARBLE = 0.43
TRACK = 0.47  # half its width
BORE = Paint("#6b3f1a")
_RIM = 0.4
_BURN = 0.045
_PETALS = 12
_MILK = Paint(PAPER)
_GRAIN = Paint(stroke="#e3bd84", width=0.06)
# Sides, the angle of the first point, and how far in every second point lies.
_MARK_OUTLINES = {
    "circle": (16, 0, 1),
    "triangle": (3, -90, 1),
    "square": (4, 45, 1),
    "diamond": (4, 0, 1),
    "star": (10, -90, 0.45),
    "cross": (8, 45, 0.35),
}


def reach_of(layout: Layout) -> float:
    """Half the width of the wood."""
    return layout.reach + _RIM


def painted_board(rules: Rules, marbles: Sequence[Sequence[int]] = ()) -> list[Shape]:
    """With `marbles` in these sorted holes, by arm."""
    layout = layout_of(rules)
    shapes = [*_wood(layout), *_star(layout)]
    for arm in range(rules.arms):
        shapes += [*_base(layout, arm), *_house(layout, arm)]
    shapes += _track(layout)
    for arm in range(rules.arms):
        shapes += _start(layout, arm)

    shapes += [
        Circle(hole, HOLE, BORE) for hole in layout.holes if hole != layout.center or uses_center(rules)
    ]
    for arm, places in enumerate(marbles):
        for point in layout.marble_points(arm, tuple(places)):
            shapes += marble(point, MARBLE, arm)
    return shapes


def blank(layout: Layout, center: Point, width: float, paint: Paint) -> Shape:
    return Circle(center, width / 2, paint) if layout.round else Box(center, width, width, paint, width / 25)


def marble(center: Point, radius: float, arm: int) -> list[Shape]:
    color, on_color = SHADES[arm]
    sides, first, waist = _MARK_OUTLINES[MARKS[arm]]
    size = radius * (0.32 if MARKS[arm] == "circle" else 0.46 if waist == 1 else 0.56)
    outline = [
        step(center, math.radians(first + 360 * point / sides), size * (waist if point % 2 else 1))
        for point in range(sides)
    ]
    shine = [step(center, math.radians(angle), 0.72 * radius) for angle in range(195, 260, 16)]
    return [
        Circle(center, radius, Paint(color, INK, radius / 9)),
        Line(shine, Paint(stroke=PAPER, width=radius / 7)),
        Line(outline, Paint(on_color), closed=True),
    ]


def flower(dish: Point, radius: float, arm: int) -> Iterator[Shape]:
    """An empty base as a screen shows it: a dish with petals of the arm's color."""
    petals = [step(dish, math.tau * n / _PETALS, 1.04 * radius) for n in range(_PETALS)]
    for color, size in (INK, 0.3 * radius + _BURN), (SHADES[arm].color, 0.3 * radius):
        yield from (Circle(petal, size, Paint(color)) for petal in petals)
    yield from (Circle(toward(petal, dish, -0.12 * radius), 0.06 * radius, _MILK) for petal in petals)
    yield Circle(dish, radius, Paint("#cf9f62", INK, _BURN))


def chevron(middle: Point, angle: float) -> Shape:
    barbs = [step(step(middle, angle, -0.09), angle + side * math.pi / 2, 0.24) for side in (-1, 1)]
    return Line([barbs[0], step(middle, angle, 0.09), barbs[1]], Paint(stroke=WOOD_EDGE, width=0.09))


def _base(layout: Layout, arm: int) -> Iterator[Shape]:
    yield Line(around(layout.bases[arm], 0.68), Paint(SHADES[arm].color, INK, _BURN), closed=True)
    yield Line(around(layout.bases[arm], 0.52), Paint("#cf9f62"), closed=True)


def _wood(layout: Layout) -> Iterator[Shape]:
    reach = reach_of(layout)
    yield blank(layout, layout.center, 2 * reach, Paint(WOOD, WOOD_EDGE, 0.14))
    for line in range(-9, 10):
        y = 0.095 * reach * (line + 0.35 * math.sin(7 * line))
        half = (math.sqrt(reach**2 - y**2) if layout.round else reach) - 0.5
        waves = (Point(half * n / 6, y + 0.09 * math.sin(0.8 * n + 3 * line)) for n in range(-6, 7))
        yield Line(list(waves), _GRAIN)
    yield blank(layout, layout.center, 2 * reach - 0.5, Paint(stroke=WOOD_EDGE, width=_BURN))


def _star(layout: Layout) -> Iterator[Shape]:
    points = 4 * layout.board.arms
    long = min(1.3 if layout.round else 0.95, layout.homes[0][-1].y)
    lengths = (0.68 * long, 0.42 * long, long, 0.42 * long)
    outline = [step(layout.center, math.tau * (n / points + 0.25), lengths[n % 4]) for n in range(points)]
    yield Line(outline, Paint(PAPER, WOOD_EDGE, _BURN), closed=True)
    for tip, notch in zip(outline[::2], outline[1::2], strict=True):
        yield Line([layout.center, tip, notch], Paint(WOOD_EDGE), closed=True)
    yield Circle(layout.center, HOLE + 0.11, _MILK)


def _house(layout: Layout, arm: int) -> Iterator[Shape]:
    door, last = layout.point(arm, layout.board.door), layout.homes[arm][-1]
    way, eaves = bearing(door, last), math.dist(door, last) + 0.42

    def outline(*half: tuple[float, float]) -> list[Point]:
        """From one side's points, each so far along from the door and so far across."""
        both = [*half, *((along, -across) for along, across in reversed(half))]
        return [step(step(door, way, along), way + math.pi / 2, across) for along, across in both]

    # A home that reaches past the corners leaves no room for a roof.
    has_roof = math.hypot(*last) > 2.5
    walls = (
        [(0, 0.58), (eaves, 0.58), (eaves + 0.36, 0)]
        if has_roof
        else [(0, 0.58), (eaves - 0.3, 0.58), (eaves + 0.08, 0.36)]
    )
    yield Line(outline(*walls), Paint(SHADES[arm].color, INK, _BURN), closed=True)
    yield Line(outline((0, 0.39), (eaves - 0.1, 0.39)), _MILK, closed=True)
    if has_roof:
        yield Line(outline((eaves - 0.1, 0.74), (eaves + 0.36, 0)), Paint(stroke=INK, width=0.11))


def _track(layout: Layout) -> Iterator[Shape]:
    loop = layout.track
    turns = [
        hole
        for before, hole, after in zip(loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True)
        if math.dist(before, after) < 1.99
    ]
    # Straight runs and discs, since shapes have no round joins.
    for color, half in (INK, TRACK + _BURN), (PAPER, TRACK):
        for start, end in pairwise([*turns, turns[0]]):
            across = bearing(start, end) + math.pi / 2
            sides = (start, half), (end, half), (end, -half), (start, -half)
            yield Line([step(hole, across, side) for hole, side in sides], Paint(color), closed=True)
        yield from (Circle(turn, half, Paint(color)) for turn in turns)
    for hole, following in zip(loop[1::2], loop[2::2] + loop[:1], strict=True):
        yield chevron(toward(hole, following, 0.5), bearing(hole, following))


def _start(layout: Layout, arm: int) -> Iterator[Shape]:
    hole = layout.point(arm, START)
    way = bearing(hole, layout.point(arm, START + 1))
    back = [step(hole, way + math.radians(angle), TRACK) for angle in range(90, 271, 18)]
    front = [step(back[-1], way, 0.33), step(hole, way, 0.68), step(back[0], way, 0.33)]
    yield Line(back + front, Paint(SHADES[arm].color, INK, _BURN), closed=True)
