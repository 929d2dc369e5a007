import pytest

from wahoo import Rules
from wahoo.engine.board import CENTER
from wahoo.paper.diagram import diagram, legend, shortcuts
from wahoo.paper.shapes import Text


@pytest.mark.parametrize(
    ("rules", "rides", "ways_in", "ways_out"),
    [
        (Rules(), [(5, 19), (19, 33), (33, 47)], [6, 20, 34, 48], [47]),
        (Rules(arrow_exit="door", center_entry="off"), [(5, 19), (19, 33), (33, 47), (47, 54)], [], []),
        (Rules.preset("fire-station"), [], [5], [33]),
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
