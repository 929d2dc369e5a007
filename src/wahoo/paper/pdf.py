"""A PDF measured in mm, which draws shapes and sets plain text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from fpdf import FPDF, ViewerPreferences

from wahoo.engine.layout import Point
from wahoo.paper.paper_sizes import Paper
from wahoo.paper.shapes import BASELINE, INK, Anchor, Box, Circle, Inset, Line, Paint, Shape, Text
from wahoo.paper.typeface import FAMILY, FILES

POINT = 25.4 / 72
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


class Type(NamedTuple):
    """A size in points, and a style: "", "B" or "I"."""

    size: float
    style: str = ""
    color: str = INK

    @property
    def leading(self) -> float:
        return 1.25 * self.size * POINT


class Document:
    def __init__(self, paper: Paper, title: str) -> None:
        self.paper = paper
        self._pdf = pdf = FPDF(unit="mm", format=(paper.width, paper.height))
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or "{nb}" in a title would become the number of pages
        pdf.set_title(title)
        pdf.set_creator("Wahoo")
        pdf.set_lang("en")
        pdf.viewer_preferences = ViewerPreferences(display_doc_title=True, print_scaling="None")
        for style, file in FILES.items():
            pdf.add_font(FAMILY, style, file)
        self._widths: dict[tuple[str, str], float] = {}

    def new_page(self) -> None:
        self._pdf.add_page()

    def finish(self) -> bytes:
        return bytes(self._pdf.output() or b"")

    def width_of(self, text: str, type_: Type) -> float:
        if (text, type_.style) not in self._widths:
            self._pdf.set_font(FAMILY, type_.style, 1)
            self._widths[text, type_.style] = self._pdf.get_string_width(text)
        return self._widths[text, type_.style] * type_.size

    def wrap(self, text: str, type_: Type, width: float) -> list[str]:
        """Lines broken at spaces, but never inside a name in quotes."""
        lines: list[str] = []
        room = 0.0
        for word in re.findall(r"“[^”]*”\S*|\S+", text):
            needed = self.width_of(f" {word}", type_)
            if lines and needed <= room:
                lines[-1] += f" {word}"
                room -= needed
            else:
                lines.append(word)
                room = width - self.width_of(word, type_)
        return lines

    def write(
        self, lines: Iterable[str], x: float, top: float, type_: Type, anchor: Anchor = "start"
    ) -> float:
        """Set lines down from `top`, and return where they end."""
        for line in lines:
            self._set(line, Point(x, top + type_.leading / 2), type_, anchor)
            top += type_.leading
        return top

    def draw(self, shapes: Iterable[Shape], origin: Point | None = None, scale: float = 1) -> None:
        pdf, (left, top) = self._pdf, origin or (0, 0)

        def place(point: Point) -> Point:
            return Point(left + scale * point.x, top + scale * point.y)

        for shape in shapes:
            match shape:
                case Circle(center, radius, paint):
                    pdf.circle(*place(center), scale * radius, self._use(paint, scale))
                case Box((x, y), width, height, paint, rounding):
                    corner = place(Point(x - width / 2, y - height / 2))
                    style = self._use(paint, scale)
                    pdf.rect(*corner, scale * width, scale * height, style, rounding > 0, scale * rounding)
                case Line(points, paint, closed):
                    pdf.polyline([*map(place, points)], polygon=closed, style=self._use(paint, scale))
                case Text(center, text, size, color, angle, anchor, bold):
                    with pdf.rotation(-angle, *place(center)):
                        self._set(text, place(center), Type(scale * size / POINT, "B" * bold, color), anchor)
                case Inset(picture, corner, zoom):
                    (x, y), zoom = place(corner), scale * zoom
                    with (
                        pdf.rect_clip(x, y, zoom * picture.width, zoom * picture.height),
                        pdf.local_context(),
                    ):
                        self.draw(
                            picture.shapes, Point(x - zoom * picture.left, y - zoom * picture.top), zoom
                        )

    def _set(self, text: str, middle: Point, type_: Type, anchor: Anchor) -> None:
        x = middle.x - _ANCHORS[anchor] * self.width_of(text, type_)
        self._pdf.set_font(FAMILY, type_.style, type_.size)
        self._pdf.set_text_color(type_.color)
        self._pdf.text(x, middle.y + BASELINE * type_.size * POINT, text)

    def _use(self, paint: Paint, scale: float) -> str:
        """Take up a paint, and return fpdf2's name for its style."""
        if paint.fill:
            self._pdf.set_fill_color(paint.fill)
        if paint.stroke:
            self._pdf.set_draw_color(paint.stroke)
            self._pdf.set_line_width(scale * paint.width)
            self._pdf.set_dash_pattern(scale * paint.dash, scale * paint.dash)
        return ("D" if paint.stroke else "") + ("F" if paint.fill else "")


def pdf_of(pages: Iterable[Iterable[Shape]], paper: Paper, title: str) -> bytes:
    document = Document(paper, title)
    for shapes in pages:
        document.new_page()
        document.draw(shapes)
    return document.finish()
