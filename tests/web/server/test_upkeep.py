"""A server that nobody is watching: its health, its log, a full disk, old games, and being told to stop."""

import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.servers import Server, complaint
from tests.tables.driver import family, load
from tests.tunnels import eventually
from tests.web.browsers import PATIENCE_S, game_of_two, hear, refused
from wahoo.storage.database import FILE_NAME
from wahoo.storage.store import Store

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals or limits.")

# While the file `full` exists no file may grow.
SMALL_DISK = """
import pathlib, resource, sys
from wahoo.storage import store
folder = pathlib.Path(sys.argv[sys.argv.index("--data") + 1])
def measured(write):
    def limited(*arguments):
        is_full = (folder / "full").exists()
        size = (folder / "wahoo.sqlite-wal").stat().st_size if is_full else resource.RLIM_INFINITY
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
        return write(*arguments)
    return limited
store.Store.save = measured(store.Store.save)
"""


def games_in_the_one_file(folder, tmp_path):
    """What someone gets who copies wahoo.sqlite alone."""
    with closing(sqlite3.connect(shutil.copy(folder / FILE_NAME, tmp_path / "copy"))) as copy:
        return copy.execute("SELECT count(*) FROM tables").fetchone()[0]


def test_health_says_when_storage_is_locked_or_gone_and_each_failure_is_logged_once(browser, tmp_path):
    impatient = "from wahoo.storage import database; database.LOCK_PATIENCE_S = 0.05"
    with Server(tmp_path, prelude=impatient) as server:
        monitor = browser(server)
        assert monitor.get("/health").json() == {"status": "ok"}
        with closing(sqlite3.connect(tmp_path / FILE_NAME, timeout=PATIENCE_S)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert [refused(monitor.get("/health")) for _ in range(3)] == [(503, "storage")] * 3
        assert monitor.get("/health").status_code == 200
        if sys.platform != "win32":
            (tmp_path / FILE_NAME).unlink()
            reply = monitor.get("/health")
            assert refused(reply) == (503, "storage")
            assert str(tmp_path) not in reply.text
    assert server.errors.count("database is locked") == 1


@needs_posix
def test_on_a_full_disk_the_failure_is_logged_and_play_goes_on_once_there_is_room(browser, tmp_path):
    with Server(tmp_path, prelude=SMALL_DISK) as server:
        host = browser(server)
        view = game_of_two(host, host)
        (tmp_path / "full").touch()
        assert refused(host.ask(view, "roll", dice=[6])) == refused(host.get("/health")) == (503, "storage")
        (tmp_path / "full").unlink()
        assert host.do(view, "roll", dice=[6])["dice"] == [6]
    assert "ERROR That could not be saved" in server.errors


def test_an_unexpected_failure_is_logged_without_any_secret(browser, tmp_path):
    careless = """
from wahoo.service.play import tables
def description(table):
    raise KeyError((table.id, table.host, [seat.holder for seat in table.seats.values()]))
tables.description = description
"""
    with Server(tmp_path, prelude=careless) as server:
        host = browser(server)
        table_id = game_of_two(host, host)["id"]
        assert refused(host.get(f"/tables/{table_id}/description")) == (500, "failure")
    with closing(Store(tmp_path)) as store:
        table = load(store, table_id)
    assert "ERROR A request failed" in server.errors
    assert f"KeyError: ('{table_id[:4]}...'" in server.errors
    secrets = [table_id, table.host, host.secret, *(seat.holder for seat in table.seats.values())]
    assert [secret for secret in secrets if secret[:8] in server.errors] == []


def test_games_are_kept_for_good_unless_keep_days_says_otherwise(browser, tmp_path, monkeypatch):
    now, games = time.time(), {}
    with closing(Store(tmp_path)) as store, monkeypatch.context() as clock:
        for name, days in {"old": 31, "recent": 29, "resumed": 400}.items():
            clock.setattr(time, "time", lambda days=days: now - days * 86400)
            games[name] = family(store).table.id
    with Server(tmp_path) as server:
        host = browser(server, owner=True)
        assert len(host.get("/computer/tables").json()) == 3
    with closing(Store(tmp_path)) as store:
        latest = "UPDATE steps SET at = ? WHERE table_id = ? AND step = ?"
        store.database.execute(latest, (now, games["resumed"], store.steps_stored(games["resumed"]) - 1))

    with Server(tmp_path, "--keep-days", "30") as server:
        host = browser(server, owner=True)
        eventually(lambda: host.get(f"/tables/{games['old']}").status_code == 404)
        assert {each["id"] for each in host.get("/computer/tables").json()} == {
            games["recent"],
            games["resumed"],
        }
    assert "nobody has played it for 30 days" in server.greeting
    assert not server.errors


@needs_posix
@pytest.mark.parametrize("ending", ["SIGHUP", "SIGTERM"])
def test_closing_the_terminal_or_stopping_the_service_leaves_the_games_in_one_file(browser, tmp_path, ending):
    folder = tmp_path / "data"
    not_under_nohup = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    with Server(folder, prelude=not_under_nohup) as server:
        host = browser(server)
        hear(host.socket(game_of_two(host, host)))
        server.process.send_signal(getattr(signal, ending))
        server.process.wait(PATIENCE_S)
    assert not server.errors
    assert not (folder / f"{FILE_NAME}-wal").exists()
    assert games_in_the_one_file(folder, tmp_path) == 1

    program = f"{not_under_nohup}; import wahoo.cli; wahoo.cli.main()"
    command = [sys.executable, "-u", "-c", program, "play", "--data", folder, "--players", "Ann,Bo"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as terminal:
        terminal.stdout.readline()
        terminal.send_signal(getattr(signal, ending))
        terminal.wait(PATIENCE_S)
    assert games_in_the_one_file(folder, tmp_path) == 2


@needs_posix
@pytest.mark.parametrize("command", [["--port", "0"], ["play"], ["backup", "--out", "backup"]])
def test_the_home_folder_of_nobody_is_named(command):
    assert "'~nobody-here' is nobody's home" in complaint(*command, "--data", "~nobody-here/a")


def test_a_familys_key_stays_out_of_the_log(browser, tmp_path):
    careless = """
from wahoo.service.families import joining
def family_with_key(database, key):
    raise KeyError(f"/f/{key}")
joining.family_with_key = family_with_key
"""
    with Server(tmp_path, prelude=careless) as server:
        host = browser(server)
        host.post("/family/invitation", json={"me": "Ann"}).raise_for_status()
        key = host.get("/family/link").json()["url"].rpartition("/")[2]
        assert refused(browser(server).get(f"/families/{key}")) == (500, "failure")
    assert f"/f/{key[:4]}..." in server.errors
    assert key[:8] not in server.errors
