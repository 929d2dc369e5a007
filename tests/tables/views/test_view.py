"""What a screen is told of totals, three in a row, five marbles and teams."""

import wahoo
from tests.tables.driver import HOST, Driver, first_fact
from wahoo.engine.position import state_of
from wahoo.engine.rules import HouseRules
from wahoo.tables.play import new_table
from wahoo.tables.play.commands import SeatPlan
from wahoo.tables.play.table import Settings
from wahoo.tables.views.happenings import step_happenings
from wahoo.tables.views.holes import board_view
from wahoo.tables.views.view import marbles_view, moves_view, shared_view


def test_typed_dice_offer_their_total_as_one_move():
    options = {"dice_use": "each-or-total", "head_start": True}
    fact = first_fact(
        "person", "empty", "person", "empty", preset="fire-station", options=options, real_dice=True
    )
    driver = Driver(fact)
    for dice in ([6], [1], [3, 4]):
        driver.send(HOST, "roll", dice=dice)
    moves = moves_view(state_of(driver.table.position), driver.table.names)
    assert [(move["die"], move["dice"]) for move in moves] == [(3, (3,)), (4, (4,)), (7, (3, 4))]
    assert moves[-1]["route"] == [*range(1, 8)]
    driver.move("7:0-7")
    assert driver.table.turn == 2


def test_a_penalty_carries_the_marble_to_the_hole_in_which_it_is_then_shown():
    rules = wahoo.Rules.preset("simple", three_in_a_row="lead-marble", marbles=5)
    before = wahoo.Position.parse(rules, "B B B B B / - / B B 3 9 H5 / -; turn 2; streak 2")
    after = before.roll(6)
    events = step_happenings(before, (6,), after, "ABCD")
    assert [event["type"] for event in events] == ["roll", "third-roll", "penalty"]
    was, now = (set(marbles_view(state_of(position))[2]) for position in (before, after))
    assert ({events[-1]["source"]}, set(events[-1]["route"])) == (was - now, now - was)


def test_a_waiting_table_shows_the_opening_and_the_teams():
    rules = wahoo.Rules(arms=6, marbles=5, head_start=True, partners=True, two_teams=True)
    plans = [SeatPlan(kind="open")] * 6
    view = shared_view(
        Driver(new_table.from_plans(HouseRules("Ours", rules), plans, Settings(), HOST.id)).table, (), ()
    )
    assert [seat["partners"] for seat in view["seats"]] == [[2, 4], [3, 5], [4, 0], [5, 1], [0, 2], [1, 3]]
    assert view["marbles"] == [[*arm["base"][:4], arm["start"]] for arm in board_view(rules)["arms"]]


def test_the_standings_are_the_endings_which_count_a_shortcut():
    driver = Driver(first_fact("person", "person", "person", "empty"))
    driver.roll_off()
    driver.place("54 H2 H3 H4", "B B B 10", "B B B 5", "-")  # Cy is on an arrow, and Bo has walked past it
    driver.roll(1)
    driver.move("1:54-H1")
    assert shared_view(driver.table, (), ())["standings"] == [[0], [2], [1]]
