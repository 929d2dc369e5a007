"""Damage to the file is named, costs no more than it must, and can be salvaged."""

import os
import re
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from tests.storage.damaging import PAGE, leaf_of, root_of, three_games, zero_page
from tests.tables.driver import HOST, family, load
from wahoo.cli.terminal.store import open_store
from wahoo.storage.backup import back_up
from wahoo.storage.database import FILE_NAME
from wahoo.storage.folder import data_folder
from wahoo.storage.store import Store
from wahoo.tables.errors import DamagedError


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    return folder, three_games(folder)


@pytest.fixture
def games(whole, tmp_path):
    shutil.copy(whole[0] / FILE_NAME, tmp_path)
    return whole[1]


def salvaged(folder):
    mended = folder / "mended"
    mended.mkdir(exist_ok=True)
    back_up(folder, mended / FILE_NAME, salvage=True)
    return closing(Store(mended))


def moves_of(table):
    return table.game().steps


@pytest.mark.parametrize("page", [1, -1])
def test_a_zeroed_page_damages_one_game_which_is_salvaged_up_to_it(games, tmp_path, page):
    first, hurt, last = games
    zero_page(tmp_path, leaf_of(tmp_path, hurt, page))

    def step_of_the_damage(store):
        with pytest.raises(DamagedError, match="damaged at step") as damage:
            load(store, hurt.id)
        rest = load(store, hurt.id, salvage=True)
        assert 10 < rest.step == int(re.search(r"\d+", str(damage.value))[0]) < hurt.step
        assert moves_of(rest) == moves_of(hurt)[: len(moves_of(rest))]
        assert [load(store, game.id).position for game in (first, last)] == [
            first.position,
            last.position,
        ]
        assert {each["id"] for each in store.listings(HOST)} == {game.id for game in games}
        return rest.step

    with closing(Store(tmp_path)) as store:
        step = step_of_the_damage(store)
        with pytest.raises(DamagedError, match="--salvage"):
            store.delete(hurt.id, HOST)
    with pytest.raises(DamagedError, match="--salvage"):
        back_up(tmp_path, tmp_path / "backup")
    assert not [*tmp_path.glob("*backup*"), *tmp_path.glob(".*")]

    with salvaged(tmp_path) as store:
        assert step_of_the_damage(store) == step
        store.delete(hurt.id, HOST)


@pytest.mark.parametrize("name", ["tables", "evenings", "results", "members", "sqlite_autoindex_tables_1"])
def test_every_step_is_salvaged_when_a_page_beside_the_steps_is_lost(games, tmp_path, name):
    zero_page(tmp_path, root_of(tmp_path, name))
    with closing(Store(tmp_path)) as store:
        assert all(moves_of(load(store, game.id, salvage=True)) == moves_of(game) for game in games)
    with salvaged(tmp_path) as store:
        assert all(moves_of(load(store, game.id)) == moves_of(game) for game in games)
        assert len(store.listings(None)) == 3


def test_whichever_page_is_zeroed_no_game_is_quietly_another(games, whole, tmp_path):
    for page in range(2, (tmp_path / FILE_NAME).stat().st_size // PAGE + 1, 5):
        shutil.copy(whole[0] / FILE_NAME, tmp_path)
        zero_page(tmp_path, page)
        with closing(Store(tmp_path)) as store, salvaged(tmp_path) as mended:
            for game in games:
                for each in (store, mended):
                    with suppress(DamagedError):
                        assert load(each, game.id).step == game.step


def test_the_terminal_never_merges_the_log_while_another_program_may_be_writing(tmp_path):
    with open_store(tmp_path) as store:
        store.database.execute("PRAGMA synchronous = OFF")
        before = (tmp_path / FILE_NAME).read_bytes()
        driver = family(store)
        for _ in range(1100):
            driver.roll(2)
        assert (tmp_path / FILE_NAME).read_bytes() == before
    assert not (tmp_path / f"{FILE_NAME}-wal").exists()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("SELECT count(*) FROM steps").fetchone() == (driver.table.step,)


def test_a_file_that_lacks_its_last_page_is_salvaged(games, tmp_path):
    path = tmp_path / FILE_NAME
    path.write_bytes(path.read_bytes()[:-PAGE])
    with salvaged(tmp_path) as store:
        assert (
            sum(load(store, game.id, salvage=True).step for game in games) > sum(g.step for g in games) - 60
        )


def test_a_worse_backup_goes_beside_a_better_one(games, tmp_path):
    out = tmp_path / "backup.sqlite"
    assert back_up(tmp_path, out) == (out, 3, 0, 0)
    better = out.read_bytes()
    zero_page(tmp_path, leaf_of(tmp_path, games[1], 1))
    made = back_up(tmp_path, out, salvage=True)
    assert (made.games, made.damaged, made.lost, made.path.exists(), out.read_bytes()) == (
        3,
        1,
        1,
        True,
        better,
    )


def test_a_database_that_has_lost_its_steps_is_no_backup(games, tmp_path):
    out = tmp_path / "backup.sqlite"
    back_up(tmp_path, out)
    better = out.read_bytes()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.execute("DROP TABLE steps")
    with pytest.raises(DamagedError, match="lost its steps"):
        back_up(tmp_path, out)
    assert out.read_bytes() == better


def test_a_backup_is_made_on_each_day_of_use_and_the_last_seven_are_kept(games, tmp_path):
    (tmp_path / "backups").mkdir()
    for day in range(1, 10):
        old = tmp_path / "backups" / f"wahoo-2020-01-0{day}.sqlite"
        old.touch()
        os.utime(old, (0, 0))
    data_folder(tmp_path)
    *earlier, today = sorted((tmp_path / "backups").iterdir())
    assert [path.stem[-1] for path in earlier] == list("456789")
    today.replace(tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as store:
        assert [load(store, game.id).step for game in games] == [game.step for game in games]
