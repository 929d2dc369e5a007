from dataclasses import replace
from itertools import combinations

import pytest
from fontTools.ttLib import TTFont

from tests.paper import reading
from tests.paper.mixes import LONG_DEDICATION, WORDIEST, random_mixes
from wahoo import Rules, WahooError
from wahoo.engine.rules import PRESETS, HouseRules
from wahoo.engine.words.rulebook import sections
from wahoo.paper.paper_sizes import PAPERS
from wahoo.paper.sheet import rule_sheet
from wahoo.paper.typeface import FILES

LONG_TITLE = "The Wollstonecraft and Mumm Families' Thanksgiving Marathon"


def sheet(title, rules, paper="letter", dedication=""):
    (page,) = reading.pages(rule_sheet(HouseRules(title, rules), PAPERS[paper], dedication))
    return page


def assert_inside_the_frame(page):
    text, (width, height), frame = page.get_textpage(), page.get_size(), 12 * 72 / 25.4
    for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
        assert frame < left <= right < width - frame
        assert frame < bottom <= top < height - frame


def assert_nothing_overlaps(page):
    """Of the rules and the dedication, which share the lower half."""
    text = page.get_textpage()
    lines = [
        line for line in map(text.get_rect, range(text.count_rects())) if line[3] < page.get_height() / 2
    ]
    for one, other in combinations(lines, 2):
        assert (
            min(one[2], other[2]) <= max(one[0], other[0])
            or min(one[3], other[3]) <= max(one[1], other[1]) + 1
        )


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("a4", (210, 297))])
@pytest.mark.parametrize(
    "rules",
    [*(preset.rules for preset in PRESETS.values()), WORDIEST, replace(WORDIEST, arms=4), *random_mixes(3)],
)
def test_every_rule_is_on_one_page(rules, paper, size):
    page = sheet(LONG_TITLE, rules, paper, LONG_DEDICATION)
    assert reading.size_in_mm(page) == size
    words = reading.words(page)
    for point in (
        LONG_TITLE,
        LONG_DEDICATION,
        "Direction of play",
        *(p for section in sections(rules) for p in section.points),
    ):
        assert point in words
    assert_nothing_overlaps(page)
    assert_inside_the_frame(page)


@pytest.mark.parametrize(
    "title",
    [
        '<b>Zoë & "Jo"</b>',
        "Łukasz, Dvořák, Nguyễn and Şükrü",
        "Семья Ивановых και Ελένη",
        r"**Ours** {nb} (1) \ [x](y)",
        "W" * 60,
    ],
)
def test_a_title_and_a_dedication_print_as_typed(title):
    page = sheet(title, Rules(), dedication=title)
    assert reading.words(page).count(title) == 2
    assert_inside_the_frame(page)


@pytest.mark.parametrize(
    ("title", "named"),
    [
        ("Ours 🎲", "“🎲” (game die)"),
        ("\u2764\ufe0f", "print “\u2764\ufe0f” (heavy black heart), which"),
        (
            "Ọmọ Ẹ\u0300kọ\u0301",
            "print “Ẹ\u0300” (with its grave accent) and “ọ\u0301” (with its acute accent),",
        ),
        ("王家的规则", "and 2 more"),
        ("a\u200bb", "zero width space"),
    ],
)
def test_a_character_that_cannot_be_printed_is_named(title, named):
    with pytest.raises(WahooError, match="cannot print") as refusal:
        sheet(title, Rules())
    assert named in str(refusal.value)


@pytest.mark.parametrize(
    ("title", "rules", "words"),
    [
        ("Classic", Rules(), {"Tribal Grounds", "Forehead"}),
        ("Fire Station", Rules.preset("fire-station"), {"gut"}),
        ("Simple", Rules.preset("simple"), set()),
        ("Classic with house rules", Rules(backward_four=True), set()),
        ("The Núñez Family", Rules(), set()),
    ],
)
def test_a_published_sheets_words_are_only_on_its_own_presets_sheet(title, rules, words):
    printed = reading.words(sheet(title, rules))
    assert {word for word in ("Tribal Grounds", "Forehead", "gut") if word in printed} == words
    assert ("Also called" in printed) == bool(words)


def test_the_prose_uses_only_characters_that_the_typeface_has():
    used = {char for rules in random_mixes(100) for _, points in sections(rules) for char in "".join(points)}
    assert set(map(ord, used)) <= set(TTFont(FILES[""]).getBestCmap())
