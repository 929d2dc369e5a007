"""The engine's layout, laid on the columns and rows of a terminal.

Rounding a slanted arm to whole characters leaves it ragged, so each arm is given steps that are whole.
A cell is a complex number here: its column, and its row times `1j`.
"""

from functools import cache

from wahoo.engine.layout import Layout, Point

# One pitch along each arm of half a board, and one pitch across it. The other half mirrors them.
_STEPS = {
    4: ((1j, 2), (-2, 1j)),
    6: ((1j, 2), (-3 + 1j, 1 + 1j), (-3 - 1j, -1 + 1j)),
}
# Six long arms lie steeper, to leave room beside them in 80 columns.
_LONG_ARM = 16
_STEEPER = ((1j, 2), (-2 + 1j, 1 + 1j), (-2 - 1j, -1 + 1j))


@cache
def cells_of(layout: Layout) -> dict[Point, tuple[int, int]]:
    """The row and column of every hole, counted from the top left."""
    board = layout.board
    is_steep = layout.round and board.arm_holes >= _LONG_ARM
    half = _STEEPER if is_steep else _STEPS[board.arms]
    steps = [(sign * along, sign * across) for sign in (1, -1) for along, across in half]
    first = board.corners[0]
    origin = layout.point(0, first)
    own_holes = [*((first - back) % board.track for back in range(board.arm_holes)), *board.home]

    cells = {layout.center: 0j}
    corner = 2 * sum(across for _, across in steps[1 : board.arms // 2]) - 2 * steps[0][1]
    for arm, (along, across) in enumerate(steps):
        next_along, next_across = steps[(arm + 1) % board.arms]
        # Each of an arm's holes, with its like on arm 0.
        alike = {layout.point(arm, hole): layout.point(0, hole) for hole in own_holes}
        if layout.round:  # the base becomes a row, or two, in the wedge between two arms
            middle = corner + (3 if is_steep else 2) * (along + next_along)
            inward = -1j if middle.imag > 0 else 1j
            offsets = (-3, -1, 1, 3) if len(layout.bases[arm]) == 4 else (-2, 0, 2, inward - 1, inward + 1)
            cells |= {
                point: middle + offset for point, offset in zip(layout.bases[arm], offsets, strict=True)
            }
        else:
            alike |= zip(layout.bases[arm], layout.bases[0], strict=True)
        for point, (x, y) in alike.items():
            cells[point] = corner + round(x - origin.x) * across + round(y - origin.y) * along
        corner -= 4 * next_across

    left, top = min(cell.real for cell in cells.values()), min(cell.imag for cell in cells.values())
    return {point: (round(cell.imag - top), round(cell.real - left)) for point, cell in cells.items()}
