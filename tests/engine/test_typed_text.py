"""Names, moves and positions that have been through a phone."""

import pytest

from wahoo import Player, Position, Rules
from wahoo.engine.players import same_person


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("O'Neil", "o\u2019neil"),
        ("Mary-Jo", "Mary\u2013Jo "),
        ("Aunt  Bea", "AUNT\u00a0BEA"),
        ("Zoë", "Zoe\u0308"),
        ("Sam", "\u200eS\u200bam"),
        ("Sam", "\uff33\uff41\uff4d"),
        ("Jo \u2764", "Jo \u2764\ufe0f"),
        ("Strauß", "STRAUSS"),
    ],
)
def test_the_same_name_is_the_same_person(name, other):
    assert same_person(name, other)


@pytest.mark.parametrize(("name", "other"), [("Ann", "Anna"), ("Rene", "René"), ("Jo Ann", "Joann")])
def test_other_names_are_other_people(name, other):
    assert not same_person(name, other)


def test_a_pasted_name_loses_its_invisible_wrapping_and_keeps_its_own_marks():
    assert Player("\u202aO\u2019Ne\u00adil\u200b\u202c").name == "O\u2019Neil"


@pytest.mark.parametrize(
    "move", ["6:B\u20130", "6: b \u2014 0.", "\uff16\uff1a\uff22\uff0d\uff10", "6:B\u200b\u22120"]
)
def test_a_move_plays_however_it_was_typed(move):
    rolled = Position.start(Rules()).roll(6)
    assert rolled.play(move) == rolled.play("6:B-0")


def test_a_position_reads_with_any_dash_for_an_empty_arm():
    position = Position.start(Rules(), players=2)
    assert Position.parse(Rules(), str(position).replace("-", "\u2013").replace(" ", "\u00a0")) == position
