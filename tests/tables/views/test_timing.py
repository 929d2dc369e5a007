"""How long events take, and what the big moments say."""

import pytest

from tests.tables.driver import Driver, first_fact
from wahoo.tables.views.happenings import happenings_of


def events(kinds, marbles, die, move=None, pace="normal", **options):
    """Of the last step, when Ann rolls and perhaps moves."""
    driver = Driver(first_fact(*kinds, pace=pace, options=options))
    driver.roll_off()
    driver.place(*marbles)
    before = driver.table
    driver.roll(die)
    if move:
        before = driver.table
        driver.move(move)
    return happenings_of(before, driver.changes[0].fact, driver.table)


def length(told):
    return sum(event["ms"] for event in told)


IN_BASE = ["B B B B"] * 4
ONE_AHEAD = ["10 B B B", "1 B B B", "B B B B", "B B B B"]  # Ann is five holes behind Bo
PEOPLE = ("person",) * 4
PERSON_LAST = ("computer", "computer", "computer", "person")
PERSON_SECOND = ("computer", "person", "computer", "computer")


def test_a_computers_dead_roll_flicks_by_and_a_persons_does_not():
    assert 250 <= length(events(PERSON_LAST, IN_BASE, 3)) <= 400
    assert length(events(PEOPLE, IN_BASE, 3)) >= 600


def test_a_capture_takes_its_time_only_if_it_touches_a_person():
    between_computers = length(events(PERSON_LAST, ONE_AHEAD, 5, "5:10-15"))
    of_a_person = length(events(PERSON_SECOND, ONE_AHEAD, 5, "5:10-15"))
    assert of_a_person == length(events(PEOPLE, ONE_AHEAD, 5, "5:10-15")) > 1.8 * between_computers
    assert events(PERSON_LAST, ONE_AHEAD, 5, "5:10-15")[1]["brisk"]
    assert not events(PERSON_SECOND, ONE_AHEAD, 5, "5:10-15")[1]["brisk"]


def test_a_knock_out_names_who_got_whom():
    move, capture = events(PEOPLE, ONE_AHEAD, 5, "5:10-15")
    assert (capture["shout"], capture["line"], capture["by"], capture["arm"]) == (
        "Knock-out!",
        "Ann got Bo",
        0,
        1,
    )
    assert "shout" not in move


def test_a_marble_is_cheered_as_it_comes_home_and_not_as_it_moves_up():
    near_home = ["53 H3 B B", *IN_BASE[1:]]
    [arrival] = events(PEOPLE, near_home, 2, "2:53-H1")
    assert (arrival["shout"], arrival["line"]) == ("Wahoo!", "Ann has 2 of 4 home")
    assert "shout" not in events(PEOPLE, ["H1 10 B B", *IN_BASE[1:]], 2, "2:H1-H3")[0]


@pytest.mark.parametrize("pace", ["slow", "normal", "fast", "instant"])
def test_the_cheer_leaves_time_for_the_move_at_every_pace(pace):
    [arrival] = events(PEOPLE, ["53 B B B", *IN_BASE[1:]], 2, "2:53-H1", pace)
    assert arrival["cheer_ms"] <= 0.8 * arrival["ms"]
    assert (arrival["ms"] == 0) == (pace == "instant")
