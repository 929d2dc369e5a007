"""Only a browser that was given the launch token is the computer's owner."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import httpx
import pytest

from tests.servers import Server
from tests.tunnels import eventually
from tests.web.browsers import API, PATIENCE_S, refused
from wahoo.web.server.cookies import owner_cookie_name
from wahoo.web.server.launch_token import FILE_NAME, token_of

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes.")


@pytest.fixture
def jar():
    with httpx.Client(trust_env=False, follow_redirects=True, timeout=PATIENCE_S) as client:
        yield client


def is_owner(client, server):
    return client.get(f"{server.url}{API}/reach").json()["switches"] is not None


def test_loopback_gives_nothing_but_play_and_advice(browser, server):
    table = browser().open_table("person", "open", "open", "open")
    other_user = browser(address=None)
    assert other_user.get("/computer/tables").json() == []
    assert refused(other_user.ask(table, "take-hosting")) == (403, "forbidden")
    assert refused(other_user.post("/reach", json={"wifi": False})) == (403, "forbidden")
    assert other_user.open_table("person", "open", "open", "open")["you"]["host"]
    advice = other_user.get("/reach").json()["advice"]
    assert advice in other_user.get(server.url).text
    assert not any(advice in each.get(server.url).text for each in (browser(), browser(owner=True)))


@pytest.mark.parametrize("wrong", ["", "0" * 32, "%C3%A9", "%ff"])
def test_a_wrong_token_gives_nothing_and_takes_nothing(jar, server, wrong):
    name = owner_cookie_name(token_of(server.folder))
    assert (
        "owner-advice" in jar.get(f"{server.url}/?token={wrong}", headers={"Cookie": f"{name}={wrong}"}).text
    )
    assert not is_owner(jar, server)
    jar.get(server.owner_url)
    jar.get(f"{server.url}/?token={wrong}")
    assert is_owner(jar, server)


def test_it_leaves_the_address_and_outlasts_a_restart_and_another_wahoo(jar, server, tmp_path):
    with Server(tmp_path) as own:
        printed, page = own.owner_url, jar.get(own.owner_url)
        assert (page.status_code, page.url) == (200, f"{own.url}/")
        assert all("HttpOnly" in each for each in page.history[0].headers.get_list("set-cookie"))
        assert not is_owner(jar, server)
        jar.get(server.owner_url)
        own.kill()
        own.start()
        assert own.owner_url == printed
        assert is_owner(jar, own)
        assert is_owner(jar, server)


@posix_only
def test_a_token_that_others_could_read_or_a_damaged_one_is_replaced(tmp_path):
    path, first = tmp_path / FILE_NAME, token_of(tmp_path)
    path.chmod(0o644)
    assert token_of(tmp_path) != first
    assert path.stat().st_mode & 0o777 == 0o600
    path.write_text("")
    assert len(token_of(tmp_path)) == 32


@posix_only
def test_it_is_neither_on_the_browsers_command_line_nor_in_a_log(tmp_path):
    log, asked, program = tmp_path / "log", tmp_path / "asked", tmp_path / "browser"
    program.write_text(f'#!/bin/sh\necho "$@" > "{asked}"\n')
    program.chmod(0o700)
    command = [sys.executable, "-m", "wahoo", "--port", "0", "--data", tmp_path]
    with log.open("w") as output:
        log.chmod(0o644)
        settings = os.environ | {"BROWSER": str(program), "HOME": str(tmp_path)}
        running = subprocess.Popen(command, stdout=output, stderr=output, env=settings)
    try:
        eventually(lambda: "Ctrl-C" in log.read_text() and asked.exists() and asked.read_text())
        token, page = token_of(tmp_path), Path(url2pathname(urlsplit(asked.read_text().strip()).path))
        assert token not in log.read_text() + asked.read_text()
        assert FILE_NAME in log.read_text()
        assert f"/?token={token}" in page.read_text()
        assert page.stat().st_mode & 0o777 == 0o600
    finally:
        running.kill()
        running.wait()
