"""The lesson is replayed on the engine, along every way that a learner can take through it."""

import random

import pytest

import wahoo
from tests.engine.random_games import random_rules
from tests.service.asking import asking
from wahoo.engine.board import CENTER, hole_name
from wahoo.engine.position import state_of
from wahoo.engine.routes import route_map_of
from wahoo.engine.rules import PRESETS, READY_MADE, HouseRules
from wahoo.service.learning.lesson import make_lesson
from wahoo.service.learning.tips import tips_for
from wahoo.service.rules.rule_sets import spec_of
from wahoo.tables.views.holes import holes_of
from wahoo.tables.views.view import marbles_view

MOST_WORDS = 12
MOST_ACTIONS = 40


@pytest.fixture(scope="module")
def lesson_for(tmp_path_factory):
    with asking(tmp_path_factory.mktemp("data")) as ask:
        yield lambda rules: ask(make_lesson, spec_of(HouseRules("Ours", rules)))


def position_of(rules, marbles):
    names = [{at: hole_name(hole) for hole, at in arm.items()} for arm in holes_of(rules).by_arm]
    return wahoo.Position.setup(
        rules, [" ".join(names[arm].get(at, "B") for at in each) or "-" for arm, each in enumerate(marbles)]
    )


def ways_through(rules, prompts, index, position=None, seen=()):
    """For each way to the end of a scene, what happened at each step: a kind of move, and its events."""
    prompt = prompts[index]
    assert len(prompt["say"].split()) <= MOST_WORDS
    assert any(action["right"] for action in prompt["actions"])
    if prompt["rolled"]:
        legal = [str(move) for move in position.legal_moves() if move.kind != "stay"]
        assert [action["move"]["move"] for action in prompt["actions"]] == legal
        assert position.turn == 0
    else:
        assert not position or (not position.dice and marbles_view(state_of(position)) == prompt["marbles"])
        position = position_of(rules, prompt["marbles"])
    for action in prompt["actions"]:
        if action["move"]:
            (move,) = (move for move in position.legal_moves() if str(move) == action["move"]["move"])
            kind, after = move.kind, position.play(move)
        else:
            kind, after = "roll", position.roll(*action["events"][0]["dice"])
        assert marbles_view(state_of(after)) == action["marbles"]
        so_far = (*seen, {kind, *(event.kind for event in state_of(after).events)})
        if action["right"] and action["next"] is None:
            assert not after.dice
            assert prompt["star"] in (None, action["move"]["route"][-1])
            yield so_far
        elif action["right"]:
            assert action["next"] < index
            yield from ways_through(rules, prompts, action["next"], after, so_far)


def every_route(rules):
    route_map = route_map_of(rules)
    by_hole = (*route_map.routes.values(), *route_map.totals.values())
    return [route for by_die in by_hole for routes in by_die for route in routes]


def what_applies(rules):
    """Each topic, with what must happen in its scene."""
    topics = {
        "Coming out": {"stuck", "start"},
        "Moving": {"forward"},
        "Rolling again": (rules.again_on or (rules.dice == 2 and rules.again_on_doubles)) and {"again"},
        "No passing": not rules.pass_own and {"forward"},
        "Capturing": {"capture"},
        "Arrows": rules.arrows != "off" and {"ride"},
        "The center": any(route.target == CENTER for route in every_route(rules))
        and {"place" if rules.center_entry == "end-of-turn" else "enter-center", "leave-center"},
        "Backward 4": rules.backward_four and {"backward"},
        "Home": {"stuck", "finished"},
    }
    return {topic: facts for topic, facts in topics.items() if facts}


def assert_teaches(lesson, rules):
    topics, actions = what_applies(rules), 0
    assert [scene["topic"] for scene in lesson["scenes"]] == list(topics)
    for scene in lesson["scenes"]:
        ways = list(ways_through(rules, scene["prompts"], len(scene["prompts"]) - 1))
        assert ways, (rules, scene["topic"])
        for way in ways:
            assert topics[scene["topic"]] <= set().union(*way), (rules, scene["topic"])
        actions += max(map(len, ways))
    assert actions <= MOST_ACTIONS


@pytest.mark.parametrize("house", [*PRESETS.values(), *READY_MADE.values()], ids=lambda house: house.name)
def test_the_lesson_teaches_the_named_rules(lesson_for, house):
    assert_teaches(lesson_for(house.rules), house.rules)


def test_every_way_through_the_lesson_ends_and_teaches_what_applies_under_any_rules(lesson_for):
    luck = random.Random(1)
    for _ in range(150):
        rules = random_rules(luck)
        assert_teaches(lesson_for(rules), rules)


def test_the_lesson_names_the_faces_of_its_rules(lesson_for):
    rules = wahoo.Rules.preset("classic", start_on=[2, 5], again_on=[3], center_exit_on=[4])
    scenes = {scene["topic"]: scene for scene in lesson_for(rules)["scenes"]}
    assert scenes["Coming out"]["prompts"][-1]["say"] == "You need a 2 or a 5 to come out."
    assert scenes["Rolling again"]["praise"] == "Play a 3, and you roll again."
    assert "You need a 4 to get out." in [prompt["say"] for prompt in scenes["The center"]["prompts"]]


def test_tips_are_given_only_of_what_is_in_play():
    def tips(**options):
        return {tip["topic"]: tip["text"] for tip in tips_for(wahoo.Rules.preset("classic", **options))}

    assert list(tips(arrows="off", center_entry="off")) == ["capture"]
    assert "next turn" in tips()["arrows"]
    assert "next turn" not in tips(arrows="any-roll")["arrows"]
    assert tips()["center"] == "Stop one past a corner to enter the center. A 1 gets you out."
    assert tips(center_entry="any-corner", center_exit_on=[1, 6])["center"] == (
        "An exact roll enters the center. A 1 or a 6 gets you out."
    )
    assert "your first corner" in tips(ride_from="first-corner")["arrows"]
    assert "center" not in tips(arm_holes=18, center_entry="from-start")
    assert "safe" not in tips()["capture"]
    assert "Corners are safe" in tips(safe_holes="corners")["capture"]


def test_the_lesson_says_how_these_rules_enter_the_center(lesson_for):
    def note(**options):
        scenes = lesson_for(wahoo.Rules.preset("classic", center_entry="any-corner", **options))["scenes"]
        return next(scene["note"] for scene in scenes if scene["topic"] == "The center")

    assert note(center_from="corner") == "From a corner, a 1 takes you in."
    assert "Add both dice" in note(center_from="total", dice=2, dice_use="each-or-total")
    assert "Add both dice" not in note(center_from="total")
