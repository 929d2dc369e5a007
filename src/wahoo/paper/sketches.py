"""Small pictures of one rule each, for someone who knows the game but not our words for it."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from wahoo.engine.board import CENTER, START, board_of
from wahoo.engine.layout import Point, layout_of
from wahoo.engine.players import SHADES
from wahoo.engine.routes import route_map_of
from wahoo.engine.rules import Rules, side_of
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
_RED, _BLUE, _YELLOW = range(3)
_ROW = 1.8  # how far down a close-up's piece of track lies


def sketch(rules: Rules, option: str) -> Picture:
    """An option that has no picture of its own shows the board."""
    return _SKETCHES.get(option, _whole_board)(rules)


def _whole_board(rules: Rules) -> Picture:
    return _square(
        reach_of(layout_of(rules)) + 0.1, *painted_board(rules, [opening_holes(rules)] * rules.arms)
    )


def _arm(rules: Rules) -> Picture:
    board = board_of(rules)
    steps = [(board.corners[-1] + n) % board.track for n in range(rules.arm_holes + 1)]
    return _on_board(rules, _counted(rules, steps), steps, margin=1)


def _start(rules: Rules) -> Picture:
    layout = layout_of(rules)
    steps = [(layout.board.door + n) % layout.board.track for n in range(rules.start_after_door + 1)]
    door = layout.point(0, steps[0])
    shapes = _ring(door)
    for count, hole in enumerate(steps[1:], 1):
        shapes += _number(layout.point(0, hole), count, _STOP if hole == START else _GO)
    return Picture([*painted_board(rules), *shapes], door.x - 3.4, door.y - 4, 5, 5)


def _marbles(rules: Rules) -> Picture:
    return _close_up(*_base(Point(0, 0), 2.05, rules.marbles))


def _head_start(rules: Rules) -> Picture:
    start = _along(1, 2.1)
    base = _base(Point(0, -0.9), 1.35, rules.marbles - rules.head_start)
    return _close_up(*base, *_track(2.1), *_start_hole(start), *(_marble(start) if rules.head_start else ()))


def _dice(rules: Rules) -> Picture:
    return _close_up(*_row_of_dice((5, 2)[: rules.dice], 0, 2.2))


def _adding(rules: Rules) -> Picture:
    shapes = [
        *_sum_of((2, 3), Point(0, -1.9), 1.3, "" if rules.dice_use == "each" else "+"),
        *_track(),
        *_marble(_along(0)),
    ]
    if rules.dice_use != "total-on-one":
        shapes += [*_hop(0, 2, 0.5), *_hop(2, 5, 0.5)]
    if rules.dice_use != "each":
        shapes += _hop(0, 5, 1.9)
    return _close_up(*shapes)


def _coming_out(rules: Rules) -> Picture:
    base = _base(Point(-1.7, _ROW), 0.8, 3)
    return _close_up(
        *_row_of_dice(rules.start_on, -1.4, 1.7), *base, *_start_hole(_along(4.5)), *_hop(1.3, 4.5, 0.6)
    )


def _rolling_again(faces: Sequence[int], earns: bool) -> Picture:
    dice = _row_of_dice(faces, 0, 1.55 if len(faces) < 3 else 1.1)
    return _close_up(*_again(Point(0, 0), 2.4, earns), *dice)


def _stuck(rules: Rules) -> Picture:
    roll = [*_again(Point(0, -1.1), 1.45, rules.again_when_stuck), *_row_of_dice(_earning(rules), -1.1, 1)]
    return _close_up(*roll, *_track(2.1), *_marble(_along(1, 2.1)), *_cross(_along(2.2, 2.1), 0.45))


def _three_in_a_row(rules: Rules) -> Picture:
    shapes = [*_row_of_dice(_earning(rules)[:1] * 3, -1.9, 1.4)]
    if len(_earning(rules)) == 2:
        shapes = [shape for x in (-1.8, 0, 1.8) for y in (-2.3, -1.3) for shape in _die(Point(x, y), 4, 0.95)]
    if rules.three_in_a_row in ("none", "lose-turn"):
        return _close_up(*shapes, *_again(Point(0, 1.1), 1.3, rules.three_in_a_row == "none"))
    shapes += [*_track(first=2), *_base(_along(0.2), 0.6, 0), *_marble(_along(3)), *_marble(_along(5))]
    if rules.three_in_a_row == "last-moved":
        return _close_up(*shapes, *_hop(3, 0.2, 1.1, _STOP), *_ring(_along(3)))
    return _close_up(*shapes, *_hop(5, 0.2, 1.4, _STOP))


def _capture_bonus(rules: Rules) -> Picture:
    roller = {"capturer": _RED, "victim": _BLUE}.get(rules.capture_bonus)
    middle = Point(0, -1.4)
    who = _row_of_dice((3,), middle.y, 1) if roller is None else _marble(middle, 0.65, roller)
    return _close_up(*_landing_on(_BLUE), *_again(middle, 1.15, roller is not None), *who)


def _rides(rules: Rules) -> Picture:
    return _shortcut(rules, shortcuts(rules).rides, waits=rules.arrows == "next-turn")


def _ride_from(rules: Rules) -> Picture:
    layout, corners = layout_of(rules), board_of(rules).corners
    shapes = _arrows(rules, pairwise(corners))
    for corner in corners:
        point = layout.point(0, corner)
        shapes += _marble(point, 0.65) if corner in route_map_of(rules).ride_corners else _cross(point, 0.55)
    return _on_board(rules, shapes, corners)


def _counting_a_ride(rules: Rules) -> Picture:
    """The highest roll that rides from the first corner, and leaves the arrows as soon as it may."""
    board = board_of(rules)
    routes = route_map_of(rules).routes[board.corners[0]][: rules.arms + 2]
    rides = [[route for route in by_die if route.kind == "ride"] for by_die in routes]
    ride = next(found[0] for found in reversed(rides) if found)
    steps = [ride.source, *ride.holes]
    if rules.arrow_exit == "door":
        steps = steps[: steps.index(board.door) + 1]
    hops = [hop for hop in pairwise(steps) if hop[1] != board.ahead(hop[0])]
    return _on_board(rules, [*_arrows(rules, hops), *_counted(rules, steps)], [*steps, *board.corners])


def _ways_in(rules: Rules) -> Picture:
    if rules.center_entry == "from-start":
        corner = board_of(rules).corners[0]
        return _shortcut(rules, [(START, corner), (corner, CENTER)])
    return _shortcut(rules, shortcuts(rules).ways_in)


def _roll_into_center(rules: Rules) -> Picture:
    layout, corner = layout_of(rules), board_of(rules).corners[0]
    source = {"corner": corner, "start-or-corner": START}.get(rules.center_from, corner - 2)
    steps = [*range(source, corner + 1), CENTER]
    shapes = [*_arrows(rules, [(corner, CENTER)]), *_counted(rules, steps)]
    if rules.center_from == "total":
        dice = Point(0.35, layout.point(0, source).y)
        shapes += [Box(dice, 3.6, 1.6, Paint(WOOD, WOOD_EDGE, 0.05), 0.3), *_sum_of((1, 2), dice, 1.2)]
    return _on_board(rules, shapes, [*steps, corner - 2])


def _leaving_center(rules: Rules) -> Picture:
    star = [step(_along(0.7), math.tau * n / 16, 0.45 if n % 2 else 1) for n in range(16)]
    shapes = [Line(star, Paint(PAPER, WOOD_EDGE, 0.07), closed=True), *_marble(_along(0.7))]
    dice = _row_of_dice(rules.center_exit_on, -1.4, 1.7)
    return _close_up(*dice, *shapes, *_track(first=4), *_hop(1, 4, 0.6))


def _ways_out(rules: Rules) -> Picture:
    return _shortcut(rules, shortcuts(replace(rules, center_entry="end-of-turn")).ways_out)


def _backward(rules: Rules) -> Picture:
    barred = () if rules.backward_four else _cross(Point(0.45, 0))
    return _close_up(
        *_row_of_dice((4,), -1.8, 1.5), *_track(), *_marble(_along(5)), *_hop(5, 1, 1.3), *barred
    )


def _passing(rules: Rules) -> Picture:
    barred = () if rules.pass_own else _cross(Point(0.45, -0.8))
    return _close_up(*_track(), *_marble(_along(1)), *_marble(_along(3)), *_hop(1, 5, 2.1), *barred)


def _front_marble(rules: Rules) -> Picture:
    """Two marbles in each other's way, and above them a third that could take the die instead."""
    shapes = [*_track(), *_marble(_along(1)), *_marble(_along(2)), *_hop(2, 5, 0.8)]
    shapes += [*_track(-0.9), *_marble(_along(1, -0.9)), *_hop(1, 4, 0.8, y=-0.9)]
    forced = [*_ring(_along(2)), *_cross(Point(0, -2.1), 0.6)] if rules.move_front_marble else []
    return _close_up(*shapes, *forced)


