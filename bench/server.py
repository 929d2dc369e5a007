"""The real `wahoo` command under load from this process, on loopback, playing real games.

Run as `python bench/server.py`, with the `bench` extra installed. It fails if a figure misses its target.
`--against DIR` measures the server of another checkout too, by turns, under the same load.
"""

import argparse
import asyncio
import gc
import itertools
import json
import os
import random
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import cache
from pathlib import Path
from typing import Any

import psutil
from server_load import Table, new_address, random_game

import wahoo
from wahoo.storage.database import FILE_NAME
from wahoo.web.server.ports import allow_many_sockets

Figures = dict[str, float]
OURS = Path(wahoo.__file__).parents[1]
LUCK = random.Random(1)
PRESETS = [wahoo.Rules.preset(name) for name in ("classic", "fire-station", "simple")]
# Six players and no shortcut, so that most games outlast 3,000 steps.
LONG_GAME = wahoo.Rules.preset("simple", arms=6, center_entry="off")
TARGETS: dict[str, Callable[[float], bool]] = {
    "p99_ms": lambda ms: ms <= 50,
    "memory_mb": lambda mb: mb < 300,
    "commands_per_s": lambda rate: rate >= 1000,
    "lost": lambda steps: steps == 0,
    # "The same" allows for noise.
    "step_3000_to_30": lambda ratio: ratio < 1.15,
    "start_10000_to_10": lambda ratio: ratio < 1.15,
    "memory_10000_to_10": lambda ratio: ratio < 1.05,
    "start_s_10000_games": lambda seconds: seconds <= 2,
}


