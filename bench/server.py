"""The real `wahoo` command under load from this process, on loopback, playing real games.

Run as `python bench/server.py`, with the `bench` extra installed. It fails if a figure misses its target.
"""

import argparse
import asyncio
import gc
import itertools
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any

import psutil
from server_load import Table, new_address, random_game
from websockets.exceptions import WebSocketException

import wahoo
from wahoo.web.server.ports import allow_many_sockets

Figures = dict[str, float]
LUCK = random.Random(1)
PRESETS = [wahoo.Rules.preset(name) for name in ("classic", "fire-station", "simple")]
LIMITS = {"p99_ms": 100, "memory_mb": 300, "steps_lost": 0, "beside_slow_work_ms": 500}


class Server:
    def __init__(self, folder: str) -> None:
        self.folder, self.port = folder, 0
        self.start()

    def start(self) -> None:
        flags = ["--no-browser", "--port", str(self.port), "--data", self.folder]
        self._process = subprocess.Popen([sys.executable, "-m", "wahoo", *flags], stdout=subprocess.PIPE)
        assert self._process.stdout
        address = re.search(rb"127\.0\.0\.1:(\d+)", self._process.stdout.readline())
        if not address:
            sys.exit("The server did not start.")
        self.port = int(address[1])

    def kill(self) -> None:
        with self._process:  # waits for it to end
            self._process.kill()

    def memory_mb(self) -> float:
        return float(sum(each.memory_info().rss for each in self._processes()) / 1e6)

    def cpu_s(self) -> float:
        """Which, unlike the clock, says much the same on a busy machine."""
        return float(sum(sum(each.cpu_times()[:2]) for each in self._processes()))

    def _processes(self) -> list[Any]:
        # On Windows, a virtual environment's python is a launcher with the real one as its child.
        process = psutil.Process(self._process.pid)
        return [process, *process.children()]


@asynccontextmanager
async def serving(count: int) -> AsyncIterator[tuple[Server, list[Table]]]:
    """A new server with so many tables, each somewhere in the first half of its game."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        tables = [Table(server.port, LUCK) for _ in range(count)]
        try:
            for table, record in zip(tables, itertools.cycle(games_under_way())):
                await table.open(record)
            yield server, tables
        finally:
            for table in tables:
                table.close()
            server.kill()


@cache
def games_under_way() -> list[str]:
    """Tables that begin from the same one soon part, because the server rolls their dice."""
    return [random_game(rules, LUCK, LUCK.uniform(0, 0.5)) for rules in PRESETS * 20]


async def next_game_if_won(table: Table) -> None:
    if not table.is_playing:
        await table.open(random_game(LUCK.choice(PRESETS), LUCK, 0))


async def paced(count: int = 200, seconds: int = 60) -> Figures:
    """Timed from when each command was due, so that a stall counts against every command that it delays."""
    delays: list[float] = []

    async def play(table: Table, first: float) -> None:
        for due in (first + second for second in range(seconds)):
            await asyncio.sleep(due - time.perf_counter())
            began = min(due, time.perf_counter())  # a timer may ring early
            await table.take_step()
            delays.append(1000 * (time.perf_counter() - began))
            await next_game_if_won(table)

    async with serving(count) as (server, tables):
        start, cpu_s = time.perf_counter() + 0.1, server.cpu_s()
        await asyncio.gather(*(play(table, start + LUCK.random()) for table in tables))
        return {
            "p50_ms": statistics.median(delays),
            "p99_ms": statistics.quantiles(delays, n=100)[-1],
            "cpu_ms_a_command": 1000 * (server.cpu_s() - cpu_s) / len(delays),
            "memory_mb": server.memory_mb(),
        }


async def beside_slow_work() -> Figures:
    """The longest wait for a list and a new table, while another address asks for all that is slow."""
    game = wahoo.Game(PRESETS[0], {0: wahoo.Player("Ann"), 2: wahoo.Player("Bo")}, [{0: 6, 2: 1}])
    for _ in range(40_000):
        game.roll(2)
    waits = []
    async with serving(0) as (server, _):
        heavy, other = Table(server.port, LUCK), Table(server.port, LUCK)
        await heavy.open(wahoo.write_record(game))
        path = f"/api/v1/tables/{heavy.view['id']}"
        estimates = [
            {"rules": {"preset": "simple"}, "arms": arms} for arms in itertools.combinations(range(4), 2)
        ]
        requests = [
            *(("GET", f"{path}/{part}", "") for part in ("record", "record", "review", "dice")),
            *(("POST", "/api/v1/rules/estimate", json.dumps(each)) for each in estimates),
            *[("POST", f"{path}/invitation", ""), ("GET", "/new", "")] * 40,
        ]
        tabs = [Table(server.port, LUCK) for _ in requests]
        for tab in tabs:
            tab.address = heavy.address
        work = asyncio.gather(*(tab.ask(*request) for tab, request in zip(tabs, requests, strict=True)))
        while not work.done():
            other.address, began = new_address(), time.perf_counter()
            await other.ask("GET", "/api/v1/tables")
            await other.ask("POST", "/api/v1/tables", json.dumps({"seats": [{"kind": "open"}] * 4}))
            waits.append(1000 * (time.perf_counter() - began))
            await asyncio.sleep(0.05)
        await work
        for each in (heavy, other, *tabs):
            each.close()
    return {"beside_slow_work_ms": max(waits)}


async def killed(kills: int = 20) -> Figures:
    """A step is acknowledged once a reply or any socket has told of it."""
    lost = acknowledged = 0

    async def play(table: Table) -> None:
        """Flat out, until the kill."""
        with suppress(OSError, EOFError, WebSocketException):
            while True:
                await next_game_if_won(table)
                await table.take_step()

    async with serving(40) as (server, tables):
        for _ in range(kills):
            before = {table.view["id"]: table.view["step"] for table in tables}
            playing = asyncio.gather(*map(play, tables))
            await asyncio.sleep(LUCK.uniform(0.2, 0.8))
            server.kill()
            await playing
            server.start()
            for table in tables:
                told, last = await table.last_step_told(), table.view
                await table.connect()
                acknowledged += told - before.get(last["id"], 0)
                lost += max(0, told - table.view["step"])
                lost += table.view["step"] == last["step"] and table.view["position"] != last["position"]
    return {"steps_acknowledged": acknowledged, "steps_lost": lost}


def main() -> None:
    parts: dict[str, Callable[[], Coroutine[None, None, Figures]]] = {
        "paced": paced,
        "killed": killed,
        "slow": beside_slow_work,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only

    # Or else a server would compile the kernel in the middle of a round.
    subprocess.run([sys.executable, "-c", "from wahoo.bots.back_ends import kernel; kernel()"], check=True)
    allow_many_sockets()
    gc.disable()  # a pause here would be counted against the server
    figures: Figures = {}
    for part in [only] if only else parts:
        figures |= asyncio.run(parts[part]())
    figures["machine_load"] = psutil.getloadavg()[1]
    print("\n".join(f"{name:24}{round(value, 2):>10,}" for name, value in figures.items()))
    if missed := [name for name, most in LIMITS.items() if figures.get(name, 0) > most]:
        sys.exit(f"Over the limit: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
