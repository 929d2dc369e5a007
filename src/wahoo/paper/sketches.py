"""Small pictures of one rule each, for someone who knows the game but not our words for it."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from wahoo.engine.board import CENTER, START
from wahoo.engine.layout import Point, layout_of
from wahoo.engine.option_kinds import Subject
from wahoo.engine.players import SHADES
from wahoo.engine.rules import Rules
from wahoo.engine.state import opening_holes
from wahoo.paper.diagram import shortcuts
from wahoo.paper.painted_board import BORE, flower, marble, painted_board, reach_of
from wahoo.paper.shapes import (
    INK,
    PAPER,
    WOOD,
    WOOD_EDGE,
    Box,
    Circle,
    Line,
    Paint,
    Picture,
    Shape,
    Text,
    arrow,
    step,
    toward,
)

_REACH = 3.0  # half the width of a close-up, in pitches
_GO, _STOP = "#0b6b68", "#a31226"
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))  # in a 3 by 3 grid


def sketch(rules: Rules, subject: Subject) -> Picture:
    return _SKETCHES[subject](rules)


def _whole_board(rules: Rules) -> Picture:
    return _square(
        reach_of(layout_of(rules)) + 0.1, *painted_board(rules, [opening_holes(rules)] * rules.arms)
    )


def _marbles(rules: Rules) -> Picture:
    around = (step(Point(0, 0), math.tau * (n / rules.marbles - 0.25), 1.25) for n in range(rules.marbles))
    return _close_up(
        *flower(Point(0, 0), 2.05, arm=0), *(shape for point in around for shape in _marble(point, 0.68))
    )


def _dice(rules: Rules) -> Picture:
    return _close_up(*_row_of_dice((5, 2)[: rules.dice], 0, 2.2))


def _adding(rules: Rules) -> Picture:
    shapes = [*_row_of_dice((2, 3), -1.9, 1.3), *_track(1.8), *_marble(_along(0, 1.8), 0.4)]
    if rules.dice_use != "total-on-one":
        shapes += [*_hop(0, 2, 1.8, 0.5), *_hop(2, 5, 1.8, 0.5)]
    if rules.dice_use != "each":
        shapes += [*_hop(0, 5, 1.8, 1.9), Text(Point(0, -1.9), "+", 0.7)]
    return _close_up(*shapes)


def _coming_out(rules: Rules) -> Picture:
    base = [shape for x in (-2.1, -1.2) for shape in _marble(Point(x, 1.8), 0.42)]
    start: list[Shape] = [
        Box(Point(1.85, 1.8), 1.9, 0.98, Paint(PAPER, INK, 0.05), 0.3),
        Circle(_along(5, 1.8), 0.24, BORE),
        Circle(_along(4, 1.8), 0.5, Paint(SHADES[0].color, INK, 0.05)),
        Circle(_along(4, 1.8), 0.24, BORE),
    ]
    return _close_up(*_row_of_dice(rules.start_on, -1.3, 1.9), *base, *start, *_hop(1.2, 4, 1.8, 0.6))


def _rolling_again(rules: Rules) -> Picture:
    faces, earns = ((4, 4), rules.again_on_doubles) if rules.dice == 2 else (rules.again_on, rules.again_on)
    ring = [step(Point(0, 0), math.radians(angle), 2.35) for angle in range(-60, 261, 16)]
    around = arrow(ring, Paint(stroke=_GO if earns else WOOD_EDGE, width=0.2), 0.8)
    return _close_up(
        *around, *_row_of_dice(faces or (6,), 0, 1.55), *(() if earns else _cross(Point(1.9, 1.9)))
    )


def _passing(rules: Rules) -> Picture:
    marbles = [shape for hole in (1, 3) for shape in _marble(_along(hole, 0.9), 0.42)]
    barred = () if rules.pass_own else _cross(Point(0.45, -1))
    return _close_up(*_track(0.9), *marbles, *_hop(1, 5, 0.9, 1.5), *barred)


def _rides(rules: Rules) -> Picture:
    return _middle(rules, shortcuts(rules).rides, waits=rules.arrows == "next-turn")


def _ways_in(rules: Rules) -> Picture:
    if rules.center_entry == "from-start":
        return _middle(rules, [(START, layout_of(rules).board.corners[0]), *shortcuts(rules).ways_in])
    return _middle(rules, shortcuts(rules).ways_in)


def _ways_out(rules: Rules) -> Picture:
    return _middle(rules, shortcuts(rules).ways_out)


def _middle(rules: Rules, hops: Sequence[tuple[int, int]], waits: bool = False) -> Picture:
    """The board from Red's seat, with Red's marble where the first hop begins."""
    layout = layout_of(rules)
    shapes, size = painted_board(rules), layout.reach / 9.5
    for hop in hops:
        source, target = (layout.point(0, hole) for hole in hop)
        path = [toward(source, target, 0.3), toward(target, source, 0.45 if hop[1] == CENTER else 0.2)]
        shapes += arrow(path, Paint(stroke=_GO, width=0.34 * size), 1.2 * size)
    if hops:
        shapes += _marble(layout.point(0, hops[0][0]), 0.75 * size)
    if waits:
        shapes += _clock(step(layout.point(0, hops[0][0]), 0.75 * math.pi, 2.2 * size), 1.2 * size)
    # Closer in, unless the marble begins far out.
    return _square(layout.reach * (1 if hops and hops[0][0] == START else 0.56), *shapes)


def _marble(center: Point, radius: float) -> list[Shape]:
    return marble(center, radius, arm=0)


def _along(hole: float, y: float) -> Point:
    return Point(0.9 * hole - 2.25, y)


def _track(y: float) -> Iterator[Shape]:
    yield Box(Point(0, y), 5.5, 0.98, Paint(PAPER, INK, 0.05), 0.49)
    yield from (Circle(_along(hole, y), 0.24, BORE) for hole in range(6))


def _hop(first: float, last: float, y: float, height: float) -> list[Shape]:
    shares = [n / 12 for n in range(11)] + [1]
    path = [_along(first + (last - first) * s, y - 0.45 - 4 * height * s * (1 - s)) for s in shares]
    return arrow(path, Paint(stroke=_GO, width=0.14), min(0.55, math.dist(*path[-2:])))


def _row_of_dice(faces: Sequence[int], y: float, size: float) -> Iterator[Shape]:
    gap = min(1.85 / max(1, len(faces) - 1) * 2, size + (0.8 if size < 1.5 else 0.25))
    for index, face in enumerate(faces):
        x = (index - (len(faces) - 1) / 2) * gap
        yield Box(Point(x, y), size, size, Paint(PAPER, INK, 0.06), size / 5)
        for place in _PIPS[face - 1]:
            pip = Point(x + (place % 3 - 1) * size / 4, y + (place // 3 - 1) * size / 4)
            yield Circle(pip, size / 10.5, Paint(INK))


def _cross(center: Point) -> Iterator[Shape]:
    yield Circle(center, 0.75, Paint(_STOP))
    for angle in (math.pi / 4, -math.pi / 4):
        yield Line([step(center, angle, 0.45), step(center, angle, -0.45)], Paint(stroke=PAPER, width=0.2))


def _clock(center: Point, radius: float) -> Iterator[Shape]:
    hands = [step(center, -math.pi / 2, 0.7 * radius), center, step(center, 0.4, 0.5 * radius)]
    yield Circle(center, radius, Paint(PAPER, INK, radius / 7))
    yield Line(hands, Paint(stroke=INK, width=radius / 7))


def _close_up(*shapes: Shape) -> Picture:
    return _square(_REACH, Box(Point(0, 0), 2 * _REACH, 2 * _REACH, Paint(WOOD), 0.15), *shapes)


def _square(reach: float, *shapes: Shape) -> Picture:
    return Picture(shapes, -reach, -reach, 2 * reach, 2 * reach)


_SKETCHES: Mapping[Subject, Callable[[Rules], Picture]] = {
    "board": _whole_board,
    "marbles": _marbles,
    "dice": _dice,
    "adding": _adding,
    "coming out": _coming_out,
    "rolling again": _rolling_again,
    "rides": _rides,
    "ways in": _ways_in,
    "ways out": _ways_out,
    "passing": _passing,
}