def _safe_holes(rules: Rules) -> Picture:
    shapes, hole = [*_track()], _along(4)
    if rules.safe_holes == "corners":
        shapes = [*_track(last=4), Box(Point(hole.x, 0), 0.98, 4.6, Paint(PAPER, INK, 0.05), 0.49)]
        shapes += [Circle(Point(hole.x, _ROW - 0.9 * n), 0.24, BORE) for n in range(5)]
    elif rules.safe_holes == "start":
        shapes += _start_hole(hole)
    shapes += [*_marble(_along(0), arm=_BLUE), *_marble(hole), *_hop(0, 3.8, 1.8)]
    return _close_up(*shapes, *(() if rules.safe_holes == "none" else _cross(Point(-0.5, -0.5))))


def _sides(rules: Rules) -> Picture:
    seats = [step(Point(0, 0), math.tau * (arm / rules.arms + 0.25), 2) for arm in range(rules.arms)]
    sides = sorted({side_of(rules, arm) for arm in range(rules.arms)})
    ties = (Line([seats[arm] for arm in side], Paint(stroke=_GO, width=0.25), True) for side in sides)
    return _close_up(*ties, *(shape for arm, seat in enumerate(seats) for shape in _marble(seat, 0.7, arm)))


def _partner_landing(rules: Rules) -> Picture:
    pair = [Line([Point(-1, -2), Point(1, -2)], Paint(stroke=_GO, width=0.25))]
    shapes = [*pair, *_marble(Point(-1, -2), 0.55), *_marble(Point(1, -2), 0.55, _YELLOW)]
    away = arrow([_along(4.3, 1.3), Point(2.5, -0.9)], Paint(stroke=_STOP, width=0.16), 0.6)
    outcome = _cross(Point(0, 0.3), 0.6) if rules.partner_landing == "blocked" else away
    return _close_up(*shapes, *_landing_on(_YELLOW), *outcome)


