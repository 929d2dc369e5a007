"""Databases of every version open whole."""

import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

import wahoo
from tests.tables.driver import HOST, JO, SAM, WATCHER, command, load
from wahoo.families.crediting import count_of
from wahoo.families.facts import FamilyFact
from wahoo.service.caller import ON_A_SERVER, Caller, Service
from wahoo.service.families.scores import read_scores
from wahoo.storage import database, migrations
from wahoo.storage.access import DirectStorage
from wahoo.storage.store import Store
from wahoo.tables.change import changes_for, fingerprint
from wahoo.tables.errors import DamagedError, StorageError
from wahoo.tables.live.interfaces import run_in_turn
from wahoo.tables.play import facts
from wahoo.tables.play.table import Settings, Visitor
from wahoo.tables.referee import Referee

SAMPLES = Path(__file__).parent / "samples"


def restored(sample, folder, then=""):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as file:
        file.executescript((SAMPLES / f"{sample}.sql").read_text(encoding="utf-8") + then)
    return folder


def dump(folder):
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as file:
        return file.execute("PRAGMA user_version").fetchone(), list(file.iterdump())


def listed(store, visitor):
    return {listing["id"]: listing for listing in store.listings(visitor)}


def standings(store, visitor):
    async def asked():
        caller = Caller(Service(DirectStorage(store), run_in_turn, ON_A_SERVER), visitor)
        while (board := await read_scores(caller))["done"] < board["games"]:
            pass
        return board["groups"][0]

    group = asyncio.run(asked())
    return group.games, {row.name: (row.wins, row.streak) for row in group.standings}


def test_a_version_1_database_opens_whole(tmp_path):
    with closing(Store(restored("database-v1", tmp_path))) as store:
        game, rematch, practice = (load(store, name) for name in ("game", "rematch", "practice"))
        assert (game.status, game.step, game.rematch) == ("playing", 85, "rematch")
        assert str(game.position) == "H2 H4 / 0 31 / 3 8 / -; turn 1; dice 4 2; places 0"
        assert game.names[:4] == ["Ann", '<b>Zoë & "Jo"</b>', "Cy", "Green"]
        assert (game.settings, game.house.title, game.paused_by) == (
            Settings("fast", False, False, False),
            "Ours",
            "Ann",
        )
        assert game.house.rules == wahoo.Rules.preset("fire-station", marbles=2, arm_holes=12)
        assert game.game().position == game.position
        assert (rematch.status, rematch.players) == ("roll-off", game.players)
        assert (practice.practice, practice.position) == (True, game.game(6).position)
        assert sorted(listed(store, HOST)) == ["game", "practice", "rematch"]
        assert store.homes(HOST)[0].family.kept == {"Ours": game.house}
        assert store.table_with_code("123456") == "rematch"
        assert store.has_stored("game", 84, HOST, fingerprint(command(84, "pause")))
        store.save(changes_for(Referee(game, HOST), command(game.step, "resume")))
        assert load(store, "game").paused_by is None


def test_a_version_1_evening_gets_the_results_that_it_had_at_each_win(tmp_path):
    with closing(Store(restored("evening-v1", tmp_path))) as store:
        games = listed(store, HOST)
        assert [player["name"] for player in games["first"]["players"]] == ["Ann", "Jo", "Sam"]
        assert 'Blue is "Jo"' in wahoo.write_record(load(store, "first").game())
        assert games["first"]["won_at"] < games["second"]["won_at"] < games["first"]["updated"]
        assert (listed(store, JO)["first"]["you_won"], listed(store, WATCHER)["first"]["you_won"]) == (
            True,
            False,
        )
        assert standings(store, HOST) == (3, {"Ann": (1, 1), "Jo": (1, 1), "Sam": (1, 0), "Lee": (0, 0)})


