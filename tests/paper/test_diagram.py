import pytest

from tests.paper.mixes import random_mixes
from wahoo import Rules
from wahoo.engine.board import CENTER
from wahoo.paper.diagram import diagram, legend, shortcuts
from wahoo.paper.drilling_plan import plan_board
from wahoo.paper.painted_board import BORE
from wahoo.paper.shapes import Circle, Text


@pytest.mark.parametrize(
    ("rules", "rides", "ways_in", "ways_out"),
    [
        (Rules(), [(5, 19), (19, 33), (33, 47)], [6, 20, 34, 48], [47]),
        (Rules(arrow_exit="door", center_entry="off"), [(5, 19), (19, 33), (33, 47), (47, 54)], [], []),
        (Rules.preset("fire-station"), [], [5], [33]),
        (Rules.preset("simple", dice=2, dice_use="each-or-total", center_from="total"), [], [5], [47]),
        (Rules.preset("fire-station", arm_holes=18), [], [], []),
        (Rules.preset("fire-station", arm_holes=18, dice_use="each-or-total"), [], [7], [43]),
        (Rules.preset("fire-station", arms=6, arm_holes=12), [], [4], [40]),
        (Rules.preset("simple", center_exit_to="any-corner", backward_four=True), [], [5], [5, 19, 33, 47]),
    ],
)
def test_the_shortcuts_are_those_in_play(rules, rides, ways_in, ways_out):
    assert shortcuts(rules) == (
        rides,
        [(hole, CENTER) for hole in ways_in],
        [(CENTER, hole) for hole in ways_out],
    )


@pytest.mark.parametrize(
    ("rules", "labels", "keys"),
    [
        (Rules(), {"Center", "Last corner"}, 4),
        (Rules.preset("fire-station"), {"Center", "First corner", "Diagonal"}, 3),
        (Rules.preset("simple", center_entry="off", safe_holes="corners"), {"Corner"}, 1),
        (Rules.preset("simple", center_entry="off"), set(), 1),
    ],
)
def test_the_labels_name_the_places_that_the_rules_speak_of(rules, labels, keys):
    drawn = {shape.text for shape in diagram(rules).shapes if isinstance(shape, Text)}
    assert drawn == {"Base", "Start", "Door", "Home"} | labels
    assert len(legend(rules)) == keys


def test_the_diagram_has_the_holes_that_the_template_drills():
    for rules in random_mixes(30):
        plan, shapes = plan_board(rules), diagram(rules).shapes
        drawn = [
            plan.place(shape.center) for shape in shapes if isinstance(shape, Circle) and shape.paint == BORE
        ]
        assert sorted(drawn) == sorted(plan.holes)
