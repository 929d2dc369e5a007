"""With no PDF library, the browser prints the template's tiles itself."""

import math

import pytest
from playwright.sync_api import expect

from tests.paper import reading


@pytest.mark.usefixtures("visited_before")
def test_the_tiles_print_at_true_size_one_to_a_sheet(phone):
    tab = phone.open("/template")
    tab.page.get_by_label("Board width").fill("16 in")
    for paper, size in ("Letter", (215.9, 279.4)), ("A4", (210, 297)):
        tab.page.get_by_role("button", name=f"Print on {paper}").click()
        expect(tab.page.locator("h1")).to_have_text(f"Your template, on 7 sheets of {paper}")
        directions, *tiles = reading.pages(tab.shell.pdf(prefer_css_page_size=True))
        assert "16 in (406.4 mm) square" in reading.words(directions)
        assert [reading.words(tile).split()[1] for tile in tiles] == ["A1", "A2", "A3", "B1", "B2", "B3"]
        assert reading.size_in_mm(tiles[1]) == pytest.approx(size, abs=0.5)

        black, _ = reading.ink(tiles[1])
        margin = 20 * reading.PIXELS_PER_MM
        for strip in black[-margin:], black.T[:margin]:
            assert reading.longest_stroke(strip) == pytest.approx(6 * 25.4, abs=0.7)
        holes = reading.find_circles(black, 12.7)
        gaps = [min(math.dist(hole, other) for other in holes if other is not hole) for hole in holes]
        assert sorted(gaps)[:15] == pytest.approx([25.4] * 15, abs=0.2)
        tab.page.get_by_role("link", name="Change the sizes").click()
