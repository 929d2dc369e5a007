"""The mailbox by itself, on workerd."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from secrets import token_hex

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.link.mailbox_host import MailboxHost, free_port, wait_for_port
from tests.link.static_host import ROOT

PATIENCE_S = 60
_WEB = httpx.Client(trust_env=False, timeout=PATIENCE_S, headers={"Connection": "close"})


class Log:
    def __init__(self, url):
        self.url = f"{url}mailbox/logs/{token_hex(16)}"

    def read(self, at=0):
        return _WEB.get(self.url, params={"at": at}).json()

    def append(self, at, epoch, entry, sender="192.0.2.1"):
        headers = {"CF-Connecting-IP": sender}
        return _WEB.post(self.url, params={"at": at, "epoch": epoch}, content=entry, headers=headers).json()

    def begin(self, *entries):
        epoch = ""
        for at, entry in enumerate(entries):
            epoch = self.append(at, epoch, entry)["epoch"]
        return epoch

    def listen(self, name):
        return connect(f"{self.url.replace('http', 'ws')}?listener={name}", proxy=None)


def hear(socket, kind):
    while (news := json.loads(socket.recv(PATIENCE_S))).pop("type") != kind:
        pass
    return news


@pytest.fixture(scope="module")
def mailbox(site, tmp_path_factory):
    with MailboxHost(site, tmp_path_factory.mktemp("mailbox")) as running:
        yield running


@pytest.fixture
def log(mailbox):
    return Log(mailbox.url)


def test_entry_n_is_taken_only_by_a_log_of_n_and_again_does_no_harm(log):
    assert log.read() == {"epoch": "", "length": 0, "entries": []}
    assert log.append(3, "lost", "d") == {"stored": False, "epoch": "", "length": 0, "entries": []}
    epoch = log.begin("a", "b", "c")
    head = {"epoch": epoch, "length": 3}
    assert log.append(0, "", "a") == log.append(1, epoch, "b") == {"stored": True, **head, "entries": []}
    assert log.append(1, epoch, "rival") == {"stored": False, **head, "entries": ["b", "c"]}
    assert (
        log.append(4, epoch, "e") == log.append(3, "other", "d") == {"stored": False, **head, "entries": []}
    )
    assert log.read(1) == {**head, "entries": ["b", "c"]}


def test_of_many_rivals_one_wins(log):
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda rival: log.append(0, "", f"rival{rival}"), range(8)))
    (winner,) = [rival for rival, reply in enumerate(replies) if reply["stored"]]
    assert log.read()["entries"] == [f"rival{winner}"]


def test_a_long_log_comes_in_pages_and_a_large_entry_is_refused(log):
    epoch = log.begin("a" * 1_000_000, "b", "c" * 600_000, "d")
    assert [[len(entry) for entry in log.read(at)["entries"]] for at in (0, 1)] == [[1_000_000], [1, 600_000]]
    assert log.append(4, epoch, "e" * 1_000_001) == {"trouble": "too-large"}


def test_what_is_no_request_of_a_phone_is_refused(mailbox, log):
    for wrong in ("?at=-1", "?at=1.5", "?at=x"):
        assert _WEB.get(log.url + wrong).status_code == 400
    assert [_WEB.post(log.url, content=entry).status_code for entry in ("", "<b>")] == [400, 400]
    assert _WEB.delete(log.url).status_code == 405
    for path in ("mailbox/logs/", "mailbox/logs/short", "python"):
        assert _WEB.get(mailbox.url + path).status_code == 404
    assert log.read()["length"] == 0


def test_listeners_hear_entries_cards_and_the_others_notes(log):
    epoch = log.begin("a")
    with log.listen("ann") as ann:
        assert hear(ann, "entries") == {"epoch": epoch, "start": 1, "entries": []}
        assert hear(ann, "cards") == {"cards": []}
        ann.send("card Ann")
        log.append(1, epoch, "b")
        assert hear(ann, "entries") == {"epoch": epoch, "start": 1, "entries": ["b"]}
        with log.listen("bo") as bo:
            assert hear(bo, "cards") == {"cards": ["Ann"]}
            for message in ("card Bo", f"note {'x' * 2000}", "note Wahoo"):
                bo.send(message)
            assert (hear(ann, "cards"), hear(ann, "note")) == ({"cards": ["Bo"]}, {"text": "Wahoo"})
            with log.listen("bo") as again:
                assert (hear(again, "cards"), hear(ann, "cards")) == ({"cards": ["Ann"]}, {"cards": []})
                again.send("card Bo")
                assert hear(ann, "cards") == {"cards": ["Bo"]}
        assert hear(ann, "cards") == {"cards": []}
    assert log.read()["entries"] == ["a", "b"]


def test_the_keys_go_back_as_a_cookie_for_one_path(mailbox):
    url = f"{mailbox.url}mailbox/keys"
    with httpx.Client(trust_env=False, timeout=PATIENCE_S) as browser:
        assert browser.get(url).json() == {"keys": ""}
        cookie = browser.put(url, content="c2VjcmV0").headers["Set-Cookie"]
        assert cookie == "keys=c2VjcmV0; Path=/mailbox/keys; Max-Age=34560000; HttpOnly; SameSite=Strict"
        assert browser.put(url, content="a" * 3000).json() == {"trouble": "too-large"}
        assert browser.put(url, content="a; Path=/").status_code == 400
        again = browser.get(url)
        assert (again.json(), again.headers["Set-Cookie"]) == ({"keys": "c2VjcmV0"}, cookie)
    assert _WEB.get(url).json() == {"keys": ""}


def test_limits_on_logs_and_listeners(site, tmp_path):
    with MailboxHost(site, tmp_path, logEntries=2, logBytes=100_000, newLogsADay=2, listeners=1) as mailbox:
        long, large = Log(mailbox.url), Log(mailbox.url)
        assert long.append(2, long.begin("a", "b"), "c") == {"trouble": "full"}
        epoch = large.begin("a" * 50_000)
        assert large.append(1, epoch, "b" * 50_000) == {"trouble": "full"}
        assert Log(mailbox.url).append(0, "", "a") == {"trouble": "too-many"}
        assert large.append(1, epoch, "b")["stored"]
        senders = ("2001:db8::1", "2001:db8:0:0:1::2", "2001:db8::3", "2001:db8:0:1::1")
        replies = [Log(mailbox.url).append(0, "", "a", sender) for sender in senders]
        assert [reply.get("trouble") for reply in replies] == [None, None, "too-many", None]
        with long.listen("ann"), pytest.raises(InvalidStatus, match="429"), long.listen("bo"):
            pass


def test_a_silent_listener_lapses_and_an_unused_log_goes(site, tmp_path):
    with MailboxHost(site, tmp_path, silenceSeconds=2, keepSeconds=2) as mailbox:
        log = Log(mailbox.url)
        epoch = log.begin("a")
        with log.listen("ann") as ann, log.listen("frozen") as frozen:
            frozen.send("card Bo")
            seen, deadline = [], time.monotonic() + PATIENCE_S
            while seen[-2:] != [["Bo"], []]:
                assert time.monotonic() < deadline
                time.sleep(0.1)
                ann.send("ping")
                while (news := json.loads(ann.recv(PATIENCE_S)))["type"] != "pong":
                    seen += [news["cards"]] if "cards" in news else []
        for _ in range(10):  # each reading puts its end off
            if not log.read()["epoch"]:
                break
            time.sleep(3)
        assert log.read() == {"epoch": "", "length": 0, "entries": []}
        assert log.begin("a") not in ("", epoch)


def test_the_command_serves_the_site_and_its_logs_outlive_a_kill(site, tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    command = [sys.executable, ROOT / "site", tmp_path / "site", "--serve", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as served:
        try:
            assert any(url in line for line in served.stdout)
            wait_for_port(served, port)
            assert _WEB.get(url).content == (site / "index.html").read_bytes()
            assert _WEB.get(f"{url}mailbox/here.json").json() is True
            log = Log(url)
            epoch = log.begin("a", "b")
        finally:
            served.kill()
    with MailboxHost(site, tmp_path / "site-mailbox") as mailbox:
        log.url = log.url.replace(url, mailbox.url)
        assert log.read() == {"epoch": epoch, "length": 2, "entries": ["a", "b"]}
        Log(mailbox.url).read()
    assert mailbox.stored_entries() == [["a", "b"]]
