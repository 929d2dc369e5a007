"""A few shapes that both SVG and PDF can draw, so that each picture is described once."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from wahoo.engine.layout import Point

INK = "#2b1d10"
PAPER = "#fffdf7"
WOOD = "#edcd9a"
WOOD_EDGE = "#8a5a2b"

Anchor = Literal["start", "middle", "end"]


class Paint(NamedTuple):
    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    dash: float = 0


class Circle(NamedTuple):
    center: Point
    radius: float
    paint: Paint


class Box(NamedTuple):
    center: Point
    width: float
    height: float
    paint: Paint
    rounding: float = 0


class Line(NamedTuple):
    points: Sequence[Point]
    paint: Paint
    closed: bool = False


class Text(NamedTuple):
    """Text, anchored at a point and turned clockwise about it by `angle` degrees."""

    center: Point
    text: str
    size: float
    color: str = INK
    angle: float = 0
    anchor: Anchor = "middle"
    bold: bool = True


class Inset(NamedTuple):
    """A picture within another, from its top left `corner`. Nothing shows past its edges."""

    picture: "Picture"
    corner: Point
    scale: float = 1


Shape = Circle | Box | Line | Text | Inset

# How far below the middle of a line of text its baseline is, for each unit of its size.
BASELINE = 0.33


class Picture(NamedTuple):
    """Shapes, and the rectangle that holds them, from (`left`, `top`)."""

    shapes: Sequence[Shape]
    left: float
    top: float
    width: float
    height: float


def step(origin: Point, angle: float, distance: float) -> Point:
    return Point(origin.x + distance * math.cos(angle), origin.y + distance * math.sin(angle))


def bearing(source: Point, target: Point) -> float:
    return math.atan2(target.y - source.y, target.x - source.x)


def toward(source: Point, target: Point, distance: float) -> Point:
    return step(source, bearing(source, target), distance)


def around(points: Sequence[Point], gap: float) -> list[Point]:
    """The outline that a band would take, stretched around some points and `gap` clear of them."""
    ways = [math.radians(degrees) for degrees in range(5, 360, 10)]
    furthest = (max(points, key=lambda p: p.x * math.cos(way) + p.y * math.sin(way)) for way in ways)
    return [step(point, way, gap) for point, way in zip(furthest, ways, strict=True)]


def arrow(points: Sequence[Point], paint: Paint, head: float) -> list[Shape]:
    """With a pale edge, so that it shows on anything that it crosses."""
    *before, tip = points
    shaft = [*before, toward(tip, before[-1], 0.8 * head)]
    point = [tip, *(step(tip, bearing(tip, before[-1]) + turn, head) for turn in (-0.5, 0.5))]
    return [
        Line(shaft, Paint(stroke=PAPER, width=paint.width + head / 5)),
        Line(point, Paint(stroke=PAPER, width=head / 5), closed=True),
        Line(shaft, paint),
        Line(point, Paint(paint.stroke), closed=True),
    ]
