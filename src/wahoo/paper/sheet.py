"""A family's rules on one leaf of paper."""

import math
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from wahoo.engine.errors import WahooError
from wahoo.engine.layout import Point
from wahoo.engine.rules import HouseRules
from wahoo.engine.words.rulebook import Section, also_called, sections, summary, terms
from wahoo.paper.diagram import diagram, legend
from wahoo.paper.painted_board import marble
from wahoo.paper.paper_sizes import Paper
from wahoo.paper.pdf import Document, Type
from wahoo.paper.shapes import WOOD_EDGE, Box, Circle, Inset, Line, Paint
from wahoo.paper.typeface import can_print, why_unprintable

_FRAME = 9.0
_MARGIN = 17.0
_GUTTER = 8.0
_INDENT = 3.2
_POINT_GAP = 0.15  # in lines
_SECTION_GAP = 0.5
_GREEN = "#17352e"
_RUST = "#9a3b1c"
_FADED = "#66543f"
_RULE = Paint(stroke=WOOD_EDGE, width=0.2)
# From roomy to tight: the diagram's width in mm, and the size of the rules in points.
_FITS = [(112 - 1.25 * notch, 12 - 0.2 * notch) for notch in range(28)]
_DEDICATION_LINE = 95  # characters


class _Point(NamedTuple):
    """One rule broken into lines, with the heading of its section if it is the first there."""

    heading: str | None
    lines: list[str]
    height: float


def rule_sheet(house: HouseRules, paper: Paper, dedication: str = "") -> bytes:
    """The sheet as a one-page PDF."""
    if problem := why_unprintable(house.title, "title") or why_unprintable(dedication, "dedication"):
        raise WahooError(problem)
    document = Document(paper, house.title)
    document.new_page()
    _frame(document)
    top, bottom = _heading(document, house), _foot(document, dedication)

    picture = diagram(house.rules)
    for width, size in _FITS:  # the wordiest rules fit before the last
        rules_top = top + width * picture.height / picture.width + 1
        columns = _columns(document, sections(house.rules), Type(size))
        if rules_top + max(map(_height, columns)) <= bottom:
            break

    document.draw([Inset(picture, Point(_MARGIN, top), width / picture.width)])
    _key(document, house, _MARGIN + width + _GUTTER, top, height=width)
    for index, column in enumerate(columns):
        _set_column(
            document, column, _MARGIN + index * (_column_width(paper) + _GUTTER), rules_top, Type(size)
        )
    return document.finish()


def _frame(document: Document) -> None:
    _, width, height = document.paper
    middle = Point(width / 2, height / 2)
    document.draw(
        Box(middle, width - 2 * inset, height - 2 * inset, Paint(stroke=color, width=weight))
        for inset, color, weight in ((_FRAME, _GREEN, 0.9), (_FRAME + 1.5, WOOD_EDGE, 0.2))
    )


def _heading(document: Document, house: HouseRules) -> float:
    middle, room = document.paper.width / 2, document.paper.width - 2 * _MARGIN
    lines, title = _fitted_title(document, house.title if house.is_named else "How to Play Wahoo", room - 8)
    y = document.write(lines, middle, _MARGIN - 2, title, "middle") + 0.6
    y = document.write([summary(house.rules)], middle, y, Type(11.5, "I", _FADED), "middle") + 3.5

    arms = house.rules.arms
    for arm in range(arms):
        document.draw(marble(Point(middle + 5.5 * (arm - (arms - 1) / 2), y), 1.8, arm))
    document.draw(
        Line([Point(middle + side * (2.75 * arms + 2), y), Point(middle + side * room / 2, y)], _RULE)
        for side in (-1, 1)
    )
    return y + 5.5


