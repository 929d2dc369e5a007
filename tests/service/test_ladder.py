"""Play now, and the ladder that it climbs."""

import asyncio
import random
from importlib.resources import files

import pytest

import wahoo
from tests.engine.random_games import random_rules
from tests.service.asking import asking
from tests.service.wins import against, record_won_by
from wahoo.bots import LEVELS
from wahoo.engine.options import MOST_ARMS
from wahoo.engine.players import check_seating
from wahoo.engine.rules import side_of
from wahoo.families.facts import FACES
from wahoo.service.families import ladder
from wahoo.service.families.ladder import QuickGame
from wahoo.service.learning.tips import read_tips
from wahoo.service.play import tables
from wahoo.service.rules.rule_sets import RulesSpec
from wahoo.storage.listings import MOST_LISTED
from wahoo.tables.play.characters import CAST, LADDER
from wahoo.tables.play.commands import Roll, SeatPlan


@pytest.fixture
def ask(tmp_path):
    with asking(tmp_path) as ask:
        yield ask


def finish(ask, players, winner=0, who="ann"):
    return ask(tables.open_record, record_won_by(winner, players).encode(), who=who)["id"]


def play_now(ask, **details):
    return ask(ladder.play_now, QuickGame(**details))


def seated(view):
    return [(seat["name"], seat["level"]) for seat in view["seats"]]


def test_every_character_has_its_own_name_and_a_face():
    everyone = [character for level in CAST.values() for character in level]
    assert len({character.name for character in everyone}) == len(LEVELS) * MOST_ARMS
    faces = {face.name for face in files("wahoo.web").joinpath("static/faces").iterdir()}
    assert faces == {f"{character.animal}.svg" for character in everyone} | {
        f"{face}.svg" for face in (*FACES, "robot")
    }


def test_under_any_rules_the_rival_is_an_opponent_and_nobody_is_stronger():
    luck = random.Random(1)
    for _ in range(300):
        rules, rung, few = random_rules(luck), luck.randrange(len(LADDER)), luck.random() < 0.5
        plans = ladder.seats_against(rung, rules, luck.choice(["Ann", LADDER[rung].name.upper()]), few)
        seats = {arm: plan for arm, plan in enumerate(plans) if plan.kind != "empty"}
        check_seating(rules, seats)
        assert len(seats) == (2 if few and not rules.partners else rules.arms)
        assert len({plan.name.casefold() for plan in seats.values()}) == len(seats)
        assert seats.pop(0).kind == "person"
        assert LADDER[rung].name in [plan.name for arm, plan in seats.items() if arm not in side_of(rules, 0)]
        assert max(LEVELS.index(plan.level) for plan in seats.values()) == rung


def test_a_double_tap_makes_one_game_and_other_choices_make_another(ask):
    async def twice(caller):
        return await asyncio.gather(*(ladder.play_now(caller, QuickGame()) for _ in range(2)))

    assert len({reply["id"] for reply in ask(twice)}) == 1
    for details in {"name": "Ann"}, {"pace": "slow"}, {"rules": RulesSpec(preset="simple")}:
        play_now(ask, **details)
    assert len(ask(tables.list_tables)) == 4


def test_a_game_that_has_been_played_in_is_left_for_a_new_one(ask):
    async def until_the_first_roll(caller, table_id):
        room = await caller.service.rooms.room(table_id)
        async with tables.watching(caller, table_id, Screen(caller.visitor)):
            while not any(each.arm == 0 for each in room.table.taken()):
                if room.table.status == "playing" and room.table.turn == 0:
                    await tables.send_command(caller, table_id, Roll(type="roll", step=room.table.step))
                await asyncio.sleep(0.01)

    first = play_now(ask, pace="instant")["id"]
    ask(until_the_first_roll, first)
    assert play_now(ask, pace="instant")["id"] != first


class Screen:
    def __init__(self, visitor):
        self.visitor = visitor

    def send(self, message):
        pass


