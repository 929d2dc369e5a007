import math
import re

import pytest

from wahoo import Rules, WahooError
from wahoo.paper.drilling_plan import SizeError, plan_board
from wahoo.paper.lengths import read_length

TYPED = {
    28: ["28mm", " 28 MM ", "2,8 cm", "2.8cm", "28 millimetres", "28\u00a0mm.", "\uff12\uff18mm", "28-mm"],
    28.575: [
        "1.125in",
        "1,125 in",
        '1-1/8"',
        "1 1/8in",
        "1 1/8 Inches",
        "1 - 1 / 8 in.",
        "1\u20131/8\u201d",
        "1\u215b\u2033",
        "1 \u215b in",
        "1\u00b9\u2044\u2088 in",
        "1 and 1/8 inch",
        "1 1/8''",
    ],
    15.875: [
        "5/8in",
        '.625"',
        "\u215d in",
        "5/8-inch",
        "5/8th inch",
        "5/8ths of an inch",
        "5/8\u1d57\u02b0 in",
        "5\u22158\u200b in",
        "5/8\u201c",
    ],
}


@pytest.mark.parametrize(("text", "mm"), [(text, mm) for mm, texts in TYPED.items() for text in texts])
def test_lengths_read_as_people_type_them(text, mm):
    assert float(read_length(text).mm) == mm


@pytest.mark.parametrize("text", ["28", "1 1/8", "2,8", "1.", "\u215d"])
def test_a_bare_number_is_ambiguous(text):
    with pytest.raises(WahooError, match="ambiguous without a unit"):
        read_length(text)


@pytest.mark.parametrize(
    ("size", "bare", "advice"),
    [
        ("marble", "5/8", "Write 5/8 in."),
        ("marble", "16", "Write 16 mm."),
        ("marble", "1,6", "Write 1,6 cm or 1,6 in."),
        ("pitch", "1.1", "Write 1.1 in."),
        ("pitch", "1\u215b", "Write 1 1/8 in."),
        ("pitch", "900", "Write it like 28 mm, 2.8 cm or 1 1/8 in."),
    ],
)
def test_a_bare_number_is_advised_only_the_units_that_would_work(size, bare, advice):
    with pytest.raises(SizeError) as refusal:
        plan_board(Rules(), **{size: bare})
    assert refusal.value.problems[size].endswith(f"without a unit. {advice}")


@pytest.mark.parametrize(
    "text",
    ["mm", "-28mm", "1/0 in", "1e3mm", "nan mm", "1'", "1.2.3mm", "2 8mm", "28 mm 5", "1.5/8in", "3 m"],
)
def test_nonsense_is_refused_with_an_example(text):
    with pytest.raises(WahooError, match=r"Cannot read .* like 28 mm"):
        read_length(text)


@pytest.mark.parametrize(
    ("text", "written"),
    [("1.125in", "1 1/8 in (28.6 mm)"), ("2,8cm", "28 mm (1.1 in)"), ("1.1in", "1.1 in (27.9 mm)")],
)
def test_lengths_are_written_in_their_owners_units(text, written):
    assert read_length(text).both_ways == written


def test_the_usual_board_fits_an_18_inch_square():
    facts = plan_board(Rules()).facts()
    assert facts["Blank"] == "18 in (457.2 mm) square"
    assert facts["Holes"].startswith("89 holes")
    assert facts["Marbles"].startswith("5/8 in")
    assert facts["Pitch"].startswith("1 1/8 in")
    assert facts["Bit"].startswith("1/2 in")


@pytest.mark.parametrize(
    ("pitch", "marble", "smallest", "too_small"),
    [
        ("16mm", "16mm", "16.8 mm", "16.7 mm"),
        ("1/2in", "5/8in", "21/32 in", "41/64 in"),
        ("0 in", "25mm", "1 1/64 in", "1 in"),
    ],
)
def test_touching_marbles_are_refused_with_the_smallest_pitch_that_works(pitch, marble, smallest, too_small):
    for refused in (pitch, too_small):
        with pytest.raises(SizeError, match=re.escape(f"The smallest pitch that works is {smallest}.")):
            plan_board(Rules(), refused, marble)
    assert str(plan_board(Rules(), smallest, marble).pitch) == smallest


def test_each_size_gets_its_own_message():
    with pytest.raises(SizeError) as refusal:
        plan_board(Rules(), pitch="28cm", marble="1.6mm")
    assert refusal.value.problems["pitch"] == "The pitch is at most 4 in (101.6 mm), not 280 mm."
    assert refusal.value.problems["marble"].startswith("Marbles are from 6 mm")
    with pytest.raises(SizeError, match=r"Pitch: Type a length.* Marble: A length has at most 40"):
        plan_board(Rules(), pitch=" ", marble="9" * 10_000 + "mm")


def test_a_marble_of_any_size_rests_on_the_rim_of_its_hole():
    for marble in [f"{mm}mm" for mm in range(6, 51)] + [f"{part}/32in" for part in range(8, 65)]:
        plan = plan_board(Rules(), "4in", marble)
        radius, rim = plan.marble.mm / 2, plan.bit.mm / 2
        assert 0.6 * radius < rim < 0.92 * radius
        assert radius - math.sqrt(radius**2 - rim**2) < plan.depth.mm


@pytest.mark.parametrize(
    ("arms", "width", "blank", "pitch"),
    [
        (4, "18in", "18 in", "1 1/8 in"),
        (4, '20"', "20 in", "1 1/4 in"),
        (4, "2 ft", "24 in", "1 1/2 in"),
        (4, "45 cm", "450 mm", "28.1 mm"),
        (6, "23 3/4 in", "23 3/4 in", "1 13/64 in"),
    ],
)
def test_a_width_gives_just_that_blank_and_the_pitch_that_fits_it(arms, width, blank, pitch):
    plan = plan_board(Rules(arms=arms), width=width)
    assert (str(plan.blank), str(plan.pitch)) == (blank, pitch)


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ({"width": "18"}, "Write 18 in."),
        ({"width": "18in", "pitch": "1in"}, "not both"),
        ({"width": "9in"}, "The smallest width that works is 10 1/2 in."),
        ({"width": "268mm", "marble": "16mm"}, "The smallest width that works is 269 mm."),
        ({"width": "6 ft"}, "at most 64 in (1625.6 mm) wide"),
    ],
)
def test_a_width_that_makes_no_board_is_refused_with_one_that_does(sizes, message):
    with pytest.raises(SizeError) as refusal:
        plan_board(Rules(), **sizes)
    assert message in refusal.value.problems["width"]
    if named := re.search("works is (.*)\\.", message):
        plan_board(Rules(), **sizes | {"width": named[1]})
