"""What a screen hears, and what becomes of a connection that misbehaves."""

import socket
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.servers import Server
from tests.tables.driver import family
from tests.web.browsers import API, PATIENCE_S, game_of_two, hear, new_address, refused
from wahoo.service.play.tables import MOST_AT_A_TABLE
from wahoo.storage.store import Store
from wahoo.web.server import sockets
from wahoo.web.server.port_server import LARGEST_SOCKET_MESSAGE


def close_code(screen):
    with pytest.raises(ConnectionClosed) as closed:
        hear(screen, until=lambda _: False)
    return closed.value.rcvd and closed.value.rcvd.code


def deaf_screen(browser, view):
    """A socket that is open, with little room for what it never reads."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", browser.server.port))
    headers = browser.identity | {"Host": "127.0.0.1", "Connection": "Upgrade", "Upgrade": "websocket"}
    headers |= {"Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "A" * 22 + "=="}
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    line.sendall(f"GET {API}/tables/{view['id']}/socket HTTP/1.1\r\n{lines}\r\n".encode())
    return line


def test_a_screen_gets_the_whole_view_and_the_log_and_then_every_step_as_its_own(browser):
    host, guest = browser(), browser()
    view = game_of_two(host, guest)
    screens = [each.socket(view) for each in (host, guest, browser())]
    welcome = hear(screens[2])
    assert (welcome["type"], welcome["view"]["position"]) == ("welcome", view["position"])
    assert welcome["log"][-1].items() >= {"arm": 0, "text": "Red goes first."}.items()
    after = host.do(view, "roll", dice=[2])
    heard = [
        hear(screen, lambda message: message["view"]["step"] > view["step"])["view"] for screen in screens
    ]
    assert heard[0] == after
    assert [(each["you"]["arms"], each["you"]["may_act"]) for each in heard] == [
        ([0], False),
        ([2], True),
        ([], False),
    ]


def test_the_others_see_a_phone_come_and_go(browser):
    host, guest = browser(), browser()
    view = game_of_two(host, guest)
    screen = host.socket(view)
    seen = [hear(screen)]
    phone = guest.socket(view)
    seen.append(hear(screen))
    phone.close()
    seen.append(hear(screen))
    assert [message["view"]["seats"][1]["connected"] for message in seen] == [False, True, False]


def test_a_player_sends_a_reaction_but_no_words_and_a_watcher_neither(browser):
    host, guest, watcher = browser(), browser(), browser()
    view = game_of_two(host, guest)
    screen, path = watcher.socket(view), f"/tables/{view['id']}/reactions"
    hear(screen)
    assert refused(watcher.post(path, json={"reaction": "nice"})) == (403, "forbidden")
    assert refused(guest.post(path, json={"reaction": "hello there"})) == (422, "invalid")
    guest.post(path, json={"reaction": "ouch"})
    assert hear(screen) == {"type": "reaction", "arm": 2, "reaction": "ouch"}


def test_a_ping_is_answered_and_a_long_message_ends_the_socket(browser):
    host = browser()
    screen = host.socket(host.open_table(*["open"] * 4))
    hear(screen)
    screen.send("ping")
    assert hear(screen) == {"type": "pong"}
    screen.send("x" * (LARGEST_SOCKET_MESSAGE + 1))
    assert close_code(screen) == 1009


def test_a_screen_that_pings_follows_a_game_in_the_terminal(browser, server):
    with closing(Store(server.folder)) as store:
        terminal = family(store)
        screen = browser().socket({"id": terminal.table.id})
        hear(screen)
        terminal.roll(6)
    screen.send("ping")
    assert hear(screen, lambda message: "view" in message)["view"]["dice"] == [6]


def test_screens_hear_that_a_game_is_deleted_and_cannot_come_back(browser):
    host = browser()
    view = host.open_table(*["open"] * 4)
    screen = browser().socket(view)
    hear(screen)
    host.delete(f"/tables/{view['id']}")
    assert hear(screen) == {"type": "deleted"}
    assert close_code(host.socket(view)) == 4404


def test_a_table_full_of_watchers_still_lets_its_players_in(browser):
    host, guest, crowd = browser(), browser(), browser()
    view = game_of_two(host, guest)
    for _ in range(MOST_AT_A_TABLE):
        hear(crowd.socket(view))
    assert close_code(browser().socket(view)) == 1013
    assert hear(guest.socket(view))["type"] == "welcome"


def test_one_address_holds_only_so_many_sockets(browser):
    host = browser()
    view = host.open_table(*["open"] * 4)
    for _ in range(sockets.MOST_FROM_AN_ADDRESS):
        hear(host.socket(view))
    assert close_code(host.socket(view)) == 1013


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(browser):
    host, guest = browser(), browser()
    view = game_of_two(host, guest)
    screen = host.socket(view, max_queue=None)
    with deaf_screen(guest, view):
        hear(screen, lambda message: message["view"]["seats"][1]["connected"])
        for kind in ["pause", "resume"] * 2000:
            host.headers["X-Forwarded-For"] = new_address()
            view = host.do(view, kind)
            if not view["seats"][1]["connected"]:
                break
        assert not view["seats"][1]["connected"]
        hear(screen, lambda message: message["view"]["step"] == view["step"])


def test_a_body_that_never_arrives_is_given_up(tmp_path):
    impatient = "from wahoo.web.server import app; app.BODY_PATIENCE_S = 0.1"
    with (
        Server(tmp_path, prelude=impatient) as server,
        socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as line,
    ):
        line.sendall(
            f"POST {API}/records HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 9\r\n\r\nWah".encode()
        )
        assert line.recv(99).startswith(b"HTTP/1.1 408")