def test_each_win_brings_on_the_next_rival_until_all_are_beaten(ask):
    game = QuickGame()
    for rung, rival in enumerate(LADDER):
        assert ask(ladder.read_ladder)["next"] == rung
        view = ask(ladder.play_now, game)
        assert (rival.name, rival.level) in seated(view)
        if rung:
            assert (view["title"], seated(view)[0], len(view["marbles"][0])) == ("Ours", ("Ann", None), 2)
        climb = ask(ladder.read_climb, finish(ask, against(rival)))
        assert climb["beaten"]["name"] == rival.name
        game = climb["game"]
    assert (climb["next"], game) == (None, None)
    assert ("Hoot", "expert") in seated(play_now(ask))
    assert seated(play_now(ask, first_game=True)) == [("Ann", None), ("Puddle", "random")]


@pytest.mark.parametrize("name", ["Bandit", "Biscuit", "Yellow"])
def test_beating_a_stronger_computer_of_any_name_counts_for_those_below(ask, name):
    won = finish(ask, {0: wahoo.Player("Ann"), 2: wahoo.Player(name, "medium")})
    assert [rung["wins"] for rung in ask(ladder.read_ladder)["rungs"]] == [[won], [won], [won], [], []]
    for game in won, finish(ask, against(LADDER[0])):
        assert ask(ladder.read_climb, game)["next"]["name"] == "Ember"
    assert ("Ember", "hard") in seated(play_now(ask))


def test_only_a_win_of_your_own_over_the_rival_counts(ask):
    puddle, ann = wahoo.Player("Puddle", "random"), wahoo.Player("Ann")
    others = {1: wahoo.Player("Cy"), 3: wahoo.Player("Di")}
    theirs = finish(ask, {0: ann, 2: puddle}, who="bob")
    games = [
        theirs,
        finish(ask, {0: ann, 2: puddle}, winner=2),
        finish(ask, {0: ann, 2: wahoo.Player("Puddle")}),
        finish(ask, {0: ann, 2: puddle, **others}),  # as partners
        finish(ask, {0: wahoo.Player("Hoot", "expert"), 1: ann, 2: puddle}),
        ask(tables.branch_table, theirs, tables.NewBranch(steps=steps_of(ask, theirs)))["id"],
    ]
    assert [rung["wins"] for rung in ask(ladder.read_ladder)["rungs"]] == [[]] * len(LADDER)
    assert [ask(ladder.read_climb, game)["beaten"] for game in games] == [None] * len(games)
    assert ask(ladder.read_ladder, who="bob")["rungs"][0]["wins"] == [theirs]


def steps_of(ask, table_id):
    return len(ask(lambda caller: caller.table(table_id)).game().steps)


def test_the_ladder_outlives_its_games(tmp_path):
    with asking(tmp_path) as ask:
        first, second = (finish(ask, against(rival)) for rival in LADDER[:2])
    with asking(tmp_path) as ask:
        assert ask(ladder.read_ladder)["next"] == 2
        ask(tables.delete_table, second)
        ask(tables.delete_table, first)
        assert ask(ladder.read_ladder)["next"] == 2


def test_a_win_that_is_too_old_to_be_listed_still_counts(ask):
    won = finish(ask, against(LADDER[0]))
    lobby = tables.NewTable(seats=[SeatPlan(kind=kind) for kind in ("person", "open", "empty", "empty")])
    for _ in range(MOST_LISTED):
        ask(tables.make_table, lobby)
    assert won not in [game["id"] for game in ask(tables.list_tables)]
    assert ask(ladder.read_ladder)["rungs"][0]["wins"] == [won]


def test_a_computer_with_no_name_still_has_its_color(ask):
    new = tables.NewTable(seats=[SeatPlan(kind=kind) for kind in ("person", "computer", "empty", "empty")])
    assert seated(ask(tables.make_table, new)) == [("Red", None), ("Blue", "medium")]


def test_tips_end_with_the_first_finished_game(ask):
    table_id = play_now(ask)["id"]
    assert [tip["topic"] for tip in ask(read_tips, table_id)] == ["capture", "arrows", "center"]
    finish(ask, against(LADDER[0]), winner=2)
    assert ask(read_tips, table_id) == []
    assert ask(read_tips, table_id, who="bob")
