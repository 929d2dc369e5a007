import math
from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest

from tests.paper import reading
from tests.paper.mixes import BOARDS
from wahoo import Rules
from wahoo.paper.drilling_plan import plan_board
from wahoo.paper.paper_sizes import PAPERS
from wahoo.paper.template_pdf import template_pdf
from wahoo.paper.template_svg import template_svg
from wahoo.paper.tiles import Tiling


@pytest.mark.parametrize("marbles", [4, 5])
@pytest.mark.parametrize(("arms", "arm_holes"), BOARDS)
def test_the_svg_is_true_size(arms, arm_holes, marbles):
    svg = ElementTree.fromstring(
        template_svg(plan_board(Rules(arms=arms, arm_holes=arm_holes, marbles=marbles), "28mm", "16mm"))
    )
    width = svg.get("width").removesuffix("mm")
    assert svg.get("width") == svg.get("height") == f"{width}mm"
    assert svg.get("viewBox") == f"0 0 {width} {width}"

    circles = svg.findall(".//{http://www.w3.org/2000/svg}circle")
    assert {(circle.get("class"), circle.get("r")) for circle in circles} == {("hole", "6.5")}
    holes = [(float(circle.get("cx")), float(circle.get("cy"))) for circle in circles]
    assert len(holes) == arms * (arm_holes + 2 * marbles) + 1
    track = holes[: arms * arm_holes]
    for one, other in pairwise([*track, track[0]]):
        assert math.dist(one, other) == pytest.approx(28, abs=0.01)
    assert min(math.dist(*pair) for pair in combinations(holes, 2)) > 27.99
    assert all(27.99 < along < float(width) - 27.99 for hole in holes for along in hole)


def taped_together(pages, bit):
    """The holes of each rendered tile, placed by laying its diamonds on its neighbor's."""
    holes, marks, shifts = {}, {}, {}
    for page in pages:
        name = reading.words(page).split()[1]
        row, column = tile = ord(name[0]) - ord("A"), int(name[1:]) - 1
        black, blue = reading.ink(page)
        marks[tile], shifts[tile] = reading.find_diamonds(blue), np.zeros(2)
        if tile != (0, 0):
            axis, neighbor = (0, (row, column - 1)) if column else (1, (row - 1, column))
            theirs = sorted(marks[neighbor], key=lambda mark: mark[axis])[-2:]
            ours = sorted(marks[tile], key=lambda mark: mark[axis])[:2]
            assert math.dist(*theirs) == pytest.approx(math.dist(*ours), abs=0.2)
            shifts[tile] = shifts[neighbor] + np.mean(theirs, axis=0) - np.mean(ours, axis=0)
        holes[tile] = [center + shifts[tile] for center in reading.find_circles(black, bit)]
    return [(tile, center) for tile, centers in holes.items() for center in centers]


@pytest.mark.parametrize(
    ("arms", "arm_holes", "pitch", "pitch_mm", "paper"),
    [
        (4, 14, "1 1/8in", 28.575, "letter"),
        (4, 12, "2,4 cm", 24, "a4"),
        (6, 14, "22mm", 22, "a4"),
        (6, 12, '3/4"', 19.05, "letter"),
    ],
)
def test_the_printed_pitch_is_right_within_tiles_and_across_them(arms, arm_holes, pitch, pitch_mm, paper):
    plan = plan_board(Rules(arms=arms, arm_holes=arm_holes), pitch, "5/8in")
    found = taped_together(reading.pages(template_pdf(plan, PAPERS[paper]))[1:], bit=12.7)

    centers = np.array([center for _, center in found])
    middle = (centers.min(axis=0) + centers.max(axis=0)) / 2
    prints = {
        hole: [(tile, at) for tile, at in found if math.dist(at, middle + pitch_mm * np.array(hole)) < 1]
        for hole in plan.layout.holes
    }
    assert all(prints.values()), "a hole is missing"
    assert sum(map(len, prints.values())) == len(found), "a hole is printed where none belongs"

    across_an_edge = 0
    for one, other in pairwise([*plan.layout.track, plan.layout.track[0]]):
        for (tile, at), (next_tile, next_at) in ((a, b) for a in prints[one] for b in prints[other]):
            assert math.dist(at, next_at) == pytest.approx(pitch_mm, abs=0.2)
            across_an_edge += tile != next_tile
    assert across_an_edge >= 4


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("a4", (210, 297))])
def test_every_page_has_a_true_scale_bar_along_each_axis(paper, size):
    margin = 20 * reading.PIXELS_PER_MM
    for page in reading.pages(template_pdf(plan_board(Rules(), "20mm"), PAPERS[paper])):
        assert reading.size_in_mm(page) == size
        black, _ = reading.ink(page)
        assert reading.longest_stroke(black[-margin:]) == pytest.approx(6 * 25.4, abs=0.7)
        assert reading.longest_stroke(black.T[:margin]) == pytest.approx(6 * 25.4, abs=0.7)
        assert reading.words(page).count("150 mm 1 in 2 in 3 in 4 in 5 in 6 in") == 2


def test_the_first_page_states_the_sizes_and_maps_the_tiles():
    first, *tiles = map(reading.words, reading.pages(template_pdf(plan_board(Rules()), PAPERS["letter"])))
    for fact in ("18 in (457.2 mm) square", "89 holes", "Bit 1/2 in", "Depth 1/4 in", "6 sheets of Letter"):
        assert fact in first
    names = [words.split()[1] for words in tiles]
    assert names == ["A1", "A2", "A3", "B1", "B2", "B3"]
    assert all(name in first.partition("Map of the tiles")[2] for name in names)
    assert "Joins A2 above, B1 left and B3 right" in tiles[4]


@pytest.mark.parametrize("paper", PAPERS.values())
def test_the_tiles_cover_a_blank_of_any_size(paper):
    for width in range(90, 2000, 7):
        tiling = Tiling(width, paper)
        first, last, window = tiling.middle(tiling.tiles[0]), tiling.middle(tiling.tiles[-1]), tiling.window
        assert first.x - window.width / 2 < 0 < width < last.x + window.width / 2
        assert first.y - window.height / 2 < 0 < width < last.y + window.height / 2


@pytest.mark.parametrize(("pitch", "marble", "pages"), [("7mm", "6mm", 2), ("4in", "2in", 109)])
def test_the_smallest_and_largest_boards_print(pitch, marble, pages):
    plan = plan_board(Rules(arms=6), pitch, marble)
    assert len(reading.pages(template_pdf(plan, PAPERS["letter"]))) == pages
