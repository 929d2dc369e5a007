from dataclasses import replace
from itertools import product

import pytest

from tests.paper.mixes import random_mixes
from wahoo import Position, Rules
from wahoo.engine.board import CENTER
from wahoo.engine.idle_options import as_played, idle_options
from wahoo.engine.option_kinds import Choice
from wahoo.engine.options import OPTIONS
from wahoo.engine.routes import route_map_of
from wahoo.engine.words.rulebook import option_sentences, sections, summary, terms
from wahoo.paper.diagram import shortcuts


def prose(rules):
    points = [point for section in sections(rules) for point in (section.heading, *section.points)]
    places = [f"{term.name} {term.meaning}" for term in terms(rules)]
    return " ".join([summary(rules), *places, *points])


def test_an_option_changes_the_words_exactly_when_it_applies():
    for rules in map(as_played, random_mixes(40)):
        for name, option in OPTIONS.items():
            values = option.sentences if isinstance(option, Choice) else [(1,), (2, 6)]
            games = {as_played(replace(rules, **{name: value})) for value in values}
            wordings = {tuple(sections(game)) for game in games}
            assert len(wordings) == (len(games) if option.applies(rules) else 1), (name, rules)


@pytest.mark.parametrize(
    "dice", [{"dice": 1}, {"dice": 2}, {"dice": 2, "dice_use": "each-or-total"}], ids=str
)
@pytest.mark.parametrize("board", [(12, 3), (14, 2), (14, 1), (18, 1)], ids=str)
def test_ways_into_the_center_have_the_same_words_exactly_when_they_have_the_same_moves(board, dice):
    pairs = set()
    for entry, origin in product(OPTIONS["center_entry"].sentences, OPTIONS["center_from"].sentences):
        rules = Rules(
            arm_holes=board[0], start_after_door=board[1], center_entry=entry, center_from=origin, **dice
        )
        route_map = route_map_of(rules)
        by_hole = (*route_map.routes.values(), *route_map.totals.values())
        routes = (route for by_die in by_hole for routes in by_die for route in routes)
        ways_in = frozenset(route for route in routes if route.target == CENTER)
        pairs.add((ways_in, tuple(sections(rules)), tuple(option_sentences(rules).values())))
        assert bool(ways_in) == ("center" in prose(rules)) == bool(shortcuts(rules).ways_out)
    assert [len(set(column)) for column in zip(*pairs, strict=True)] == [len(pairs)] * 3


def test_whoever_chooses_a_value_that_does_nothing_is_told_why():
    (idle,) = idle_options(Rules.preset("fire-station", arm_holes=16)).values()
    assert idle.why.startswith("On this board the center is 7 holes from your start")
    assert "That takes a total of 7." in prose(
        Rules.preset("fire-station", arm_holes=16, dice_use="each-or-total")
    )


def test_no_sentence_of_another_value_appears():
    for rules in map(as_played, random_mixes(100)):
        written = prose(rules)
        for name, option in OPTIONS.items():
            if isinstance(option, Choice) and (option.applies(rules) or name != "two_teams"):
                others = [words for value, words in option.sentences.items() if value != getattr(rules, name)]
                assert not any(words in written for words in others), (name, rules)


@pytest.mark.parametrize(
    "word", ["arrow", "ride", "center", "corner", "partner", "backward", "safe", "doubles"]
)
def test_what_is_switched_off_goes_unmentioned(word):
    assert word not in prose(Rules.preset("simple", center_entry="off")).lower()


@pytest.mark.parametrize(("holes", "die"), [(14, 6), (12, 5)])
def test_the_roll_from_start_to_center_is_the_one_that_the_engine_takes(holes, die):
    rules = Rules.preset("fire-station", arm_holes=holes, dice=1)
    assert f"That takes a {die}." in prose(rules)
    position = Position.setup(rules, ["B B B 0", "-", "B B B B", "-"], turn=0).roll(die)
    assert f"{die}:0-C" in map(str, position.legal_moves())


@pytest.mark.parametrize(("start", "steps"), [(1, 4), (2, 3), (3, 2)])
def test_backing_up_from_the_start_leaves_a_few_steps(start, steps):
    assert f"leaves you {steps} steps from home" in prose(Rules(backward_four=True, start_after_door=start))


def test_partners_need_four_players():
    words = prose(Rules(partners=True))
    assert "takes four players" in words
    assert "two to four" not in words
