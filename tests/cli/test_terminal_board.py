import pytest

import wahoo
from wahoo.cli.terminal.board import draw_board
from wahoo.cli.terminal.grid import cells_of
from wahoo.engine.layout import layout_of
from wahoo.engine.position import state_of

DRAWING = """\
          . . . . v         Y
          .   o   .       Y
          .   o   .     Y
          2   o   .   o
          .   o   .
. . . . . R       + . . . . .
.                           .
.             o             .
.                           .
. . . . . +       Y3. . . . .
          .   o   .
      o   .   4   .
    o     1   o   .
  o       .   R   .
R         R . . . .
"""


def test_marbles_and_the_numbers_of_moves_stand_in_their_holes():
    position = wahoo.Position.setup(wahoo.Rules(), ["B 0 19 H1", "-", "B B B 19", "-"]).roll(2)
    assert list(map(str, position.legal_moves())) == ["2:0-2", "2:19-21", "2:19-47", "2:H1-H3"]
    drawing = draw_board(state_of(position), state_of(position).routes, plain=True).plain
    assert [line[1:].rstrip() for line in drawing.splitlines()] == DRAWING.splitlines()


@pytest.mark.parametrize("size", [(4, 12), (4, 14), (6, 12), (6, 14)], ids=str)
def test_every_hole_has_its_own_cell_and_the_track_is_unbroken(size):
    layout = layout_of(wahoo.Rules(arms=size[0], arm_holes=size[1]))
    cells = cells_of(layout)
    assert len({cells[hole] for hole in layout.holes}) == len(layout.holes)
    assert not {(row, column + 1) for row, column in cells.values()} & set(cells.values())
    track = [cells[hole] for hole in layout.track]
    for (row, column), (next_row, next_column) in zip(track, track[1:] + track[:1], strict=True):
        assert abs(row - next_row) <= 1 and abs(column - next_column) <= 3