def test_a_version_1_evening_is_one_thing_and_each_game_knows_its_turn(tmp_path):
    with closing(Store(restored("evening-v1", tmp_path))) as store:
        assert {store.evening_of(game).current for game in ("first", "second", "third", "deleted")} == {
            "third"
        }
        assert store.table_with_code("123456") == "third"
        third = load(store, "third")
        assert Referee(third, HOST).may_rematch
        score = store.evening_of("third").score(third)
        assert {row["name"]: row["wins"] for row in score} == {"Ann": 1, "Jo": 1, "Sam": 1, "Lee": 0}
        assert [game for game, listing in listed(store, JO).items() if listing["your_turn"]] == ["unfinished"]
        assert listed(store, HOST)["first"]["turn"] is None


@pytest.mark.parametrize("damage", ["fact = '['", "step = 999"])
def test_a_damaged_version_1_game_keeps_no_other_from_opening(tmp_path, damage):
    spoil = f"UPDATE steps SET {damage} WHERE table_id = 'unfinished' AND step = 3"
    with closing(Store(restored("evening-v1", tmp_path, spoil))) as store:
        with pytest.raises(DamagedError, match="at step 3"):
            load(store, "unfinished")
        assert len(listed(store, HOST)) == 5
        assert load(store, "third").result.winners == (0,)


def test_a_migration_that_fails_leaves_the_old_version_whole(tmp_path, monkeypatch):
    def fill_the_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    before = dump(restored("evening-v1", tmp_path))
    with monkeypatch.context() as failing:
        failing.setattr(migrations, "add_rematch", fill_the_disk)
        with pytest.raises(StorageError, match="disk is full"):
            Store(tmp_path)
    assert dump(tmp_path) == before
    with closing(Store(tmp_path)) as store:
        assert store.evening_of("first").current == "third"


def test_a_version_2_database_opens_whole(tmp_path):
    with closing(Store(restored("database-v2", tmp_path))) as store:
        game, rematch, opened = (load(store, name) for name in ("game", "rematch", "opened"))
        assert str(game.position) == "30 H4 / 10 28 / H1 H3 / B B; turn 3; places 2"
        assert (game.host, game.arms_of(WATCHER), game.settings.auto_play) == (SAM.id, [1], True)
        assert store.evening_of("game").games == {"game": game.result._replace(earned=()), "rematch": None}
        assert (rematch.seats, game.result.winners) == (game.seats, (2,))
        assert (opened.position, opened.just_opened) == (game.game(40).position, True)


def test_the_samples_hold_every_kind_of_fact():
    samples = "".join(path.read_text(encoding="utf-8") for path in SAMPLES.glob("database-*.sql"))
    family_kinds = {
        kind for each in get_args(FamilyFact) for kind in get_args(each.model_fields["type"].annotation)
    }
    assert set(re.findall(r'"type": ?"([a-z-]+)"', samples)) >= {*facts.SHAPES, *family_kinds}


def test_old_wins_count_at_once_for_each_browser_and_captures_follow(tmp_path):
    with closing(Store(restored("database-v2", tmp_path))) as store:
        (result,) = store.homes(SAM)[0].family.results.values()
        assert [(each.name, each.wins) for each in result.players] == [
            ("Ann", 0),
            ("Jo", 0),
            ("Sam", 1),
            ("Di", 0),
        ]
        assert (store.homes(SAM)[0].me.name, result.course) == ("Sam", None)
        assert standings(store, SAM) == standings(store, WATCHER)
        (result,) = store.homes(SAM)[0].family.results.values()
        captures = count_of(load(store, "game").game()).captures
        assert [each.captures for each in result.players] == [captures[arm] for arm in range(4)] != [0] * 4


def test_a_version_3_database_opens_whole(tmp_path):
    with closing(Store(restored("database-v3", tmp_path))) as store:
        (home,) = store.homes(Visitor("Bob"))
        family = home.family
        assert (family.name, home.me.name, home.me.face) == ("The Lees", "Robert", "cap")
        assert (list(family.kept), family.rules.title, family.set_up.pace) == (["Ours"], "Ours", "fast")
        assert standings(store, Visitor("Bob")) == (1, {"Ann": (7, 0), "Robert": (1, 1), "Cy": (0, 0)})
        won, rematch = (load(store, game) for game in store.evening_of(*family.games).games)
        assert (won.result.winners, [seat.name for seat in rematch.seats.values()]) == (
            (1,),
            ["Ann", "Robert", "Cy", "Di"],
        )
