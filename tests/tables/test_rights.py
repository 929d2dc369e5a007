"""Who may do what."""

from dataclasses import replace

import pytest

from tests.tables.driver import HOST, JO, SAM, WATCHER, Driver, family, first_fact
from wahoo import WahooError
from wahoo.tables.errors import ForbiddenError, NotNowError
from wahoo.tables.play.new_table import MOST_STEPS
from wahoo.tables.play.table import COMPUTER_PLAYER, THIS_COMPUTER, Visitor

VISITORS = {"host": HOST, "jo": JO, "sam": SAM, "watcher": WATCHER, "computer": COMPUTER_PLAYER}
EMPTY = "B B B B"


def allowed(driver, kind, **details):
    """Who may send this now. Everyone else must be forbidden it."""
    table, names = driver.table, set()
    for name, visitor in VISITORS.items():
        try:
            driver.send(visitor, kind, **details)
            names.add(name)
        except ForbiddenError:
            pass
        driver.table = table
    return names


def lobby():
    driver = Driver(first_fact("person", "open", "open", "open"))
    driver.send(JO, "sit", arm=1, name="Jo")
    return driver


def won():
    driver = family()
    driver.place("54 H2 H3 H4", EMPTY, EMPTY, EMPTY)
    driver.roll(1)
    driver.move("1:54-H1")
    return driver


@pytest.mark.parametrize(("turn", "who"), [(0, "host"), (1, "jo"), (2, "sam"), (3, "computer")])
def test_only_a_seats_holder_rolls_and_moves_for_it(turn, who):
    driver = family()
    driver.place(EMPTY, EMPTY, EMPTY, EMPTY, turn=turn)
    assert allowed(driver, "roll") == {who}
    driver.roll(6)
    assert allowed(driver, "move", move="6:B-0") == {who}


def test_only_the_host_changes_the_table():
    assert allowed(family(), "settings", pace="fast") == {"host"}
    assert allowed(lobby(), "set-seat", arm=1, seat={"kind": "computer"}) == {"host"}
    assert allowed(lobby(), "start") == {"host"}
    assert allowed(won(), "play-on") == allowed(won(), "rematch") == {"host"}


def test_anyone_seated_pauses_and_resumes():
    driver = family()
    assert allowed(driver, "pause") == {"host", "jo", "sam"}
    driver.send(SAM, "pause")
    assert driver.table.paused_by == "Sam"
    with pytest.raises(NotNowError, match="paused"):
        driver.roll(6)
    assert allowed(driver, "resume") == {"host", "jo", "sam"}
    driver.send(JO, "resume")
    assert allowed(driver, "roll") == {"host"}


@pytest.mark.parametrize("kind", ["hand-over", "free-seat"])
def test_a_seat_is_given_up_by_its_holder_or_the_host(kind):
    driver = family()
    assert allowed(driver, kind, arm=1) == {"host", "jo"}
    driver.present.remove(JO.id)
    assert allowed(driver, kind, arm=1) == {"host", "jo"}


def test_without_the_host_the_others_can_go_on_but_not_take_over():
    playing, waiting, finished = family(), lobby(), won()
    for driver in (playing, waiting, finished):
        driver.present.remove(HOST.id)
        driver.gone.add(HOST.id)
    assert (
        allowed(playing, "hand-over", arm=0) == allowed(playing, "free-seat", arm=0) == {"host", "jo", "sam"}
    )
    assert allowed(waiting, "start") == {"host", "jo"}
    assert allowed(finished, "play-on") == allowed(finished, "rematch") == {"host", "jo", "sam"}
    assert allowed(playing, "free-seat", arm=1) == {"host", "jo"}  # Jo is connected
    assert allowed(playing, "settings", real_dice=True) == {"host"}


def test_a_seat_that_is_handed_over_is_the_computers_until_it_is_taken_back():
    driver = family()
    driver.place(EMPTY, EMPTY, EMPTY, EMPTY, turn=1)
    driver.send(JO, "hand-over", arm=1)
    assert allowed(driver, "roll") == {"computer"}
    driver.roll(6)
    assert allowed(driver, "resume-seat", arm=1) == {"host", "jo"}
    driver.send(JO, "resume-seat", arm=1)
    assert allowed(driver, "move", move="6:B-0") == {"jo"}


def test_a_freed_seat_keeps_its_marbles_and_its_turn_for_whoever_sits_down():
    driver = family()
    driver.place(EMPTY, "B B 3 9", EMPTY, EMPTY, turn=1)
    driver.send(HOST, "free-seat", arm=1)
    assert allowed(driver, "roll") == set()
    driver.send(WATCHER, "sit", arm=1, name="Lee")
    assert allowed(driver, "roll") == {"watcher"}
    assert driver.table.position.marbles(1) == ("B", "B", "3", "9")
    with pytest.raises(ForbiddenError, match="It is Lee's turn, and this device does not hold that seat"):
        driver.send(JO, "roll")


def test_a_take_back_out_of_turn_is_refused():
    driver = family()
    driver.place("B B 3 9", EMPTY, EMPTY, EMPTY)
    driver.roll(2)
    driver.move("2:3-5")
    assert allowed(driver, "take-back") == {"host"}
    driver.roll(2)
    with pytest.raises(NotNowError, match="only until the next roll"):
        driver.send(HOST, "take-back")


