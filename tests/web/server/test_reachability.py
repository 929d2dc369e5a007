"""The Wi-Fi switch, the tunnel, and proxies on other computers. Nothing here leaves loopback."""

import signal
import socket
import sys
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.servers import Server, complaint
from tests.tunnels import WIFI_ADDRESS, StandIn, eventually, is_listening
from tests.web.browsers import API, PATIENCE_S, Browser, hear, refused
from wahoo.web.server import cloudflared, tunnel

OFF = {"state": "off"}
needs_more_loopback = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only 127.0.0.1.")


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """Plain `wahoo`, and its stand-in."""
    folder = tmp_path_factory.mktemp("reach")
    stand_in = StandIn(folder / "bin").install()
    own_tunnel = "os.environ['TUNNEL_NAME'] = 'the-users-own'"
    with Server(folder / "data", prelude=stand_in.prelude + own_tunnel) as running:
        yield running, stand_in
    assert "Traceback" not in running.errors


@pytest.fixture
def stand_in(plain):
    plain[1].behave("working")
    return plain[1]


@pytest.fixture
def owner(plain, browser):
    at_the_computer = browser(plain[0], owner=True)
    yield at_the_computer
    switch(at_the_computer, wifi=False, tunnel=False)


def switch(owner, **wanted):
    return owner.post("/reach", json=wanted).raise_for_status().json()["switches"]


def tunnel_when(owner, state):
    return eventually(
        lambda: (now := owner.get("/reach").json()["switches"]["tunnel"])["state"] == state and now
    )


def invitation(client, table):
    link = client.post(f"/tables/{table['id']}/invitation").json()
    return link["url"].removesuffix(f"/t/{table['id']}"), link["reachable"]


def client_at(origin, **options):
    return httpx.Client(base_url=origin + API, trust_env=False, verify=False, timeout=PATIENCE_S, **options)


def test_both_are_off_until_asked_for_and_only_this_computer_sees_or_moves_them(owner, browser):
    assert owner.get("/reach").json()["switches"] == {"wifi": OFF, "tunnel": OFF}
    guest = browser(owner.server)
    assert guest.get("/reach").json()["switches"] is None
    for wanted in ({"wifi": True}, {"tunnel": True}):
        assert refused(guest.post("/reach", json=wanted)) == (403, "forbidden")
        elsewhere = {"Origin": "https://elsewhere.example"}
        assert refused(owner.post("/reach", json=wanted, headers=elsewhere)) == (403, "forbidden")
    assert switch(owner) == {"wifi": OFF, "tunnel": OFF}


@needs_more_loopback
def test_wifi_lets_phones_in_and_off_cuts_them_off_while_this_computer_plays_on(owner, browser):
    port = owner.server.port
    url = f"http://{WIFI_ADDRESS}:{port}"
    table = owner.open_table("person", "open", "open", "open")
    for arm in (1, 2):
        assert not is_listening(port, WIFI_ADDRESS)
        assert invitation(owner, table) == (owner.server.url, False)
        assert (
            switch(owner, wifi=True)["wifi"]
            == switch(owner, wifi=True)["wifi"]
            == {"state": "on", "url": url}
        )
        assert invitation(owner, table) == (url, True)

        phone = browser(owner.server)
        phone.base_url = url + API
        screen = phone.socket(table, sock=socket.create_connection((WIFI_ADDRESS, port)))
        step = phone.do(phone.view(table), "sit", arm=arm, name=f"Guest {arm}")["step"]

        assert switch(owner, wifi=False)["wifi"] == OFF
        with pytest.raises(ConnectionClosed):
            hear(screen, lambda _: False)
        with pytest.raises(httpx.TransportError):  # even over the connection that it had
            phone.view(table)
        assert hear(owner.socket(table))["view"]["step"] == step


def test_a_port_that_the_system_has_closed_is_taken_again(browser, tmp_path):
    """As asyncio does on Windows, when a client hangs up before it is accepted."""
    closing = """
from wahoo.web.server import listeners
listeners.CHECK_EVERY_S = 0.05
async def close_the_port(self, on):
    if on:
        listener = self._own.listener
        listeners.asyncio.get_running_loop().remove_reader(listener)
        listener.close()
listeners.Listeners.switch_tunnel = close_the_port
"""
    with Server(tmp_path, prelude=closing) as server:
        switch(browser(server, owner=True), tunnel=True)
        eventually(lambda: is_listening(server.port))
        assert browser(server).get("/health").status_code == 200


