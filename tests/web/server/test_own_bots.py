"""`wahoo --bot`, on a real server."""

import re
from contextlib import closing

import httpx

from tests.servers import Server
from tests.web.browsers import PATIENCE_S, Browser, hear, refused

BOT = """
import pathlib

def choose(position):
    pathlib.Path(__file__).with_name("asked").touch()
    raise KeyError("no idea")
"""


def test_a_bot_is_offered_by_its_name_alone_and_if_it_fails_the_table_is_told_and_plays_on(
    tmp_path, monkeypatch
):
    (tmp_path / "mybot.py").write_text(BOT)
    monkeypatch.chdir(tmp_path)
    rules = {"preset": "simple", "options": {"marbles": 2, "head_start": True, "arm_holes": 12, "dice": 2}}

    def table_with(level):
        seats = [{"kind": "computer", "level": level}, {"kind": "empty"}, {"kind": "open"}, {"kind": "empty"}]
        return host.post("/tables", json={"seats": seats, "pace": "instant", "rules": rules})

    with (
        Server(tmp_path / "games", "--bot", "zorro=mybot:choose") as server,
        closing(Browser(server)) as host,
    ):
        assert "zorro" in httpx.get(f"{server.url}/new", timeout=PATIENCE_S).text
        assert refused(table_with("mybot:choose"))[0] == 422
        table = table_with("zorro").raise_for_status().json()
        socket = host.socket(table)
        host.do(host.do(table, "set-seat", arm=2, seat={"kind": "computer", "level": "zorro"}), "start")
        notice = hear(socket, lambda message: message["type"] == "notice")
        assert re.fullmatch("(Red|Yellow)'s bot is not working, so medium stands in.", notice["message"])
        hear(socket, lambda message: message.get("view", message).get("places"))
    assert (tmp_path / "asked").exists()
    assert server.errors.count("The bot mybot:choose failed: KeyError: 'no idea' (mybot.py, line 6)") == 1
