import itertools
import math

import pytest

from wahoo import Rules
from wahoo.engine.board import HOME
from wahoo.engine.layout import layout_of


@pytest.fixture(params=itertools.product((4, 6), (12, 14, 16, 18), (1, 2, 3), (4, 5)), ids=str)
def layout(request):
    arms, arm_holes, start, marbles = request.param
    return layout_of(Rules(arms=arms, arm_holes=arm_holes, start_after_door=start, marbles=marbles))


def test_moving_the_start_moves_no_hole_and_no_door(layout):
    board = layout.board
    usual = layout_of(Rules(arms=board.arms, arm_holes=board.arm_holes, marbles=len(board.home)))
    assert set(layout.holes) == set(usual.holes)
    assert layout.point(0, board.door) == usual.point(0, usual.board.door)


def test_every_step_of_every_arm_is_one_pitch(layout):
    board = layout.board
    for arm in range(board.arms):
        steps = [(hole, board.ahead(hole)) for hole in (*range(board.track), *board.home[:-1])]
        for hole, ahead in [*steps, (board.door, (board.door + 1) % board.track)]:
            assert math.dist(layout.point(arm, hole), layout.point(arm, ahead)) == pytest.approx(1)


def test_no_holes_are_nearer_than_one_pitch(layout):
    assert len(layout.holes) == layout.board.track + 2 * len(layout.board.home) * layout.board.arms + 1
    assert min(itertools.starmap(math.dist, itertools.combinations(layout.holes, 2))) == pytest.approx(1)


def test_arm_0_is_at_the_bottom_and_arm_1_on_its_left(layout):
    assert layout.point(0, HOME[0]).x == 0 < layout.point(0, HOME[0]).y
    assert layout.point(1, HOME[0]).x < 0


def test_the_corners_are_the_track_holes_nearest_the_center(layout):
    by_distance = sorted(range(layout.board.track), key=lambda hole: math.hypot(*layout.point(0, hole)))
    assert sorted(by_distance[: layout.board.arms]) == list(layout.board.corners)
