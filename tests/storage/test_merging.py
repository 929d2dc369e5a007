"""Taking in another folder's games and house rules."""

from contextlib import closing

import pytest

import wahoo
from tests.storage.test_migration import restored, standings
from tests.tables.driver import HOST, JO, command, family, load, loaded_dice
from wahoo.engine.rules import HouseRules
from wahoo.families.facts import Ruled
from wahoo.formats.house_rules import write_house_rules
from wahoo.storage.families import with_people
from wahoo.storage.merging import Merging
from wahoo.storage.store import Store
from wahoo.tables.change import changes_for
from wahoo.tables.play.table import Visitor
from wahoo.tables.referee import Referee

ME = Visitor("me")


@pytest.fixture
def other(tmp_path):
    (tmp_path / "other").mkdir()
    with closing(Store(tmp_path / "other")) as opened:
        opened.database.execute("PRAGMA synchronous = OFF")
        yield opened


def merge(store, folder):
    """What was added: games, sets of rules, and the players of each game that was left out."""
    with closing(Store(folder)) as other:
        merging = Merging(other, ME)
        assert all(0 <= share < 1 for share in merging.parts(store))
    return merging.games, merging.rule_sets, merging.damaged


def me(store):
    return with_people(ME, store.homes(ME))


def keep(store, visitor, rules):
    fact = Ruled(type="keep", file=write_house_rules(HouseRules("Ours", rules)))
    store.change_families(lambda families: families.add(families.home(visitor).family.id, [fact]))


def test_an_old_evening_comes_whole_and_only_once(store, tmp_path):
    folder = restored("evening-v1", tmp_path / "old")
    assert merge(store, folder) == (5, 0, [])
    with closing(Store(folder)) as old:
        same = ("id", "players", "winners", "won_at", "updated", "turn", "evening", "game", "current")
        assert [[game[key] for key in same] for game in store.listings(me(store))] == [
            [game[key] for key in same] for game in old.listings(HOST)
        ]
        assert load(store, "copy").position == load(old, "copy").position
        assert standings(store, ME) == standings(old, HOST)
    assert load(store, "unfinished").arms_of(me(store)) == [0, 1, 2]
    assert merge(store, folder) == (0, 0, [])


def test_a_game_that_went_further_goes_on_and_one_that_went_another_way_is_kept_too(store, other, tmp_path):
    there = family(other)
    game = there.table.id
    merge(store, tmp_path / "other")
    store.save(changes_for(Referee(load(store, game), JO), command(there.table.step, "pause")))
    there.roll(2)
    assert merge(store, tmp_path / "other")[0] == 1
    assert [load(store, each["id"]) for each in store.listings(None)] == [there.table]

    with loaded_dice(3):
        store.save(changes_for(Referee(there.table, JO), command(there.table.step, "roll")))
    here = load(store, game)
    assert merge(store, tmp_path / "other")[0] == 0
    for _ in range(2):
        there.roll(2)
        assert merge(store, tmp_path / "other")[0] == 1
        steps = {each["id"] == game: load(store, each["id"]).steps() for each in store.listings(None)}
        assert (steps, len(store.listings(None))) == ({True: here.steps(), False: there.table.steps()}, 2)


def test_other_rules_under_one_title_are_both_kept(store, other, tmp_path):
    keep(store, ME, wahoo.Rules())
    keep(other, JO, wahoo.Rules(marbles=3))
    assert [merge(store, tmp_path / "other")[1] for _ in range(2)] == [1, 0]
    kept = store.homes(ME)[0].family.kept
    assert {title: house.rules.marbles for title, house in kept.items()} == {"Ours": 4, "Ours (2)": 3}


@pytest.mark.parametrize(
    "damage", ["DELETE FROM steps", "UPDATE steps SET fact = '7'", "UPDATE steps SET at = 1e999"]
)
def test_a_damaged_game_is_named_and_the_rest_open(store, tmp_path, damage):
    folder = restored("evening-v1", tmp_path / "old", f"{damage} WHERE table_id = 'unfinished' AND step = 0")
    assert merge(store, folder) == (4, 0, [["Ann", "Jo", "Sam", "Di"]])


def test_a_damaged_copy_that_went_further_does_not_replace_a_whole_one(store, other, tmp_path):
    there = family(other)
    merge(store, tmp_path / "other")
    whole = there.table
    there.roll(2)
    there.roll(2)
    other.database.execute("UPDATE steps SET fact = '{}' WHERE step = ?", (there.table.step - 1,))
    assert merge(store, tmp_path / "other")[0] == 0
    assert load(store, whole.id) == whole
