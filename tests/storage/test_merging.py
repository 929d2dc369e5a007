"""Taking in another folder's games and house rules."""

import shutil
from contextlib import closing

import pytest

import wahoo
from tests.storage.test_migration import restored
from tests.tables.driver import HOST, JO, family
from wahoo.engine.rules import HouseRules
from wahoo.storage.database import FILE_NAME
from wahoo.storage.kept_rules import keep_rules, kept_rules
from wahoo.storage.merging import merge
from wahoo.storage.store import Store
from wahoo.tables.change import changes_for
from wahoo.tables.play.commands import Roll
from wahoo.tables.play.table import Visitor
from wahoo.tables.referee import Referee

ME = Visitor("me")


@pytest.fixture
def other(tmp_path):
    (tmp_path / "other").mkdir()
    with closing(Store(tmp_path / "other")) as opened:
        opened.database.execute("PRAGMA synchronous = OFF")
        yield opened


def test_an_old_evening_comes_whole_and_only_once(store, tmp_path):
    folder = restored("evening-v1", tmp_path / "old")
    assert merge(store, folder, ME.id) == (5, 0, 0)
    with closing(Store(folder)) as old:
        same = ("id", "players", "winners", "won_at", "updated", "turn", "evening", "game", "current")
        assert [[game[key] for key in same] for game in store.listings(ME)] == [
            [game[key] for key in same] for game in old.listings(HOST)
        ]
        assert store.load("copy").table.position == old.load("copy").table.position
    assert store.load("unfinished").table.arms_of(ME) == [0, 1, 2]
    assert store.listings(JO) == []
    assert merge(store, folder, ME.id) == (0, 0, 0)


def test_a_game_that_went_further_goes_on_and_one_that_went_another_way_is_kept_too(store, other, tmp_path):
    there = family(other)
    merge(store, tmp_path / "other", ME.id)
    there.roll(2)
    assert merge(store, tmp_path / "other", ME.id).games == 1
    here = store.load(there.table.id).table
    assert (here.position, len(store.listings(ME))) == (there.table.position, 1)

    store.save(changes_for(Referee(here, ME), Roll(type="roll", step=here.step)))
    assert merge(store, tmp_path / "other", ME.id).games == 0
    there.send(JO, "pause")
    for kind in ("resume", "pause"):
        there.send(JO, kind)
        assert merge(store, tmp_path / "other", ME.id).games == 1
        steps = {game["id"] == here.id: store.load(game["id"]).table.step for game in store.listings(ME)}
        assert (steps, len(store.listings(ME))) == ({True: here.step + 1, False: there.table.step}, 2)


def test_other_rules_under_one_title_are_both_kept(store, other, tmp_path):
    keep_rules(store, ME, HouseRules("Ours", wahoo.Rules()))
    keep_rules(other, JO, HouseRules("Ours", wahoo.Rules(marbles=3)))
    assert [merge(store, tmp_path / "other", ME.id).rule_sets for _ in range(2)] == [1, 0]
    assert [(house.title, house.rules.marbles) for house in kept_rules(store, ME.id)] == [
        ("Ours", 4),
        ("Ours (2)", 3),
    ]


def test_a_damaged_game_is_counted_and_left_out(store, tmp_path):
    folder = restored("evening-v1", tmp_path / "old", "UPDATE steps SET fact = '7' WHERE table_id = 'second'")
    assert merge(store, folder, ME.id) == (4, 0, 1)


def test_a_file_that_is_no_database_changes_nothing(store, tmp_path):
    (tmp_path / "junk").mkdir()
    shutil.copy(__file__, tmp_path / "junk" / FILE_NAME)
    before = list(store.database.iterdump())
    with pytest.raises(wahoo.WahooError, match="database"):
        merge(store, tmp_path / "junk", ME.id)
    assert list(store.database.iterdump()) == before
