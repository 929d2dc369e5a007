"""The course of a game at a table, and what its screens are told."""

import itertools
import json
import random
from collections import Counter

import pytest

import wahoo
from tests.tables.driver import AWKWARD_NAME, HOST, JO, SAM, Driver, as_sent, family, first_fact
from wahoo.tables import referee
from wahoo.tables.errors import NotNowError
from wahoo.tables.play import new_table
from wahoo.tables.views.happenings import happenings_of, moment_ms
from wahoo.tables.views.people import you_view
from wahoo.tables.views.view import shared_view

EMPTY = "B B B B"


def last_events(driver):
    change = driver.changes[0]
    return happenings_of(change.before, change.fact, change.after)


def test_a_die_comes_from_secrets_and_has_six_faces(monkeypatch):
    draws = iter(range(6))
    monkeypatch.setattr("secrets.randbelow", lambda faces: next(draws) if faces == 6 else None)
    assert [referee.roll_die() for _ in range(6)] == [1, 2, 3, 4, 5, 6]


def test_a_tie_in_the_roll_off_is_shown_and_rolled_again_by_the_tied():
    driver = Driver(first_fact(*["person"] * 4))
    for die in (2, 5, 1, 5):
        driver.roll(die)
    assert last_events(driver)[-1]["text"] == "Bo and Di tie, and roll again."
    driver.roll(3)
    driver.roll(4)
    assert last_events(driver)[-1]["text"] == "Di goes first."
    assert shared_view(driver.table, (), ())["roll_off"] == [
        [(0, 2), (1, 5), (2, 1), (3, 5)],
        [(1, 3), (3, 4)],
    ]
    assert driver.table.turn == 3


def test_over_every_way_to_break_a_tie_no_seat_is_favored():
    driver, firsts = Driver(first_fact("person", "person", "empty", "person")), Counter()
    for _ in range(3):
        driver.roll(4)
    tied = driver.table
    for dice in itertools.product(range(1, 7), repeat=3):
        driver.table = tied
        for die in dice:
            driver.roll(die)
        firsts[driver.table.position and driver.table.turn] += 1
    assert firsts == {0: 55, 1: 55, 3: 55, None: 51}


def test_a_second_roll_is_refused_while_a_move_is_owed():
    driver = family()
    driver.roll(6)
    with pytest.raises(NotNowError, match="already rolled"):
        driver.roll(6)


def test_overshooting_home_with_the_last_marble_passes_the_turn():
    driver = family()
    driver.place("54 H2 H3 H4", EMPTY, EMPTY, EMPTY)
    driver.roll(5)
    assert [event["type"] for event in last_events(driver)] == ["roll", "stuck"]
    assert you_view(driver.referee(JO))["may_act"]


def test_a_marble_cannot_jump_its_own_color_on_the_first_home_hole():
    driver = family(options={"pass_own": True})
    driver.place("B 3 54 H1", EMPTY, EMPTY, EMPTY)
    driver.roll(2)
    with pytest.raises(wahoo.IllegalMoveError):
        driver.move("2:54-H2")
    assert [move["move"] for move in shared_view(driver.table, (), ())["moves"]] == ["2:3-5", "2:H1-H3"]


def test_a_take_back_returns_to_the_same_dice_and_undoes_a_capture():
    driver = family()
    driver.place("B B 3 12", "B B B 0", EMPTY, EMPTY)
    driver.roll(2)
    before = driver.table
    driver.move("2:12-14")
    assert driver.table.position.marbles(1) == ("B",) * 4
    driver.send(HOST, "take-back")
    assert (driver.table.position, driver.table.history) == (before.position, before.history)
    with pytest.raises(NotNowError, match="already rolled"):
        driver.roll(6)
    with pytest.raises(NotNowError):
        driver.send(HOST, "take-back")


def test_a_take_back_passes_over_a_forced_move_to_the_choice_before_it():
    driver = family(preset="fire-station")
    driver.place("B B B 20", EMPTY, EMPTY, EMPTY)
    driver.roll(6, 3)
    before = driver.table.position
    driver.move("6:20-26")
    assert shared_view(driver.table, (), ())["forced"]
    driver.move("3:26-29")
    driver.send(HOST, "take-back")
    assert driver.table.position == before


@pytest.mark.parametrize("pace", ["slow", "normal", "fast", "instant"])
def test_a_moment_is_left_after_a_persons_choice_and_after_nothing_else(pace):
    def moment_after(marbles, turn):
        driver = family(pace=pace)
        driver.place(*[marbles] * 4, turn=turn)
        driver.roll(2)
        driver.move("2:3-5")
        return moment_ms(driver.table)

    assert moment_after("B B 3 9", turn=2) >= 800
    assert moment_after("B B B 3", turn=2) == 0
    assert moment_after("B B 3 9", turn=3) == 0


def test_a_won_game_waits_and_then_plays_on_for_every_place():
    driver, luck = family(options={"marbles": 2}), random.Random(1)
    driver.play_until("won", luck)
    (winners,) = driver.table.position.places
    assert driver.table.turn is None
    driver.send(HOST, "play-on")
    driver.play_until("won", luck)
    assert len(driver.table.position.places) == 2
    driver.send(HOST, "play-on")
    driver.play_until("over", luck)
    assert driver.table.position.places[0] == winners
    assert sorted(driver.table.position.places) == [(0,), (1,), (2,), (3,)]


def test_a_rematch_is_one_new_table_with_the_same_seats():
    driver = family(options={"marbles": 2}, pace="fast")
    driver.play_until("won", random.Random(1))
    driver.send(HOST, "rematch")
    old, new = (change.after for change in driver.changes)
    assert (old.rematch, new.status) == (new.id, "roll-off")
    assert (new.house, new.settings, new.host, new.players) == (
        old.house,
        old.settings,
        old.host,
        old.players,
    )
    assert new.arms_of(SAM) == [2]
    assert new.seats == old.seats
    with pytest.raises(NotNowError, match="has begun"):
        driver.send(HOST, "rematch")


def test_a_record_opens_at_its_own_turn_and_dice_with_awkward_names_whole():
    driver = family()
    driver.send(JO, "free-seat", arm=1)
    driver.send(JO, "sit", arm=1, name=AWKWARD_NAME)
    driver.roll(2)
    driver.roll(6)
    record = wahoo.write_record(driver.table.game())
    reopened = Driver(new_table.from_game(wahoo.read_record(record), SAM.id)).table
    assert (reopened.turn, reopened.position.dice, reopened.names[1]) == (1, (6,), AWKWARD_NAME)
    assert reopened.arms_of(SAM) == [0, 1, 2]
    assert wahoo.write_record(reopened.game()) == record


def test_a_bot_that_a_record_names_is_never_run():
    players = {0: wahoo.Player("Ann"), 2: wahoo.Player("Mine", "os:abort")}
    game = wahoo.Game(wahoo.Rules(), players, [{0: 1, 2: 6}])
    assert Driver(new_table.from_game(game, HOST.id)).table.seats[2].level == "medium"


def test_views_and_records_carry_no_secret():
    driver = family()
    driver.roll(6)
    table = driver.table
    view = shared_view(table, driver.present, last_events(driver)), you_view(driver.referee(JO))
    shown = json.dumps(as_sent(view)) + wahoo.write_record(table.game())
    for seat in (table.seats[1], table.seats[2]):
        assert seat.name in shown
        assert f'"{seat.holder}"' not in shown
        assert f'"{seat.holder}"' not in shown
