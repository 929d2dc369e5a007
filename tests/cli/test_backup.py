"""`wahoo backup`."""

import os
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.tables.driver import family, load
from wahoo import WahooError
from wahoo.cli import app
from wahoo.storage import backup
from wahoo.storage.database import FILE_NAME
from wahoo.storage.store import Store


def back_up(data, out):
    return CliRunner().invoke(app, ["backup", "--data", str(data), "--out", str(out)], catch_exceptions=False)


def names_in(folder):
    return sorted(path.name for path in folder.rglob("*"))


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "Zoë's games #1"
    folder.mkdir()
    with closing(Store(folder)) as store:
        family(store)
    return folder


def test_a_backup_made_during_play_is_private_and_has_every_step_that_was_stored(data, tmp_path):
    with closing(Store(data)) as store:
        driver, done = family(store), threading.Event()

        def play():
            while not done.is_set():
                driver.roll(2)

        player = threading.Thread(target=play)
        player.start()
        try:
            for _ in range(3):  # each replaces the last
                stored = driver.table.step
                said = back_up(data, tmp_path / FILE_NAME).stdout
        finally:
            done.set()
            player.join()
    assert "Backed up 2 games" in said
    assert os.name == "nt" or (tmp_path / FILE_NAME).stat().st_mode & 0o077 == 0
    assert names_in(tmp_path) == [data.name, FILE_NAME, FILE_NAME]
    with closing(Store(tmp_path)) as restored:
        assert stored <= load(restored, driver.table.id).step <= driver.table.step


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no games database"), (b"", "no games database"), (b"A shopping list.\n" * 99, "not a database")],
)
def test_a_folder_with_no_games_database_is_refused_and_nothing_is_made(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "data").mkdir()
        (tmp_path / "data" / FILE_NAME).write_bytes(content)
    before = names_in(tmp_path)
    with pytest.raises(WahooError, match=cause):
        back_up(tmp_path / "data", tmp_path / "backup")
    assert names_in(tmp_path) == before


@pytest.mark.parametrize(
    ("out", "cause"),
    [
        (FILE_NAME, "database's own"),
        (f"{FILE_NAME}-wal", "database's own"),
        (".", "is a folder"),
        ("nowhere/backup", "there is no folder"),
        ("letter.txt", "no backup of Wahoo's"),
        ("x" * 300, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_it_writes_over_nothing_but_an_earlier_backup(data, out, cause):
    (data / "letter.txt").write_text("Dear Jo,")
    before = {path: path.read_bytes() for path in data.iterdir() if path.name in ("letter.txt", FILE_NAME)}
    with pytest.raises(WahooError, match=cause):
        back_up(data, data / out)
    assert {path: path.read_bytes() for path in before} == before
    assert not list(data.glob(".*"))


def test_it_does_not_write_over_a_database_that_is_being_served(data, tmp_path):
    with closing(Store(tmp_path)), pytest.raises(WahooError, match="in use"):
        back_up(data, tmp_path / FILE_NAME)


def test_a_copy_that_fails_its_check_leaves_the_earlier_backup(data, tmp_path, monkeypatch):
    def copy_badly(source, draft, salvage):
        shutil.copy(source, draft)
        with closing(sqlite3.connect(draft)) as copy, copy:
            copy.execute("DELETE FROM tables")

    back_up(data, tmp_path / "backup")
    earlier = (tmp_path / "backup").read_bytes()
    monkeypatch.setattr(backup, "_copy", copy_badly)
    with pytest.raises(WahooError, match="failed its check"):
        back_up(data, tmp_path / "backup")
    assert (tmp_path / "backup").read_bytes() == earlier


def test_a_database_of_an_earlier_version_is_backed_up_as_it_is(tmp_path, request):
    sample = request.config.rootpath / "tests" / "storage" / "samples" / "database-v1.sql"
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(sample.read_text(encoding="utf-8"))
        back_up(tmp_path, tmp_path / "backup")
        with closing(sqlite3.connect(tmp_path / "backup")) as copy:
            assert sorted(copy.iterdump()) == sorted(old.iterdump())
            assert [each.execute("PRAGMA user_version").fetchone() for each in (old, copy)] == [(1,), (1,)]
