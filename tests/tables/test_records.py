"""Tables that begin from a record."""

import pytest

import wahoo
from tests.tables.driver import load
from wahoo.service.play import tables
from wahoo.tables import referee
from wahoo.tables.errors import NotNowError
from wahoo.tables.play import new_table


def record_of_dead_rolls(count):
    game = wahoo.Game(wahoo.Rules(), {0: wahoo.Player("Ann"), 2: wahoo.Player("Pip", "easy")}, [{0: 6, 2: 1}])
    for number in range(count):
        game.roll(2 + number % 4)
    return wahoo.write_record(game).encode()


def test_an_opened_record_waits_with_its_real_dice_and_its_log_only_if_asked_to(evening):
    ann = evening.people[0]
    evening.seat_three()
    evening.pass_turn()
    record = ann.call(tables.download_record, evening.table_id).content
    assert (
        wahoo.write_record(wahoo.read_record(record)) == record.replace("# real_dice = true\n", "") != record
    )
    plain, waiting = (ann.call(tables.open_record, record.encode("utf-16"), wait) for wait in (False, True))
    for view, waits in ((plain, False), (waiting, True)):
        assert view["opened"] == view["settings"]["real_dice"] == bool(view["paused_by"]) == waits
    for _ in range(2):
        said = []
        ann.send = said.append
        ann.arrive(waiting["id"])
        assert said[0]["log"][0]["text"] == "Ann rolls a 2 and a 3."
        evening.restart()
    assert not ann.do("resume", at=waiting["id"])["opened"]


def test_a_computer_does_not_play_on_in_a_record_that_waits(evening):
    ann = evening.people[0]
    view = ann.call(tables.open_record, record_of_dead_rolls(1), wait=True)
    evening.wait(30)
    assert ann.look(view["id"])["step"] == view["step"]


def test_imported_steps_count_toward_the_limit(evening, monkeypatch):
    ann = evening.people[0]
    for module in (new_table, referee):
        monkeypatch.setattr(module, "MOST_STEPS", 12)
    with pytest.raises(wahoo.RecordError, match="fewer than 12 steps"):
        ann.call(tables.open_record, record_of_dead_rolls(12))
    evening.table_id = ann.call(tables.open_record, record_of_dead_rolls(10))["id"]
    ann.do("pause")
    with pytest.raises(NotNowError, match="is full"):
        ann.do("resume")


def test_branches_outlast_the_game_that_they_came_from(evening):
    ann, store, record = evening.people[0], evening.store, record_of_dead_rolls(2000)
    game = ann.call(tables.open_record, record)["id"]
    branches = {
        n: ann.call(tables.branch_table, game, tables.NewBranch(steps=n))["id"] for n in (2000, 1900, 10)
    }
    for steps, branch in branches.items():
        ann.call(tables.delete_table, game)
        assert wahoo.write_record(load(store, branch).game()).encode() == record_of_dead_rolls(steps)
        game = branch
    ann.call(tables.delete_table, game)
    assert ann.call(tables.list_tables) == []
