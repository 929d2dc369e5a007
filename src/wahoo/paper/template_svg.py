"""The drilling template as one drawing: true size for a laser or router, or in color for a preview."""

from xml.etree.ElementTree import indent, tostring

from wahoo.paper.drilling_plan import DrillingPlan
from wahoo.paper.paint_marks import paint_marks
from wahoo.paper.painted_board import blank, marble
from wahoo.paper.shapes import WOOD, WOOD_EDGE, Circle, Line, Paint, Picture
from wahoo.paper.svg import element, element_of, number

_GREEN = "#00a000"
_ENGRAVED = Paint(stroke=_GREEN, width=0.2)


def template_svg(plan: DrillingPlan) -> bytes:
    """In three colors, so that a machine can tell the outline, the holes and the marks for paint apart."""
    width, half = number(plan.width), number(plan.width / 2)
    root = element(
        "svg",
        xmlns="http://www.w3.org/2000/svg",
        width=f"{width}mm",
        height=f"{width}mm",
        viewBox=f"0 0 {width} {width}",
    )
    root.append(element("title", "Wahoo drilling template"))
    root.append(element("desc", " ".join(f"{heading}: {fact}." for heading, fact in plan.facts().items())))

    arc = f"A {half} {half} 0 0 1"
    disc = f"M 0 {half} {arc} {width} {half} {arc} 0 {half} Z"
    outline = disc if plan.layout.round else f"M 0 0 H {width} V {width} H 0 Z"
    root.append(element("path", class_="blank", d=outline, fill="none", stroke="#0000ff", stroke_width=0.2))
    holes = element("g", id="holes", fill="none", stroke="#ff0000", stroke_width=0.2)
    radius = float(plan.bit.mm) / 2
    holes.extend(element("circle", class_="hole", cx=x, cy=y, r=radius) for x, y in plan.holes)
    root.append(holes)
    marks = element("g", id="marks", font_family="serif")
    for mark in paint_marks(plan):
        green = mark._replace(paint=_ENGRAVED) if isinstance(mark, Line) else mark._replace(color=_GREEN)
        marks.append(element_of(green))
    root.append(marks)
    indent(root)
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode").encode() + b"\n"


def preview(plan: DrillingPlan) -> Picture:
    """The finished board to scale, with its marbles in their bases."""
    layout, edge = plan.layout, plan.width / 150
    radius = float(plan.bit.mm) / 2
    shapes = [blank(layout, plan.place(layout.center), plan.width, Paint(WOOD, WOOD_EDGE, edge))]
    lines = (mark for mark in paint_marks(plan) if isinstance(mark, Line))
    shapes += [line._replace(paint=line.paint._replace(width=4 * line.paint.width)) for line in lines]
    shapes += [Circle(hole, radius, Paint("#5b3a1a")) for hole in plan.holes]
    for arm, base in enumerate(layout.bases):
        for hole in base:
            shapes += marble(plan.place(hole), float(plan.marble.mm) / 2, arm)
    return Picture(shapes, -edge, -edge, plan.width + 2 * edge, plan.width + 2 * edge)