@needs_more_loopback
def test_wifi_says_why_it_cannot_start_and_follows_a_changed_address(browser, tmp_path):
    address = tmp_path / "address"
    moving = f"""
import pathlib
from wahoo import WahooError
from wahoo.web.server import listeners, ports
listeners.CHECK_EVERY_S = 0.05
def lan_address():
    if not (address := pathlib.Path({str(address)!r}).read_text()):
        raise WahooError("None.")
    return address
ports.lan_address = lan_address
"""
    address.touch()
    with Server(tmp_path, prelude=moving) as server:
        owner = browser(server, owner=True)
        assert "not on a network" in switch(owner, wifi=True)["wifi"]["problem"]
        address.write_text(WIFI_ADDRESS)
        if sys.platform == "linux":  # other systems share a port more freely
            with socket.create_server(("127.0.0.3", server.port)):
                assert "another program" in switch(owner, wifi=True)["wifi"]["problem"]
                assert is_listening(server.port)
                assert not is_listening(server.port, WIFI_ADDRESS)
        assert switch(owner, wifi=True)["wifi"]["state"] == "on"
        address.write_text("127.0.0.4")
        eventually(lambda: owner.get("/reach").json()["origin"] == f"http://127.0.0.4:{server.port}")


def test_the_tunnel_gives_a_link_that_works_until_it_is_switched_off(owner, stand_in):
    table, before = owner.open_table("person", "open", "open", "open"), len(stand_in.runs)
    assert switch(owner, tunnel=True)["tunnel"] == {"state": "starting"}
    switch(owner, tunnel=True)
    url = tunnel_when(owner, "on")["url"]
    (run,) = stand_in.runs[before:]
    assert invitation(owner, table) == (url, True) == (run.url, True)
    # Neither the user's own settings nor a download can come into it.
    assert Path(run.flags["config"]).is_file()
    assert (run.variables, run.flags["no_autoupdate"]) == ([], True)

    named = {"Host": url.removeprefix("https://"), "Origin": url}
    with client_at(f"https://127.0.0.1:{run.port}", headers=named) as guest:
        sit = {"type": "sit", "step": table["step"], "arm": 1, "name": "Jo"}
        reply = guest.post(f"/tables/{table['id']}/commands", json=sit)
        assert reply.json()["you"]["arms"] == [1]
        assert reply.headers["set-cookie"].endswith("; Secure")
        assert invitation(guest, table) == (url, True)

    with client_at(f"http://127.0.0.1:{run.origin_port}") as lingering:
        lingering.get("/tables").raise_for_status()
        assert switch(owner, tunnel=False)["tunnel"] == OFF
        with pytest.raises(httpx.TransportError):
            lingering.get("/tables")
    eventually(lambda: not is_listening(run.port))
    assert invitation(owner, table) == (owner.server.url, False)
    assert refused(owner.get("/tables", headers={"Host": named["Host"]})) == (400, "invalid")


@pytest.mark.parametrize("headers", [{}, {"Host": "localhost"}, {"X-Forwarded-For": "127.0.0.1"}])
def test_nothing_from_the_tunnel_is_this_computer_whatever_its_headers_say(owner, stand_in, headers):
    switch(owner, tunnel=True)
    tunnel_when(owner, "on")
    with client_at(f"http://127.0.0.1:{stand_in.runs[-1].origin_port}", headers=headers) as visitor:
        assert visitor.get("/reach").json()["switches"] is None
        assert refused(visitor.post("/reach", json={"wifi": True})) == (403, "forbidden")


def test_a_tunnel_that_loses_its_connection_or_dies_is_noticed_and_the_next_has_a_new_link(owner, stand_in):
    stand_in.behave("disconnected")
    before = len(stand_in.runs)
    switch(owner, tunnel=True)
    run = eventually(lambda: stand_in.runs[before:])[0]
    assert switch(owner)["tunnel"] == {"state": "starting"}  # though it has printed its link
    for mode, state in [("working", "on"), ("disconnected", "reconnecting"), ("working", "on")]:
        stand_in.behave(mode)
        assert tunnel_when(owner, state)["url"] == run.url

    stand_in.crash()
    assert "stopped working" in tunnel_when(owner, "failed")["problem"]
    assert not is_listening(run.origin_port)
    assert owner.get("/reach").json()["origin"] == owner.server.url
    switch(owner, tunnel=True)
    assert tunnel_when(owner, "on")["url"] != run.url


def test_a_tunnel_starts_on_a_network_that_blocks_udp(owner, stand_in):
    stand_in.behave("without UDP")
    switch(owner, tunnel=True)
    assert tunnel_when(owner, "on")["url"] == stand_in.runs[-1].url


def test_an_expired_link_leaves_the_invitations_and_a_new_one_is_offered(owner, stand_in):
    table = owner.open_table("person", "open", "open", "open")
    switch(owner, tunnel=True)
    tunnel_when(owner, "on")
    stand_in.behave("expired")
    assert "Get a new one" in tunnel_when(owner, "failed")["problem"]
    assert invitation(owner, table) == (owner.server.url, False)
    eventually(lambda: not is_listening(stand_in.runs[-1].port))


