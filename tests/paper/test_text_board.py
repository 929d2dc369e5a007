import io
import re
from dataclasses import replace

import pytest
from rich.console import Console

import wahoo
from tests.paper.mixes import BOARDS
from wahoo.cli.terminal.screen import FullScreen
from wahoo.engine.board import board_of
from wahoo.engine.layout import layout_of
from wahoo.engine.position import state_of
from wahoo.engine.rules import HouseRules
from wahoo.paper.text_board import draw_board
from wahoo.paper.text_grid import cells_of
from wahoo.tables.change import opening_change
from wahoo.tables.play.commands import SeatPlan
from wahoo.tables.play.new_table import from_plans
from wahoo.tables.play.table import Settings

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


@pytest.mark.parametrize("marbles", [4, 5])
@pytest.mark.parametrize("start", [1, 2, 3])
@pytest.mark.parametrize("size", BOARDS, ids=str)
def test_every_hole_has_its_own_cell_and_the_track_is_unbroken(size, start, marbles):
    layout = layout_of(wahoo.Rules(arms=size[0], arm_holes=size[1], start_after_door=start, marbles=marbles))
    cells = cells_of(layout)
    assert len({cells[hole] for hole in layout.holes}) == len(layout.holes)
    assert not {(row, column + 1) for row, column in cells.values()} & set(cells.values())
    track = [cells[hole] for hole in layout.track]
    for (row, column), (next_row, next_column) in zip(track, track[1:] + track[:1], strict=True):
        assert abs(row - next_row) <= 1 and abs(column - next_column) <= 3


def screen_of(position, monkeypatch):
    """What a terminal of 80 by 24 shows as it asks for a move."""
    plans = [SeatPlan(kind="person", name=f"Player {arm}") for arm in range(position.rules.arms)]
    table = opening_change(from_plans(HouseRules("Ours", position.rules), plans, Settings(), "host")).after
    console = Console(file=io.StringIO(), width=80, height=24)
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    FullScreen(console).ask(replace(table, position=position), "Your move:")
    return console.file.getvalue()


@pytest.mark.parametrize(("arms", "arm_holes"), BOARDS)
def test_every_board_fits_the_screen_with_its_players_and_moves(arms, arm_holes, monkeypatch):
    rules = wahoo.Rules(arms=arms, arm_holes=arm_holes, marbles=5, head_start=True)
    shown = screen_of(wahoo.Position.start(rules, arms).roll(1), monkeypatch)
    assert len(shown.splitlines()) <= 24
    assert shown.count("•") == arms * (arm_holes - 2) - 1  # but for starts, corners and where a move lands
    assert all(f"Player {arm}" in shown for arm in range(arms))


@pytest.mark.parametrize("arm_holes", [14, 18])
def test_a_long_menu_is_grouped_by_marble_to_fit_the_screen(arm_holes, monkeypatch):
    options = {"arms": 6, "marbles": 5, "dice": 2, "dice_use": "each-or-total", "arrow_exit": "any-corner"}
    rules = wahoo.Rules(arm_holes=arm_holes, **options)
    corner = board_of(rules).corners[3]
    marbles = f"B 8 {corner - 11} {corner} {corner + 17}"
    position = wahoo.Position.setup(rules, [marbles, *["B B B B B"] * 5]).roll(1, 2)
    shown = screen_of(position, monkeypatch)
    assert len(shown.splitlines()) <= 24
    assert len(position.legal_moves()) > 15
    assert sorted(map(int, re.findall(r"(\d+)\.\s", shown))) == [*range(1, len(position.legal_moves()) + 1)]