def _earning(rules: Rules) -> tuple[int, ...]:
    """A roll that earns another."""
    return rules.again_on[-1:] or (4, 4)


def _shortcut(rules: Rules, hops: Sequence[tuple[int, int]], waits: bool = False) -> Picture:
    """Red's marble is where the first hop begins."""
    layout, shapes = layout_of(rules), _arrows(rules, hops)
    if hops:
        shapes += _marble(layout.point(0, hops[0][0]), 0.65)
    if waits:
        shapes += _clock(step(layout.point(0, hops[0][0]), 0.75 * math.pi, 1.7), 0.9)
    return _on_board(rules, shapes, [*layout.board.corners, *(hole for hop in hops for hole in hop)], 2.3)


def _on_board(rules: Rules, shapes: Sequence[Shape], holes: Iterable[int], margin: float = 1.2) -> Picture:
    """As much of the board, from Red's seat, as shows these holes."""
    xs, ys = zip(*(layout_of(rules).point(0, hole) for hole in holes), strict=True)
    width = max(max(xs) - min(xs), max(ys) - min(ys)) + 2 * margin
    left, top = ((min(each) + max(each) - width) / 2 for each in (xs, ys))
    return Picture([*painted_board(rules), *shapes], left, top, width, width)


def _arrows(rules: Rules, hops: Iterable[tuple[int, int]]) -> list[Shape]:
    ends = ([layout_of(rules).point(0, hole) for hole in hop] for hop in hops)
    paths = ([toward(source, target, 0.3), toward(target, source, 0.45)] for source, target in ends)
    return [shape for path in paths for shape in arrow(path, Paint(stroke=_GO, width=0.3), 1)]


def _counted(rules: Rules, steps: Sequence[int]) -> list[Shape]:
    """A marble on the first hole, and on each of the others the number that a finger counts there."""
    first, *others = (layout_of(rules).point(0, hole) for hole in steps)
    numbers = (shape for count, point in enumerate(others, 1) for shape in _number(point, count))
    return [*_marble(first, 0.52), *numbers]


def _number(center: Point, count: int, color: str = _GO) -> list[Shape]:
    return [Circle(center, 0.52, Paint(color)), Text(center, str(count), 0.9 if count < 10 else 0.72, PAPER)]


def _ring(center: Point) -> list[Shape]:
    return [Circle(center, 0.56, Paint(stroke=_GO, width=0.14))]


def _marble(center: Point, radius: float = 0.42, arm: int = _RED) -> list[Shape]:
    return marble(center, radius, arm)


def _base(center: Point, radius: float, marbles: int) -> Iterator[Shape]:
    yield from flower(center, radius, arm=_RED)
    for n in range(marbles):
        yield from _marble(step(center, math.tau * (n / marbles - 0.25), 0.6 * radius), radius / 3)


def _start_hole(center: Point) -> list[Shape]:
    return [Circle(center, 0.66, Paint(SHADES[_RED].color, INK, 0.05)), Circle(center, 0.24, BORE)]