def test_a_new_link_is_held_back_while_its_name_spreads(browser, tmp_path):
    stand_in, waiting = StandIn(tmp_path / "bin").install(), tmp_path / "waiting"
    held = f"""
import pathlib, types
tunnel.NAME_WAIT_S = {tunnel.NAME_WAIT_S}
waiting, sleep = pathlib.Path({str(waiting)!r}), tunnel.asyncio.sleep
async def until_told(seconds):
    if seconds > 25:
        waiting.touch()
    while waiting.exists():
        await sleep(0.05)
    await sleep(0.05)
tunnel.asyncio = types.SimpleNamespace(sleep=until_told)
"""
    with Server(tmp_path, "--share", prelude=stand_in.prelude + held) as server:
        owner = browser(server, owner=True)
        eventually(waiting.exists)
        reach = owner.get("/reach").json()
        assert (reach["switches"]["tunnel"], reach["origin"]) == ({"state": "starting"}, server.url)
        waiting.unlink()
        assert tunnel_when(owner, "on")["url"] == stand_in.runs[0].url


def test_a_tunnel_that_cannot_start_says_why_and_is_not_mistaken_for_a_link(owner, stand_in):
    stand_in.behave("offline")
    switch(owner, tunnel=True)
    failure = tunnel_when(owner, "failed")
    assert "online" in failure["problem"]
    assert failure["detail"].endswith("no such host")
    assert "url" not in failure


def test_cloudflared_may_be_missing_or_of_another_version_or_stuck(browser, tmp_path):
    stand_in = StandIn(tmp_path / "bin")
    with Server(tmp_path, prelude=stand_in.prelude + "tunnel._METRICS_PATIENCE_S = 0.2") as server:
        owner = browser(server, owner=True)
        switch(owner, tunnel=True)
        assert tunnel_when(owner, "failed")["installing"] == cloudflared.installing()
        stand_in.install().behave("without metrics")
        switch(owner, tunnel=True)
        assert tunnel_when(owner, "on")["url"] == stand_in.runs[0].url

    stand_in.behave("disconnected")
    with Server(tmp_path, "--share", prelude=stand_in.prelude + "tunnel.START_PATIENCE_S = 1") as server:
        assert "no link" in tunnel_when(browser(server, owner=True), "failed")["problem"]
        eventually(lambda: not any(is_listening(run.port) for run in stand_in.runs))
    assert "Cloudflare gave no link" in server.errors


@pytest.mark.parametrize(("system", "program"), [("darwin", "brew"), ("win32", "winget"), ("linux", "")])
def test_the_advice_on_installing_fits_the_system(monkeypatch, system, program):
    monkeypatch.setattr(sys, "platform", system)
    assert (cloudflared.installing()["command"] or "").partition(" ")[0] == program


def test_share_is_refused_without_cloudflared_or_beside_a_public_url(tmp_path):
    nothing_installed = StandIn(tmp_path / "bin").prelude
    flags = ("--share", "--port", 0, "--data", tmp_path)
    assert cloudflared.installing()["page"] in complaint(*flags, prelude=nothing_installed)
    assert "Choose one" in complaint(*flags, "--public-url", "https://a.example", prelude=nothing_installed)


@pytest.mark.parametrize("ending", [name for name in ("SIGTERM", "SIGKILL") if hasattr(signal, name)])
def test_share_prints_the_link_and_the_tunnel_ends_however_wahoo_does(stand_in, tmp_path, ending):
    with Server(tmp_path, "--share", prelude=stand_in.prelude) as server:
        link = next(line for line in server.process.stdout if "https://" in line)
        run = stand_in.runs[-1]
        assert link.endswith(f" {run.url}/\n")
        assert is_listening(run.port)
        server.process.send_signal(getattr(signal, ending))
        server.process.wait(PATIENCE_S)
        eventually(lambda: not is_listening(run.port))
    assert not server.errors


@needs_more_loopback
def test_only_a_trusted_proxy_may_connect_and_speak_for_others(tmp_path):
    def client_from(source):
        transport = httpx.HTTPTransport(local_address=source)
        return client_at(f"http://{WIFI_ADDRESS}:{server.port}", transport=transport, headers=forwarded)

    def is_believed(source):
        with client_from(source) as proxy:
            return proxy.get("/tables").headers["set-cookie"].endswith("; Secure")

    forwarded = {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": "https", "Host": "localhost"}
    on_a_network = StandIn(tmp_path / "bin").prelude
    with Server(tmp_path, "--trusted-proxy", "127.0.5.0/24", prelude=on_a_network) as server:
        assert is_believed("127.0.5.9")
        with client_from("127.0.5.9") as proxy:
            assert proxy.get("/reach").json()["switches"] is None
        with client_from("127.0.6.9") as stranger:
            assert stranger.get("/tables").status_code == 403
        with Browser(server, owner=True) as owner:
            switch(owner, wifi=True)
            assert not is_believed("127.0.6.9")
            switch(owner, wifi=False)
        assert is_believed("127.0.5.9")


@pytest.mark.parametrize("wrong", ["proxy.example", "*", "10.0.0.5/33"])
def test_a_trusted_proxy_must_be_an_address(tmp_path, wrong):
    assert "IPv4 address or range" in complaint("--trusted-proxy", wrong, "--port", 0, "--data", tmp_path)
