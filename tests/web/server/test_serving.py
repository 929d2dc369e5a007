"""The `wahoo` command: starting, refusing to start, stopping and being killed."""

import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from unittest import mock

import pytest
import segno

from tests.servers import Server, complaint
from tests.web.browsers import PATIENCE_S, game_of_two, hear, refused
from wahoo import WahooError
from wahoo.storage.database import FILE_NAME
from wahoo.storage.store import Store
from wahoo.web.server import ports


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"port {port}: another program is using it" in complaint("--port", port, "--data", tmp_path)


def test_an_unusable_data_folder_is_named(tmp_path):
    (tmp_path / FILE_NAME).write_text("A shopping list, and no database at all.\n" * 9)
    assert "it is a file" in complaint("--port", 0, "--data", tmp_path / FILE_NAME)
    assert f"{FILE_NAME}': file is not a database" in complaint("--port", 0, "--data", tmp_path)


def test_a_newer_database_is_refused_untouched(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.database.execute("PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    assert "from a newer Wahoo" in complaint("--port", 0, "--data", tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_second_server_on_the_same_folder_is_refused_and_the_first_goes_on(browser, server):
    host = browser()
    view = game_of_two(host, browser())
    assert "already running" in complaint("--port", server.port, "--data", server.folder)
    assert host.do(view, "roll", dice=[6])["dice"] == [6]


def test_the_backup_of_a_running_server_restores_its_games(browser, server, tmp_path):
    host = browser()
    view = host.do(game_of_two(host, browser()), "roll", dice=[6])
    backup = ["backup", "--data", server.folder, "--out", tmp_path / FILE_NAME]
    subprocess.run([sys.executable, "-m", "wahoo", *backup], check=True)
    with Server(tmp_path) as restored:
        again = browser(restored)
        again.headers.update(host.identity)
        assert again.do(view, "move", move="6:B-0")["step"] == view["step"] + 1


def test_lan_prints_its_address_and_a_qr_code_and_invites_by_that_address(browser, tmp_path):
    on_a_network = "from wahoo.web.server import ports; ports.lan_address = lambda: '192.168.1.20'"
    with Server(tmp_path, "--lan", prelude=on_a_network) as server:
        url, host = f"http://192.168.1.20:{server.port}/", browser(server)
        view = host.open_table(*["open"] * 4)
        invitation = host.post(f"/tables/{view['id']}/invitation").json()
    assert (invitation["url"], invitation["reachable"]) == (f"{url}t/{view['id']}", True)
    assert url in server.greeting
    lines = [line for line in server.greeting.splitlines() if line.startswith(("█", "▀"))]
    printed = [[int(square not in light) for square in line] for line in lines for light in ("█▀", "█▄")]
    assert printed[:-1] == [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]


@pytest.mark.parametrize(("lan", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_listens_beyond_loopback(lan, address):
    with ports.listen(0, lan) as listener:
        assert listener.getsockname()[0] == address


def test_the_lan_address_is_found_with_or_without_a_way_out():
    with mock.patch.object(ports, "socket") as network:
        probe = network.socket.return_value.__enter__.return_value
        probe.getsockname.return_value = ("192.168.1.20", 50000)
        assert ports.lan_address() == "192.168.1.20"
        probe.connect.side_effect = OSError
        network.gethostbyname_ex.return_value = ("kitchen", [], ["127.0.1.1", "192.168.137.1"])
        assert ports.lan_address() == "192.168.137.1"
        network.gethostbyname_ex.side_effect = OSError
        with pytest.raises(WahooError, match="needs a network"):
            ports.lan_address()


def test_ctrl_c_stops_it_quietly_and_leaves_the_games_in_one_file(browser, tmp_path):
    # A job in the background starts out deaf to Ctrl-C, and on Windows only Ctrl-Break can be sent.
    interrupt = getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT)
    listen = (
        "import signal; signal.signal(getattr(signal, 'SIGBREAK', signal.SIGINT), signal.default_int_handler)"
    )
    with Server(tmp_path, prelude=listen) as server:
        host = browser(server)
        screen = host.socket(host.open_table(*["computer"] * 4))
        hear(screen, lambda message: message["view"]["status"] == "playing")
        server.process.send_signal(interrupt)
        assert server.process.wait(PATIENCE_S) == 0
    assert not server.errors
    assert [path.name for path in tmp_path.glob(f"{FILE_NAME}*")] == [FILE_NAME]


def test_after_kill_9_in_mid_turn_the_game_goes_on_from_the_same_dice(browser, tmp_path):
    with Server(tmp_path) as server:
        host, guest = browser(server), browser(server)
        view = host.do(game_of_two(host, guest, rules={"preset": "fire-station"}), "roll", dice=[2, 3])
        half_moved = guest.do(guest.do(view, "roll", dice=[6, 1]), "move", move="6:B-0")
        moved = guest.do(half_moved, "move", move="1:0-1")
        taken_back = guest.do(moved, "take-back")

        unrolled = host.do(game_of_two(host, guest), "settings", real_dice=False)
        rolled = host.do(unrolled, "roll")  # and let us say that this reply was lost
        paused = guest.do(game_of_two(host, guest), "pause")
        computers = host.open_table(*["computer"] * 4)
        damaged = game_of_two(host, guest)
        server.kill()
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
            database.execute("DELETE FROM steps WHERE table_id = ? AND step = 2", (damaged["id"],))
        server.start()

        assert refused(host.get(f"/tables/{damaged['id']}")) == (409, "damaged")
        assert len(host.get("/tables").json()) == 5
        assert guest.view(taken_back) == taken_back | {"events": []}
        assert (taken_back["turn"], taken_back["dice"]) == (2, [6, 1])
        assert guest.do(taken_back, "move", move="1:B-0")["dice"] == [6]
        assert host.do(unrolled, "roll") == rolled | {"events": []}
        assert host.view(paused)["paused_by"] == "Jo"
        hear(host.socket(computers), lambda message: message["view"]["status"] == "playing")
    (logged,) = server.errors.splitlines()
    assert f"Game {damaged['id'][:4]}... cannot be opened. This game is damaged at step 2." in logged
