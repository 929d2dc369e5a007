"""The board in colored characters. Every color has its mark, so it reads without color too."""

import math
from collections.abc import Sequence

from rich.text import Text

from wahoo.engine.board import START
from wahoo.engine.idle_options import uses_center
from wahoo.engine.layout import Layout, Point, layout_of
from wahoo.engine.players import COLORS
from wahoo.engine.routes import Route
from wahoo.engine.state import State
from wahoo.paper.text_grid import cells_of

# By arm. White takes the ink around it, so that it shows on a light background too.
STYLES = ("bright_red", "bright_blue", "yellow", "green", "magenta", "")
_RIBBON = "white on grey27"
_MARBLES = "●▲■◆★✚"
_HEADINGS = "→↘↓↙←↖↑↗"
_TRACK, _HOLE, _ARROW = "•", "○", "»"
_PLAIN = str.maketrans(
    _MARBLES + _HEADINGS + _TRACK + _HOLE + _ARROW, "".join(color[0] for color in COLORS) + ">>v<<<^>" + ".o+"
)


def marble(arm: int, plain: bool) -> Text:
    """`plain` keeps to ASCII."""
    return _character(_MARBLES[arm], f"bold {STYLES[arm]}", plain)


def draw_board(state: State, offers: Sequence[Route], plain: bool) -> Text:
    """Each of `offers` has its number on its landing hole, or beside the marble that stands there."""
    layout = layout_of(state.rules)
    cells, marbles = cells_of(layout), _marbles(state, layout)
    canvas = {cells[point]: _character(*look, plain) for point, look in _holes(state, layout).items()}
    canvas |= {cells[point]: marble(arm, plain) for point, arm in marbles.items()}
    # Only single digits fit, and the lowest wins a hole that two moves share.
    for number, route in reversed(list(enumerate(offers[:9], 1))):
        if route.holes:
            point = layout.point(state.color_moved_by(state.turn), route.target)
            row, column = cells[point]
            canvas[row, column + (point in marbles)] = Text(str(number), "bold reverse")

    rows, columns = (max(extent) for extent in zip(*cells.values(), strict=True))
    ribbon = {(cells[point][0], cells[point][1] + aside) for point in layout.track for aside in (-1, 0, 1)}

    def painted(cell: tuple[int, int]) -> Text:
        return Text.assemble(canvas.get(cell, " "), style=_RIBBON if cell in ribbon else "")

    lines = (
        Text().join(painted((row, column)) for column in range(-1, columns + 2)) for row in range(rows + 1)
    )
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def _character(character: str, style: str, plain: bool) -> Text:
    return Text(character.translate(_PLAIN) if plain else character, style)


def _holes(state: State, layout: Layout) -> dict[Point, tuple[str, str]]:
    rules = state.rules
    looks = dict.fromkeys(layout.track, (_TRACK, ""))
    if uses_center(rules):
        looks[layout.center] = (_HOLE, "bold")
    if rules.arrows != "off":
        looks |= {layout.point(0, corner): (_ARROW, "bright_magenta") for corner in layout.board.corners}
    for arm in (arm for arm, holes in enumerate(state.marbles) if holes):
        start, ahead = layout.point(arm, START), layout.point(arm, START + 1)
        eighths = round(8 * math.atan2(ahead.y - start.y, ahead.x - start.x) / math.tau)
        looks[start] = (_HEADINGS[eighths], STYLES[arm])
        looks |= dict.fromkeys(layout.homes[arm] + layout.bases[arm][: rules.marbles], (_HOLE, STYLES[arm]))
    return looks


def _marbles(state: State, layout: Layout) -> dict[Point, int]:
    return {
        point: arm for arm, holes in enumerate(state.marbles) for point in layout.marble_points(arm, holes)
    }