def test_nobody_takes_back_the_computers_move():
    driver = family()
    driver.send(HOST, "hand-over", arm=0)
    driver.roll(6)
    driver.move("6:B-0")
    assert allowed(driver, "take-back") == set()


def test_dice_are_typed_in_only_at_a_table_with_real_dice():
    driver = family(preset="fire-station")
    assert allowed(driver, "roll", dice=[6, 6]) == set()
    driver.send(HOST, "settings", real_dice=True)
    for too_few in ({}, {"dice": [6]}):
        with pytest.raises(WahooError, match="real dice: give 2 numbers"):
            driver.send(HOST, "roll", **too_few)
    assert allowed(driver, "roll", dice=[6, 2]) == {"host"}
    driver.place(EMPTY, EMPTY, EMPTY, EMPTY, turn=3)
    assert allowed(driver, "roll", dice=[6, 2]) == {"host", "jo", "sam"}  # for the computer
    driver.send(JO, "roll", dice=[6, 2])
    assert driver.table.position.dice == (6, 2)
    assert allowed(driver, "move", move="6:B-0") == {"computer"}


def test_with_real_dice_the_roll_off_is_typed_in_too():
    driver = Driver(first_fact("person", "empty", "computer", "empty", preset="fire-station", real_dice=True))
    for die in (2, 5):
        driver.send(HOST, "roll", dice=[die])
    assert (driver.table.rounds, driver.table.turn) == (({0: 2, 2: 5},), 2)


def test_one_device_holds_several_seats():
    driver = lobby()
    driver.send(JO, "sit", arm=3, name="Gran")
    driver.send(HOST, "start")
    assert driver.table.arms_of(JO) == [1, 3]
    assert list(driver.table.seats) == [0, 1, 3]


def test_the_terminals_seats_are_open_to_browsers_on_the_same_computer_only():
    assert Visitor("any", local=True).is_(THIS_COMPUTER)
    assert not Visitor("any").is_(THIS_COMPUTER)
    assert not Visitor("any", local=True).is_(JO.id)


@pytest.mark.parametrize(
    ("make", "kind", "details", "reason"),
    [
        (lobby, "roll", {}, "has not started"),
        (lobby, "pause", {}, "not under way"),
        (lobby, "hand-over", {"arm": 1}, "has not started"),
        (lobby, "sit", {"arm": 1}, "Jo has taken the Blue seat"),
        (lobby, "sit", {"arm": 5}, "no White seat"),
        (lobby, "free-seat", {"arm": 2}, "already open"),
        (lobby, "set-seat", {"arm": 4, "seat": {"kind": "open"}}, "no Purple seat"),
        (family, "start", {}, "already started"),
        (family, "set-seat", {"arm": 1, "seat": {"kind": "empty"}}, "already started"),
        (family, "move", {"move": "6:B-0"}, "must be rolled first"),
        (family, "resume", {}, "not paused"),
        (family, "resume-seat", {"arm": 0}, "not playing for Ann"),
        (family, "free-seat", {"arm": 3}, "Di is a computer"),
        (family, "play-on", {}, "no next place"),
        (family, "rematch", {}, "Nobody has won"),
        (won, "roll", {}, "is won"),
    ],
)
def test_a_command_at_the_wrong_time_is_told_why(make, kind, details, reason):
    with pytest.raises(NotNowError, match=reason):
        make().send(HOST, kind, **details)


def test_partners_cannot_start_with_half_a_pair():
    driver = Driver(first_fact("person", "computer", "open", "computer", options={"partners": True}))
    with pytest.raises(WahooError, match="two whole pairs"):
        driver.send(HOST, "start")


def test_a_table_does_not_grow_for_ever():
    driver = family()
    driver.table = replace(driver.table, step=MOST_STEPS - 1)
    driver.send(JO, "pause")
    with pytest.raises(NotNowError, match="Download its record"):
        driver.send(JO, "resume")
    driver.send(Visitor("here", local=True), "take-hosting")  # so that it can still be deleted


def test_a_roll_of_real_dice_is_taken_back_by_its_player_until_the_next():
    driver = family()
    driver.roll(6)
    with pytest.raises(NotNowError, match="real dice"):
        driver.send(HOST, "take-back-roll")
    driver.move("6:B-0")
    driver.send(HOST, "settings", real_dice=True)
    before = driver.table
    driver.send(HOST, "roll", dice=[5])
    driver.move("5:0-5")
    assert [driver.referee(each).may_take_back_roll for each in (HOST, JO)] == [True, False]
    driver.send(HOST, "take-back-roll")
    assert replace(driver.table, step=before.step) == before
    driver.send(HOST, "roll", dice=[5])
    driver.move("5:0-5")
    driver.send(JO, "roll", dice=[2])
    assert [driver.referee(each).may_take_back_roll for each in (HOST, JO)] == [False, True]


def test_a_person_plays_on_their_own_phone_or_on_their_holders():
    fact = first_fact("person", "person", "empty", "empty")
    fact["seats"][1] = replace(fact["seats"][1], person=JO.id)
    driver = Driver(fact)
    driver.roll_off()
    driver.roll(2)
    assert allowed(driver, "roll") == {"host", "jo"}
