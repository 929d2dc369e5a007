"""A position as a picture, for notebooks."""

from wahoo.engine.layout import Point, layout_of
from wahoo.engine.phrases import faces_in_words, listed
from wahoo.engine.players import COLORS
from wahoo.engine.position import Position, state_of
from wahoo.paper.painted_board import painted_board, reach_of
from wahoo.paper.shapes import PAPER, Box, Paint, Picture, Text
from wahoo.paper.svg import svg_file

_WIDTH_PX = 420


def position_svg(position: Position) -> str:
    layout, caption = layout_of(position.rules), _caption(position)
    shapes = painted_board(position.rules, state_of(position).marbles)
    # The caption has its own paper, so that it shows in a dark notebook.
    edge, size = reach_of(layout) + 0.1, layout.reach / 12
    below = Point(0, edge + 1.2 * size)
    shapes += [Box(below, 2 * layout.reach, 2 * size, Paint(PAPER), size / 2), Text(below, caption, size)]
    picture = Picture(shapes, -edge, -edge, 2 * edge, 2 * edge + 2.2 * size)
    return svg_file(picture, f"{caption}: {position}", _WIDTH_PX)


def _caption(position: Position) -> str:
    if position.phase == "over":
        return f"Won by {listed(COLORS[arm] for arm in position.places[0])}"
    if position.phase == "roll":
        return f"{COLORS[position.turn]} to roll"
    task = f"to play {faces_in_words(position.dice, 'and')}" if position.dice else "may take the center"
    return f"{COLORS[position.turn]} {task}"
