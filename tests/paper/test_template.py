import math
from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest

from tests.paper import reading
from tests.paper.mixes import BOARDS
from wahoo import Rules
from wahoo.paper.drilling_plan import plan_board
from wahoo.paper.paint_marks import paint_marks
from wahoo.paper.paper_sizes import PAPERS
from wahoo.paper.pdf import pdf_of
from wahoo.paper.shapes import Line
from wahoo.paper.template_pages import TITLE, template_pages
from wahoo.paper.template_svg import template_svg
from wahoo.paper.tiles import Tiling

SVG = "{http://www.w3.org/2000/svg}"


def template_pdf(plan, paper):
    return pdf_of(template_pages(plan, paper), paper, TITLE)


@pytest.mark.parametrize("marbles", [4, 5])
@pytest.mark.parametrize(("arms", "arm_holes"), BOARDS)
def test_the_svg_is_true_size(arms, arm_holes, marbles):
    svg = ElementTree.fromstring(
        template_svg(plan_board(Rules(arms=arms, arm_holes=arm_holes, marbles=marbles), "28mm", "16mm"))
    )
    width = svg.get("width").removesuffix("mm")
    assert svg.get("width") == svg.get("height") == f"{width}mm"
    assert svg.get("viewBox") == f"0 0 {width} {width}"

    circles = svg.findall(f".//{SVG}circle")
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
def test_the_tiles_cover_a_blank_of_any_size_and_each_fits_its_page(paper):
    for width in range(115, 1600, 37):
        tiling = Tiling(plan_board(Rules(), marble="6mm", width=f"{width}mm"), paper)
        parts, window = [*map(tiling.part, tiling.tiles)], tiling.window
        first, last = parts[0], parts[-1]
        assert first.center.x - first.width / 2 < 0 < width < last.center.x + last.width / 2
        assert first.center.y - first.height / 2 < 0 < width < last.center.y + last.height / 2
        assert all(part.width <= window.width and part.height <= window.height for part in parts)


@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize("pitch", ["3/4in", "1 1/8in", "40mm"])
@pytest.mark.parametrize(("arms", "arm_holes"), BOARDS)
def test_no_seam_runs_along_a_row_of_holes(arms, arm_holes, pitch, paper):
    plan = plan_board(Rules(arms=arms, arm_holes=arm_holes), pitch)
    tiling = Tiling(plan, paper)
    for axis, edges in enumerate((tiling.column_edges, tiling.row_edges)):
        for seam in edges[1:-1]:
            cut = [hole for hole in plan.holes if abs(hole[axis] - seam) < plan.bit.mm / 2]
            assert len(cut) <= (0 if arms == 4 else 4)  # the slanted rows of six arms leave no clear line
            assert all(math.dist(*pair) > 1.01 * plan.pitch.mm for pair in combinations(cut, 2))


@pytest.mark.parametrize("start", [1, 2, 3])
@pytest.mark.parametrize("marbles", [4, 5])
@pytest.mark.parametrize(("arms", "arm_holes"), BOARDS)
def test_the_marks_for_paint_keep_clear_of_the_holes_and_on_the_board(arms, arm_holes, marbles, start):
    rules = Rules(arms=arms, arm_holes=arm_holes, marbles=marbles, start_after_door=start)
    plan = plan_board(rules, "17mm", "16mm")  # as close as holes can be
    inked = []
    for mark in paint_marks(plan):
        if isinstance(mark, Line):
            strokes = pairwise([*mark.points, *mark.points[: mark.closed]])
        else:
            half = 0.25 * mark.size * len(mark.text) * np.exp(1j * math.radians(mark.angle))
            strokes = [
                (
                    np.subtract(mark.center, (half.real, half.imag)),
                    np.add(mark.center, (half.real, half.imag)),
                )
            ]
        inked += [np.linspace(*stroke, 12) for stroke in strokes]
    points = np.concatenate(inked)
    assert np.linalg.norm(points[:, None] - np.array(plan.holes), axis=2).min() > plan.bit.mm / 2 + 1
    assert np.linalg.norm(points - plan.width / 2, 2 if arms == 6 else np.inf, axis=1).max() < plan.width / 2


def test_the_svg_keeps_the_marks_in_a_group_of_their_own_with_arrows_only_where_they_are_played():
    def marks(preset):
        svg = ElementTree.fromstring(template_svg(plan_board(Rules.preset(preset))))
        assert len(svg.find(f"{SVG}g[@id='holes']")) == 89
        return svg.find(f"{SVG}g[@id='marks']")

    assert {mark.get("stroke") or mark.get("fill") for mark in marks("classic")} == {"#00a000"}
    assert {"Red start", "Blue home", "Green base"} <= {mark.text for mark in marks("classic")}
    assert len(marks("classic")) - len(marks("simple")) == 4 * 2  # a shaft and a head


@pytest.mark.parametrize(("pitch", "marble", "pages"), [("7mm", "6mm", 2), ("4in", "2in", 131)])
def test_the_smallest_and_largest_boards_print(pitch, marble, pages):
    plan = plan_board(Rules(arms=6), pitch, marble)
    assert len(reading.pages(template_pdf(plan, PAPERS["letter"]))) == pages