def _landing_on(arm: int) -> list[Shape]:
    return [*_track(), *_marble(_along(1)), *_marble(_along(4), arm=arm), *_hop(1, 4, 0.9)]


def _along(hole: float, y: float = _ROW) -> Point:
    return Point(0.9 * hole - 2.25, y)


def _track(y: float = _ROW, first: int = 0, last: int = 5) -> Iterator[Shape]:
    yield Box(_along((first + last) / 2, y), 0.9 * (last - first) + 1, 0.98, Paint(PAPER, INK, 0.05), 0.49)
    yield from (Circle(_along(hole, y), 0.24, BORE) for hole in range(first, last + 1))


def _hop(first: float, last: float, height: float, color: str = _GO, y: float = _ROW) -> list[Shape]:
    shares = [n / 12 for n in range(11)] + [1]
    path = [_along(first + (last - first) * s, y - 0.45 - 4 * height * s * (1 - s)) for s in shares]
    return arrow(path, Paint(stroke=color, width=0.14), min(0.55, math.dist(*path[-2:])))


def _again(center: Point, radius: float, earned: bool) -> Iterator[Shape]:
    ring = [step(center, math.radians(angle), radius) for angle in (*range(-60, 230, 16), 256)]
    yield from arrow(ring, Paint(stroke=_GO if earned else WOOD_EDGE, width=0.2), 0.3 + radius / 5)
    if not earned:
        yield from _cross(step(center, math.pi / 6, radius), 0.3 + radius / 6)


def _row_of_dice(faces: Sequence[int], y: float, size: float) -> Iterator[Shape]:
    for index, face in enumerate(faces):
        yield from _die(Point((index - (len(faces) - 1) / 2) * (size + 0.2), y), face, size)


def _sum_of(faces: tuple[int, int], middle: Point, size: float, sign: str = "+") -> Iterator[Shape]:
    for side, face in zip((-0.8, 0.8), faces, strict=True):
        yield from _die(Point(middle.x + side * size, middle.y), face, size)
    yield Text(middle, sign, 0.7 * size)


def _die(center: Point, face: int, size: float) -> Iterator[Shape]:
    yield Box(center, size, size, Paint(PAPER, INK, 0.06), size / 5)
    for place in _PIPS[face - 1]:
        pip = Point(center.x + (place % 3 - 1) * size / 4, center.y + (place // 3 - 1) * size / 4)
        yield Circle(pip, size / 10.5, Paint(INK))


def _cross(center: Point, radius: float = 0.75) -> Iterator[Shape]:
    yield Circle(center, radius, Paint(_STOP))
    for angle in (math.pi / 4, -math.pi / 4):
        ends = [step(center, angle, side * radius) for side in (0.6, -0.6)]
        yield Line(ends, Paint(stroke=PAPER, width=radius / 4))


def _clock(center: Point, radius: float) -> Iterator[Shape]:
    hands = [step(center, -math.pi / 2, 0.7 * radius), center, step(center, 0.4, 0.5 * radius)]
    yield Circle(center, radius, Paint(PAPER, INK, radius / 7))
    yield Line(hands, Paint(stroke=INK, width=radius / 7))


def _close_up(*shapes: Shape) -> Picture:
    return _square(_REACH, Box(Point(0, 0), 2 * _REACH, 2 * _REACH, Paint(WOOD), 0.15), *shapes)


def _square(reach: float, *shapes: Shape) -> Picture:
    return Picture(shapes, -reach, -reach, 2 * reach, 2 * reach)


_SKETCHES: Mapping[str, Callable[[Rules], Picture]] = {
    "arm_holes": _arm,
    "start_after_door": _start,
    "marbles": _marbles,
    "head_start": _head_start,
    "dice": _dice,
    "dice_use": _adding,
    "start_on": _coming_out,
    "again_on": lambda rules: _rolling_again(rules.again_on or (6,), bool(rules.again_on)),
    "again_on_doubles": lambda rules: _rolling_again((4, 4), rules.again_on_doubles),
    "again_when_stuck": _stuck,
    "three_in_a_row": _three_in_a_row,
    "capture_bonus": _capture_bonus,
    "arrows": _rides,
    "ride_from": _ride_from,
    "arrow_exit": _counting_a_ride,
    "center_entry": _ways_in,
    "center_from": _roll_into_center,
    "center_exit_on": _leaving_center,
    "center_exit_to": _ways_out,
    "backward_four": _backward,
    "pass_own": _passing,
    "move_front_marble": _front_marble,
    "safe_holes": _safe_holes,
    "partners": _sides,
    "two_teams": _sides,
    "partner_landing": _partner_landing,
}