class Server:
    def __init__(self, folder: Path, source: Path) -> None:
        self.folder, self.source, self.port = folder, source, 0
        self.start()

    def start(self) -> None:
        flags = ["--no-browser", "--port", str(self.port), "--data", str(self.folder)]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "wahoo", *flags],
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": str(self.source)},
        )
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
async def serving(count: int, source: Path = OURS) -> AsyncIterator[tuple[Server, list[Table]]]:
    """A new server with so many tables, each somewhere in the first half of its game."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), source)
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


async def play_until(table: Table, end: float) -> int:
    """Flat out. Counts the rolls and moves."""
    steps = 0
    while time.perf_counter() < end:
        if not table.is_playing:
            await table.open(random_game(LUCK.choice(PRESETS), LUCK, 0))
        steps += await table.take_step() < end
    return steps


async def paced(count: int, seconds: int, source: Path = OURS) -> Figures:
    """Timed from when each command was due, so that a stall counts against every command that it delays."""
    delays: list[float] = []

    async def play(table: Table, first: float) -> None:
        for due in (first + second for second in range(seconds)):
            await asyncio.sleep(due - time.perf_counter())
            began = min(due, time.perf_counter())  # a timer may ring early
            delays.append(1000 * (await table.take_step() - began))
            if not table.is_playing:
                await table.open(random_game(LUCK.choice(PRESETS), LUCK, 0))

    async with serving(count, source) as (server, tables):
        start = time.perf_counter() + 0.1
        await asyncio.gather(*(play(table, start + LUCK.random()) for table in tables))
        figures = {"tables": count, "p50_ms": statistics.median(delays)}
        figures |= {"p99_ms": statistics.quantiles(delays, n=100)[-1], "worst_ms": max(delays)}
        return figures | {"memory_mb": server.memory_mb()}


async def flat_out(seconds: int, *sources: Path) -> list[Figures]:
    """For each checkout. They take turns of a second, because a shared machine's speed soon changes."""
    async with AsyncExitStack() as stack:
        servers = [await stack.enter_async_context(serving(100, source)) for source in sources]
        steps, cpu_s = [0] * len(servers), [0.0] * len(servers)
        turn_s = 1 if len(servers) > 1 else seconds
        for at, (server, tables) in list(enumerate(servers)) * (seconds // turn_s):
            end, cpu_before = time.perf_counter() + turn_s, server.cpu_s()
            steps[at] += sum(await asyncio.gather(*(play_until(table, end) for table in tables)))
            cpu_s[at] += server.cpu_s() - cpu_before
    return [
        {"commands_per_s": count / seconds, "cpu_ms_a_command": 1000 * spent / count}
        for count, spent in zip(steps, cpu_s, strict=True)
    ]


async def starting(source: Path) -> Figures:
    """Up to the first page and its list of games, in an empty folder."""
    async with serving(0, source) as (server, _):
        player = Table(server.port, LUCK)
        for path in ("/", "/api/v1/tables"):
            await player.ask("GET", path)
        player.close()
        return {"start_cpu_s": server.cpu_s(), "start_memory_mb": server.memory_mb()}


async def beside_heavy_work(source: Path = OURS) -> Figures:
    """The longest wait for a list and a new table, while another address asks for all that is slow."""
    game = wahoo.Game(PRESETS[0], {0: wahoo.Player("Ann"), 2: wahoo.Player("Bo")}, [{0: 6, 2: 1}])
    for _ in range(40_000):
        game.roll(2)
    waits = []
    async with serving(0, source) as (server, _):
        heavy, other = Table(server.port, LUCK), Table(server.port, LUCK)
        await heavy.open(wahoo.write_record(game))
        path = f"/api/v1/tables/{heavy.view['id']}"
        estimates = [
            {"rules": {"preset": "simple"}, "arms": arms} for arms in itertools.combinations(range(4), 2)
        ]
        requests = [
            *[("GET", f"{path}/record", "")] * 2,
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
    return {"beside_heavy_work_ms": max(waits)}


async def killed(kills: int) -> Figures:
    """A step is acknowledged once a reply or any socket has told of it."""
    lost = acknowledged = 0

    async def play(table: Table) -> None:
        with suppress(ConnectionError):
            await play_until(table, time.perf_counter() + 10)

    async with serving(40) as (server, tables):
        for _ in range(kills):
            before = {table.view["id"]: table.step_heard for table in tables}
            playing = asyncio.gather(*map(play, tables))
            await asyncio.sleep(LUCK.uniform(0.2, 0.8))
            server.kill()
            await playing
            await asyncio.sleep(0.05)  # for the last messages on the sockets
            server.start()
            for table in tables:
                heard, last = table.step_heard, table.view
                await table.connect()
                acknowledged += heard - before.get(last["id"], 0)
                lost += max(0, heard - table.view["step"])
                lost += table.view["step"] == last["step"] and table.view["position"] != last["position"]
    return {"kills": kills, "acknowledged": acknowledged, "lost": lost}


async def early_and_late() -> Figures:
    """One command at a time, by turns at steps 30 to 79 of one game and 3,000 to 3,049 of another."""
    costs: dict[int, list[float]] = {30: [], 3000: []}

    async def table_at(step: int, port: int) -> Table:
        table = Table(port, LUCK)
        while table.view.get("step", 0) < step:
            if not table.is_playing:
                await table.open(random_game(LONG_GAME, LUCK, 0))
            table.address = new_address()  # faster than one address may play
            await table.take_step()
        return table

    async with serving(0) as (server, _):
        for late in await asyncio.gather(*(table_at(3000, server.port) for _ in range(8))):
            pair = {30: await table_at(30, server.port), 3000: late}
            for _ in range(50):
                for step, table in pair.items():
                    if table.is_playing:
                        began = time.perf_counter()
                        costs[step].append(1000 * (await table.take_step() - began))
            for table in pair.values():
                table.close()
    early, later = map(statistics.median, costs.values())
    return {"step_30_ms": early, "step_3000_ms": later, "step_3000_to_30": later / early}


async def few_and_many() -> Figures:
    """From starting the command to having the first page and its list of games. The median of 7, by turns."""
    async with serving(0) as (server, _):
        player = Table(server.port, LUCK)
        for _ in range(10):
            await player.open(random_game(LUCK.choice(PRESETS), LUCK, 0))
            while player.is_playing:
                player.address = new_address()
                await player.take_step()
        player.close()
        server.kill()
        folders = {10: server.folder, 10_000: server.folder / "many"}
        copy_games(folders[10], folders[10_000], copies=999)
        samples: dict[int, list[tuple[float, float]]] = {games: [] for games in folders}
        for games in list(folders) * 7:
            server.folder, began = folders[games], time.perf_counter()
            server.start()
            await player.ask("GET", "/")
            assert len(json.loads(await player.ask("GET", "/api/v1/tables"))) == 10
            samples[games].append((time.perf_counter() - began, server.memory_mb()))
            player.close()
            server.kill()
    figures: Figures = {}
    for index, (name, unit) in enumerate((("start", "s"), ("memory", "mb"))):
        few, many = (statistics.median(sample[index] for sample in each) for each in samples.values())
        figures |= {f"{name}_{unit}_10_games": few, f"{name}_{unit}_10000_games": many}
        figures[f"{name}_10000_to_10"] = many / few
    return figures


def copy_games(source: Path, target: Path, copies: int) -> None:
    """The games of one folder in another, with copies of them, step for step, that other browsers hold."""
    target.mkdir()
    with closing(sqlite3.connect(target / FILE_NAME)) as many:
        with closing(sqlite3.connect(source / FILE_NAME)) as few:
            few.backup(many)
        many.execute("ATTACH ? AS few", (str(source / FILE_NAME),))
        statements = []
        for name in ("tables", "members", "steps"):
            columns = [column for (column,) in many.execute("SELECT name FROM pragma_table_info(?)", (name,))]
            values = [
                f"?1 || {each}" if each in ("id", "table_id", "host", "member") else each for each in columns
            ]
            statements.append(f"INSERT INTO {name} SELECT {', '.join(values)} FROM few.{name}")
        for copy in range(copies):
            for statement in statements:
                many.execute(statement, (f"{copy:03}",))
            if copy % 50 == 0:
                many.commit()
        many.commit()


async def measure(quick: bool) -> Figures:
    figures = await paced(500, 8 if quick else 60)
    figures |= (await flat_out(3 if quick else 20, OURS))[0]
    figures |= await killed(3 if quick else 20)
    if not quick:
        figures |= await beside_heavy_work()
        figures |= await early_and_late()
        figures |= await few_and_many()
    return figures


async def compare(other: Path, quick: bool) -> dict[str, Figures]:
    """The median of two short rounds for each server, or one with a fifth of the tables."""
    sources = {"this": OURS, "other": other}
    rounds: dict[str, list[Figures]] = {name: [] for name in sources}
    for name in ("this", "other") if quick else ("this", "other", "other", "this"):
        source = sources[name]
        rounds[name].append(
            await paced(100 if quick else 500, 5, source)
            | await starting(source)
            | await beside_heavy_work(source)
        )
    rates = await flat_out(3 if quick else 20, *sources.values())
    return {
        name: {figure: statistics.median(one[figure] for one in each) for figure in each[0]} | rate
        for (name, each), rate in zip(rounds.items(), rates, strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a short form, which reports and never fails")
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.add_argument("--against", type=Path, metavar="DIR", help="another checkout, to compare with")
    flags = parser.parse_args()
    if flags.against and not (flags.against / "src" / "wahoo").is_dir():
        parser.error(f"{flags.against} has no src/wahoo")

    # Or else a server would compile the kernel in the middle of a round.
    subprocess.run([sys.executable, "-c", "from wahoo.bots.back_ends import kernel; kernel()"], check=True)
    allow_many_sockets()
    gc.disable()  # a pause here would be counted against the server
    with asyncio.Runner(loop_factory=fastest_loop) as runner:
        if flags.against:
            both = runner.run(compare(flags.against.absolute() / "src", flags.quick))
            rows = (
                f"{name:24}{this:>10,.2f}{both['other'][name]:>10,.2f}" for name, this in both["this"].items()
            )
            print(json.dumps(both) if flags.json else "\n".join([f"{'this':>34}{'other':>10}", *rows]))
            return
        figures = {name: round(value, 2) for name, value in runner.run(measure(flags.quick)).items()}
    print(json.dumps(figures) if flags.json else "\n".join(f"{k:24}{v:>10,}" for k, v in figures.items()))
    if not flags.quick and (missed := [name for name, met in TARGETS.items() if not met(figures[name])]):
        sys.exit(f"Missed the target for {', '.join(missed)}.")


def fastest_loop() -> asyncio.AbstractEventLoop:
    with suppress(ImportError):  # there is none for Windows
        import uvloop

        return uvloop.new_event_loop()
    return asyncio.new_event_loop()


if __name__ == "__main__":
    main()
