"""What a template shows of the paint: each color's start, home and base, and the arrows.

No mark touches a hole. None is a `Circle`, so that a machine which drills every circle drills only holes.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wahoo.engine.board import START
from wahoo.engine.layout import Point
from wahoo.engine.players import COLORS, SHADES
from wahoo.paper.drilling_plan import DrillingPlan
from wahoo.paper.shapes import Line, Paint, Text, around, bearing, step, toward

_GRAY = "#666666"
# In pitches.
_AROUND = 0.48
_BESIDE = 0.7
_LETTERS = 0.16


def paint_marks(plan: DrillingPlan) -> Iterator[Line | Text]:
    """In mm on the blank."""
    layout, pitch = plan.layout, float(plan.pitch.mm)

    def line(points: Sequence[Point], color: str, closed: bool = False) -> Line:
        return Line([*map(plan.place, points)], Paint(stroke=color, width=pitch / 50), closed)

    def arrow(source: Point, target: Point, color: str) -> Iterator[Line]:
        barbs = [step(target, bearing(target, source) + turn, 0.2) for turn in (-0.5, 0.5)]
        yield line([source, target], color)
        yield line([barbs[0], target, barbs[1]], color)

    def label(text: str, middle: Point, way: float) -> Text:
        upright = (round(math.degrees(way)) + 90) % 180 - 90
        return Text(plan.place(middle), text, _LETTERS * pitch, _GRAY, upright)

    for arm, name in enumerate(COLORS[: layout.board.arms]):
        color = _GRAY if name == "White" else SHADES[arm].color
        start, home, base = layout.point(arm, START), layout.homes[arm], layout.bases[arm]
        yield from (line(around(holes, _AROUND), color, closed=True) for holes in ([start], home, base))

        way = bearing(start, layout.point(arm, START + 1))
        beside = step(start, way - math.pi / 2, _BESIDE)
        if min(math.dist(beside, hole) for hole in base) < 1:  # so it goes on the track's other side
            beside = step(step(start, way + math.pi / 2, _BESIDE), way, 1.4)
        yield label(f"{name} start", step(beside, way, -0.3), way)
        yield from arrow(step(beside, way, 0.25), step(beside, way, 0.75), color)

        way = bearing(home[0], home[1])
        yield label(f"{name} home", step(toward(home[0], home[1], 1), way - math.pi / 2, _BESIDE), way)
        yield label(f"{name} base", *_beside_base(base, layout.round))

    if plan.rules.arrows != "off":
        corners = [layout.point(0, corner) for corner in layout.board.corners]
        for corner, following in pairwise([*corners, corners[0]]):
            yield from arrow(toward(corner, following, 0.55), toward(corner, following, 1.35), _GRAY)


def _beside_base(base: Sequence[Point], is_round: bool) -> tuple[Point, float]:
    """Along a row, or else past the hole that lies furthest out."""
    middle = Point(sum(x for x, _ in base) / len(base), sum(y for _, y in base) / len(base))
    way = bearing(Point(0, 0), middle)
    if len(base) == 4 and not is_round:
        return step(middle, way + math.pi / 2, _BESIDE), way
    if not is_round:
        way += math.pi / 4
    reach = max((x - middle.x) * math.cos(way) + (y - middle.y) * math.sin(way) for x, y in base)
    return step(middle, way, reach + _BESIDE), way + math.pi / 2
