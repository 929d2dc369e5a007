"""Whatever one address does, another is served. Slow work is held at a gate here, so nothing is timed."""

import asyncio
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.servers import Server
from tests.tunnels import eventually
from tests.web.browsers import API, PATIENCE_S, game_of_two, hear, refused, seats
from wahoo.formats.record import LARGEST_FILE
from wahoo.web.server import slow_work
from wahoo.web.server.concurrency_limits import UPLOAD_ROOM_FOR_AN_ADDRESS

# A game with a player named Slow is not replayed or listed while the file `shut` exists.
GATED = """
import pathlib, sys, time
from wahoo.storage import listings
from wahoo.tables.play import replaying
folder = pathlib.Path(sys.argv[sys.argv.index("--data") + 1])
def gated(function, is_slow):
    def wait(*arguments):
        if is_slow(arguments[0]) and (folder / "shut").exists():
            with (folder / "waiting").open("a") as waiting:
                waiting.write(".")
            while (folder / "shut").exists():
                time.sleep(0.05)
        return function(*arguments)
    return wait
replaying.fact_at = gated(replaying.fact_at, lambda stored: b"Slow" in stored.facts[0])
listings._listing = gated(listings._listing, lambda row: b"Slow" in row["summary"])
"""


@pytest.fixture
def lines():
    with ExitStack() as stack:
        yield lambda server: stack.enter_context(
            socket.create_connection(("127.0.0.1", server.port), PATIENCE_S)
        )


def test_long_replays_downloads_and_lists_from_one_address_hold_up_nobody_else(browser, tmp_path):
    slow_seats = [{"kind": "person", "name": "Slow"}, *seats("open", "open", "open")]
    with Server(tmp_path, prelude=GATED) as server, ThreadPoolExecutor(60) as tabs:
        greedy, other = browser(server), browser(server)
        slow = [greedy.post("/tables", json={"seats": slow_seats}).json()["id"] for _ in range(30)]
        view = game_of_two(other, other)
        server.kill()
        (tmp_path / "waiting").touch()
        (tmp_path / "shut").touch()
        server.start()
        paths = [*(f"/tables/{each}" for each in slow), *["/tables", f"/tables/{slow[0]}/record"] * 10]
        try:
            replies = [tabs.submit(greedy.get, path) for path in paths]
            eventually(lambda: len((tmp_path / "waiting").read_text()) >= 5)

            assert len(other.get("/tables").json()) == 1
            assert other.do(view, "roll", dice=[6])["dice"] == [6]
            assert other.get(f"/tables/{view['id']}/record").status_code == 200
            computers = other.socket(other.open_table(*["computer"] * 4))
            hear(computers, lambda message: message["view"]["status"] == "playing")
            assert not any(reply.done() for reply in replies)
        finally:
            (tmp_path / "shut").unlink()
        assert [reply.result().status_code for reply in replies] == [200] * 30 + [
            200,
            409,
        ] * 10  # none has begun


def test_a_table_thinks_while_its_own_address_and_many_others_have_slow_work_queued():
    work, gate = slow_work.SlowWork(), threading.Event()

    async def ask(address, payer, job):
        slow_work.asking_address.set(address)
        return await work(job, payer)

    async def scenario():
        held = [asyncio.create_task(ask(f"home {n % 12}", f"home {n % 12}", gate.wait)) for n in range(96)]
        await asyncio.sleep(0)
        try:
            return await asyncio.wait_for(ask("home 0", "a table", lambda: "moved"), PATIENCE_S)
        finally:
            gate.set()
            await asyncio.gather(*held)

    assert asyncio.run(scenario()) == "moved"


def test_a_payer_runs_one_job_at_a_time_whichever_addresses_ask():
    work, running = slow_work.SlowWork(), threading.Lock()

    def job():
        if alone := running.acquire(blocking=False):
            time.sleep(0.01)
            running.release()
        return alone

    async def ask(address):
        slow_work.asking_address.set(address)
        return await work(job, "the same for all")

    async def scenario():
        return await asyncio.gather(*(ask(f"home {n}") for n in range(12)))

    assert all(asyncio.run(scenario()))


def test_half_sent_uploads_use_up_only_the_room_of_their_own_address(server, browser, lines):
    sender = browser(address="10.9.9.9")
    head = f"POST {API}/records HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 10.9.9.9\r\n"
    stalled = [lines(server) for _ in range(UPLOAD_ROOM_FOR_AN_ADDRESS // LARGEST_FILE)]
    for line in stalled:
        framing = "Transfer-Encoding: chunked" if line is stalled[0] else f"Content-Length: {LARGEST_FILE}"
        line.sendall(f"{head}{framing}\r\nExpect: 100-continue\r\n\r\n".encode())
        assert line.recv(99).startswith(b"HTTP/1.1 100")

    def upload(client):
        return refused(client.post("/records", content=b"x" * 2**19))

    assert upload(sender) == (429, "too-many")
    assert upload(browser()) == (422, "invalid")
    stalled[0].close()
    eventually(lambda: upload(sender) == (422, "invalid"))
