from xml.etree.ElementTree import fromstring

import pytest

import wahoo
from tests.engine.random_games import crowded_positions
from wahoo import Position, Rules
from wahoo.engine.layout import layout_of
from wahoo.engine.players import SHADES
from wahoo.paper.painted_board import MARBLE

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize(
    ("options", "players", "sides"),
    [
        ({}, 2, [(0,), (2,)]),
        ({"partners": True}, 4, [(0, 2), (1, 3)]),
        ({"partners": True, "two_teams": True, "arms": 6}, 6, [(0, 2, 4), (1, 3, 5)]),
    ],
)
def test_chances_are_keyed_as_places_are_and_add_up(options, players, sides):
    chances = wahoo.chances(Position.start(Rules(**options), players))
    assert list(chances) == sides
    assert sum(chances.values()) == pytest.approx(1, abs=1e-12)
    assert {type(chance) for chance in chances.values()} == {float}


def test_the_leader_has_the_best_chance_and_a_winner_all_of_it():
    position = Position.setup(Rules(), ["54 H2 H3 H4", "B B B B", "B B B B", "-"])
    assert wahoo.chances(position)[0,] > 0.9
    assert wahoo.chances(position.roll(1).play("1:54-H1")) == {(0,): 1, (1,): 0, (2,): 0}


def test_a_position_draws_its_marbles_where_they_are():
    position = Position.setup(Rules(), ["B B 7 C", "-", "B 0 H1 H4", "-"]).roll(6)
    picture, layout = fromstring(position._repr_svg_()), layout_of(Rules())
    red = [
        (float(circle.get("cx")), float(circle.get("cy")))
        for circle in picture.iter(f"{SVG}circle")
        if (circle.get("fill"), circle.get("r")) == (SHADES[0].color, str(MARBLE))
    ]
    expected = [*layout.bases[0][:2], layout.track[7], layout.center]
    assert red == [(round(x, 3), round(y, 3)) for x, y in expected]
    assert [text.text for text in picture.iter(f"{SVG}text")] == ["Red to play a 6"]


def test_positions_of_any_rules_draw():
    for seed in range(12):
        *_, position = crowded_positions(seed, 20)
        assert fromstring(position._repr_svg_()).get("aria-label").endswith(str(position))