def _foot(document: Document, dedication: str) -> float:
    """Sets the family's own line, and returns how far down the rules may go."""
    middle, room = document.paper.width / 2, document.paper.width - 2 * _MARGIN
    bottom = document.paper.height - _MARGIN + 1
    if not dedication:
        return bottom
    count, style = math.ceil(len(dedication) / _DEDICATION_LINE), "I" if can_print(dedication, "I") else "B"
    lines = textwrap.wrap(dedication, len(dedication) // count + 12)
    size = min(12, *(room / document.width_of(line, Type(1, style)) for line in lines))
    type_ = Type(size, style, _GREEN)
    top = bottom + 1.5 - len(lines) * type_.leading
    document.write(lines, middle, top, type_, "middle")
    document.draw([Line([Point(middle - 30, top - 1.5), Point(middle + 30, top - 1.5)], _RULE)])
    return top - 3


def _fitted_title(document: Document, title: str, room: float) -> tuple[list[str], Type]:
    """One large line, or two smaller ones of about one length."""
    words = title.split()
    breaks = [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words))]

    def size(lines: list[str]) -> float:
        return room / max(document.width_of(line, Type(1, "B")) for line in lines)

    lines = [title] if size([title]) >= 20 or not breaks else max(breaks, key=size)
    return lines, Type(min(size(lines), 32 if len(lines) == 1 else 20), "B", _GREEN)


def _key(document: Document, house: HouseRules, left: float, top: float, height: float) -> None:
    """The places on the board and the diagram's legend, spread over the diagram's height."""
    room = document.paper.width - _MARGIN - left
    keys, places = legend(house.rules), terms(house.rules)
    for size in (10.5, 10, 9.5, 9, 8.5, 8):
        name, meaning, aside = Type(size, "B", _RUST), Type(size), Type(size - 1.5, "I", _FADED)
        indent = max(document.width_of(term.name, name) for term in places) + 2
        entries = [
            (
                term.name,
                document.wrap(term.meaning, meaning, room - indent),
                document.wrap(also_called(house, term.place), aside, room - indent),
            )
            for term in places
        ]
        needed = sum(len(lines) * meaning.leading + len(more) * aside.leading for _, lines, more in entries)
        gap = (height - needed - len(keys) * meaning.leading) / (len(entries) + 1)
        if gap >= 1.5:
            break
    gap = min(gap, 4)
    y = top + (height - needed - len(keys) * meaning.leading - (len(entries) + 1) * gap) / 2
    for term, lines, more in entries:
        document.write([term], left, y, name)
        y = document.write(lines, left + indent, y, meaning)
        y = document.write(more, left + indent, y, aside) + gap
    document.draw([Line([Point(left, y), Point(left + room, y)], _RULE)])
    y += gap
    for sample, words in keys:
        document.draw([Inset(sample, Point(left, y + meaning.leading / 2 - 1.8), 11 / sample.width)])
        y = document.write([words], left + indent, y, meaning)


def _column_width(paper: Paper) -> float:
    return (paper.width - 2 * _MARGIN - _GUTTER) / 2


def _heading_type(body: Type) -> Type:
    return Type(1.22 * body.size, "B", _RUST)


def _columns(document: Document, parts: Sequence[Section], body: Type) -> tuple[list[_Point], list[_Point]]:
    """Two columns of about one height. A section runs on into the second only if that gains some lines."""
    points = []
    for section in parts:
        for index, text in enumerate(section.points):
            lines = document.wrap(text.replace("'", "\u2019"), body, _column_width(document.paper) - _INDENT)
            above = 0 if index else _SECTION_GAP * body.leading + _heading_type(body).leading
            height = above + (len(lines) + _POINT_GAP) * body.leading
            points.append(_Point(None if index else section.heading, lines, height))

    def cost(cut: int) -> float:
        runs_on = 0 if points[cut].heading else 3 * body.leading
        return max(_height(points[:cut]), _height(points[cut:])) + runs_on

    cut = min(range(1, len(points)), key=cost)
    first, *rest = points[cut:]
    if not first.heading:
        first = first._replace(height=first.height + _SECTION_GAP * body.leading)
    return points[:cut], [first, *rest]


def _height(column: Sequence[_Point]) -> float:
    return sum(point.height for point in column)


def _set_column(document: Document, column: Sequence[_Point], left: float, top: float, body: Type) -> None:
    for heading, lines, height in column:
        y = top + height - (len(lines) + _POINT_GAP) * body.leading
        if heading:
            document.write([heading], left, y - _heading_type(body).leading, _heading_type(body))
        document.draw([Circle(Point(left + 0.9, y + 0.56 * body.leading), 0.55, Paint(WOOD_EDGE))])
        document.write(lines, left + _INDENT, y, body)
        top += height
