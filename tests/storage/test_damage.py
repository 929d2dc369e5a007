"""Damage to the file is named, costs no more than it must, and can be salvaged."""

import random
import re
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from tests.storage.damaging import PAGE, leaf_of, root_of, three_games, zero_page
from tests.tables.driver import HOST, family
from wahoo.cli.terminal.store import open_store
from wahoo.storage.backup import back_up
from wahoo.storage.database import FILE_NAME
from wahoo.storage.folder import data_folder
from wahoo.storage.store import Store
from wahoo.storage.write_log import LOG_NAME
from wahoo.tables.errors import DamagedError, NotFoundError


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
def test_a_zeroed_page_damages_one_game_which_is_salvaged_up_to_it(games, tmp_path, page, caplog):
    first, hurt, last = games
    zero_page(tmp_path, leaf_of(tmp_path, hurt, page))

    def step_of_the_damage(store):
        with pytest.raises(DamagedError, match="damaged at step") as damage:
            store.load(hurt.id)
        rest = store.load(hurt.id, salvage=True).table
        assert 10 < rest.step == int(re.search(r"\d+", str(damage.value))[0]) < hurt.step
        assert moves_of(rest) == moves_of(hurt)[: len(moves_of(rest))]
        assert [store.load(game.id).table.position for game in (first, last)] == [
            first.position,
            last.position,
        ]
        assert {each["id"] for each in store.listings(HOST)} == {game.id for game in games}
        return rest.step

    with closing(Store(tmp_path)) as store:
        step = step_of_the_damage(store)
        assert "damaged" in caplog.text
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
        assert all(moves_of(store.load(game.id, salvage=True).table) == moves_of(game) for game in games)
    with salvaged(tmp_path) as store:
        assert all(moves_of(store.load(game.id).table) == moves_of(game) for game in games)
        assert len(store.listings(None)) == 3


def test_whichever_page_is_zeroed_no_game_is_quietly_another(games, whole, tmp_path):
    for page in range(2, (tmp_path / FILE_NAME).stat().st_size // PAGE + 1, 5):
        shutil.copy(whole[0] / FILE_NAME, tmp_path)
        zero_page(tmp_path, page)
        with closing(Store(tmp_path)) as store, salvaged(tmp_path) as mended:
            for game in games:
                for each in (store, mended):
                    with suppress(DamagedError):
                        assert each.load(game.id).table.step == game.step


@pytest.fixture
def crashed(tmp_path):
    """A folder as a crash leaves it, with a game in its log. Gives that, and the number of frames."""
    (tmp_path / "live").mkdir()
    with closing(Store(tmp_path / "live")) as store:
        store.database.execute("PRAGMA synchronous = OFF")
        # An earlier, longer log leaves its frames behind.
        family(store, preset="simple", options={"marbles": 2}).play_until("won", random.Random(1))
        store.database.execute("PRAGMA wal_checkpoint(RESTART)")
        driver = family(store)
        for _ in range(30):
            driver.roll(2)
        for name in (FILE_NAME, LOG_NAME):
            shutil.copy(tmp_path / "live" / name, tmp_path)
        return driver.table, store.database.execute("PRAGMA wal_checkpoint").fetchone()[1]


def spoil_log(folder, at, size=1):
    with (folder / LOG_NAME).open("r+b") as log:
        log.seek(at)
        spoiled = bytes(size) if size > 1 else bytes([log.read(1)[0] ^ 1])
        log.seek(at)
        log.write(spoiled)


def steps_after_starting(folder, table):
    with closing(Store(data_folder(folder))) as store, suppress(NotFoundError):
        return store.load(table.id).table.step
    return 0


@pytest.mark.parametrize(("at", "size"), [(17, 1), (0, PAGE), (20 * PAGE, 1), (20 * PAGE, PAGE)])
def test_a_damaged_log_is_announced_and_kept(crashed, tmp_path, caplog, at, size):
    spoil_log(tmp_path, at, size)
    damaged = (tmp_path / LOG_NAME).read_bytes()
    assert steps_after_starting(tmp_path, crashed[0]) < crashed[0].step
    (kept,) = tmp_path.glob("damaged-*")
    assert kept.read_bytes() == damaged
    assert "may have lost their latest steps" in caplog.text
    assert kept.name in caplog.text


@pytest.mark.parametrize("torn", [False, True])
def test_a_log_that_is_whole_but_for_a_commit_that_the_crash_cut_short_is_not(
    crashed, tmp_path, caplog, torn
):
    table, frames = crashed
    if torn:
        spoil_log(tmp_path, frames * (PAGE + 24))
    assert steps_after_starting(tmp_path, table) == table.step - torn
    assert not caplog.text


def test_the_terminal_never_merges_the_log_while_another_program_may_be_writing(tmp_path):
    with open_store(tmp_path) as store:
        store.database.execute("PRAGMA synchronous = OFF")
        before = (tmp_path / FILE_NAME).read_bytes()
        driver = family(store)
        for _ in range(1100):
            driver.roll(2)
        assert (tmp_path / FILE_NAME).read_bytes() == before
    assert not (tmp_path / LOG_NAME).exists()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("SELECT count(*) FROM steps").fetchone() == (driver.table.step,)
